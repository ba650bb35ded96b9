import { expect, signUp, test } from "./harness";
import { answer, button, chooseAndConfirm, codeOf, dealtHand, dialog, link, seatGuest } from "./harness/steps";

test("one click deals a hand against bots; Back and the home page lead to and from it, until it is thrown away", async ({
  page,
}) => {
  const sent: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(`${payload}`).type)));
  await page.goto("./");
  await button(page, "Play with bots").dblclick();
  const hand = await dealtHand(page);
  expect(sent.slice(0, 3)).toEqual(["hello", "entropy", "start"]);

  await page.goBack();
  const own = page.getByRole("region", { name: "Your unfinished matches" });
  await expect(own.getByRole("listitem")).toHaveText([/Guest \d{4}.*deal 1/]);
  await link(own, "Return").click();
  expect(await dealtHand(page)).toEqual(hand);

  await chooseAndConfirm(page, "Cancel the match");
  await expect(button(page, "Play with bots")).toBeVisible();
  await expect(own).toBeHidden();
});

test("the choice of bots and rules is remembered", async ({ page, guest }) => {
  await page.goto("./");
  await button(page, "Classic · normal bots").click();
  await dialog(page).getByLabel("Easy").check();
  await dialog(page).getByLabel("Solo (Cutthroat)", { exact: true }).check();
  await page.reload();
  await expect(button(page, "Solo (Cutthroat) · easy bots")).toBeVisible();
  await button(page, "Play with bots").click();
  await dealtHand(page);
  const watcher = await guest("Wes");
  await watcher.open(codeOf(page));
  expect([watcher.view.rules.partners, watcher.view.seats.N?.bot]).toEqual([false, "easy"]);
});

test("a typed code joins a table, and a wrong one says so and offers another try", async ({ page, guest }) => {
  const code = await (await guest("Ann")).host();
  await signUp(page, "Ben");
  await page.goto("./");
  await answer(page, "Table code", "?");
  await expect(page.getByRole("alert")).toContainText("A code is letters and digits");
  await answer(page, "Table code", "K7QM2 XRD9F");
  await expect(page.getByRole("heading", { name: "There is no such table" })).toBeVisible();
  await answer(page, "Table code", `${code.slice(0, 5)} ${code.slice(5)}`.toLowerCase());
  await expect(page.getByText("Pick a seat, or stay and watch")).toBeVisible();
});

test("the list of public tables keeps itself current, pages, and never shows a private one", async ({
  page,
  guest,
  ownServer,
}) => {
  const server = await ownServer();
  await page.goto(server.url);
  const list = page.getByRole("region", { name: "Public tables" });
  await expect(list).toContainText("No public tables just now");

  await (await guest("Secret", server)).host();
  const first = await guest("First", server);
  const code = await first.host({ public: true, turnSeconds: 600, rules: { preset: "whiz" } });
  await seatGuest(await guest("Second", server), code, "E");
  await first.send({ type: "start" });
  await (await guest("Wes", server)).open(code);
  let newest = "";
  for (let n = 0; !(await (await page.request.get(`${server.url}api/v1/tables`)).json()).next; n++) {
    newest = `Host ${n}`;
    await (await guest(newest, server)).post("tables", { public: true });
  }

  await expect(list.getByRole("listitem").first()).toHaveText(new RegExp(`${newest}.*3 seats free`));
  await button(list, "Older").click();
  await expect(list.getByRole("listitem")).toHaveText([
    /Birch \+ First vs Second \+ .*Whiz · deal 1, score 0\s:\s0 · 1 watching/,
  ]);
  await link(list, "Watch").click();
  await expect(page.locator(".play")).toContainText("Second");
});

test("the browser's language is the default, and a choice of language and theme lasts", async ({ visitor }) => {
  const page = await visitor({ locale: "ru-RU", colorScheme: "dark" });
  await page.goto("./");
  await expect(button(page, "Играть с ботами")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Настройки").click();
  await dialog(page).getByLabel("English").check();
  await dialog(page).getByLabel("Light", { exact: true }).check();
  await page.reload();
  await expect(button(page, "Play with bots")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});
