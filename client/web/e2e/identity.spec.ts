import { readFile } from "node:fs/promises";
import { expect, hostTable, signUp, test } from "./harness";
import { answer, button, dealtHand, dialog, seat, seatGuest } from "./harness/steps";

test("a player renames, downloads their data, and deletes it", async ({ page, guest }) => {
  const { token } = await signUp(page, "Ann");
  const ben = await seatGuest(await guest("Ben"), await hostTable(page), "N");
  await button(page, "Seat options: South").click();
  await button(page, "Change name").click();
  for (const [name, problem] of [
    [" ", "Type a name."],
    ["x".repeat(25), "Keep it to 24 characters"],
    ["Birch", "take you for a bot"],
  ] as const) {
    await answer(page, "Your name", name);
    await expect(page.getByRole("alert")).toContainText(problem);
  }
  await answer(page, "Your name", "安娜 Аня");
  await ben.until((view) => view.seats.S?.name === "安娜 Аня");

  await page.goto("me");
  const download = page.waitForEvent("download");
  await button(page, /Download your data/).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8")).player.name).toBe("安娜 Аня");
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain(token);

  await button(page, /Delete your profile/).click();
  await button(dialog(page), "Delete for good").click();
  await expect(page.getByRole("heading", { name: "You have not played here yet" })).toBeVisible();
  await ben.until((view) => view.seats.S?.name !== "安娜 Аня");
});

test("a messenger's browser offers to carry its player to the real one, by a link that works once", async ({
  page: real,
  visitor,
  guest,
}) => {
  const code = await (await guest("Ann")).host();
  const messenger = await visitor({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/126 Mobile Safari/537.36" });
  await messenger.goto(`t/${code}`);
  await answer(messenger, "Your name", "Ben");
  await button(seat(messenger, "North"), "Sit here").click();
  await button(messenger, "Switch browser").click();
  const { pathname, hash } = new URL(await messenger.getByLabel("One-time link").inputValue());

  await real.goto(`t/${code}`);
  await expect(button(real, "I have played here before")).toBeVisible();
  await real.goto(pathname + hash);
  await button(real, "Continue here").click();
  await expect(seat(real, "North")).toContainText(/Ben.*you/);

  await real.goto(pathname + hash);
  await button(real, "Continue here").click();
  await expect(real.getByRole("alert")).toContainText("a link works only once");
});

test("where nobody may watch, an invited friend still gets in by giving a name", async ({ page, guest }) => {
  await page.goto(`t/${await (await guest("Ann")).host({ spectators: false })}`);
  await expect(page.getByRole("heading", { name: "You are invited to Spades" })).toBeVisible();
  await answer(page, "Your name", "Ben");
  await button(seat(page, "North"), "Sit here").click();
  await expect(page.getByText("Waiting for Ann to start")).toBeVisible();
});

test("a second tab that was opened before the first made a player does not make another", async ({ page }) => {
  const second = await page.context().newPage();
  for (const tab of [page, second]) {
    await tab.goto("./");
    await expect(tab.getByRole("region", { name: "Public tables" }).getByRole("status")).toBeHidden();
  }
  for (const tab of [page, second]) {
    await button(tab, "Play with bots").click();
    await dealtHand(tab);
  }
  expect((await (await page.request.get("api/v1/me")).json()).tables).toHaveLength(2);
});
