import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, hostTable, signUp, startBotMatch, test } from "./harness";
import { freePort } from "./harness/programs";
import { startTlsProxy } from "./harness/proxy";
import { builtPage, scratchFolder } from "./harness/servers";
import { answer, button, dealtHand, expectPassingLine, link, seat, seatGuest, swift } from "./harness/steps";
import { due, handOf, playTurn } from "./play-moves";

test("under a sub-path behind a TLS proxy, pages, assets, sockets, the invite, the manifest and the preview all stay under it", async ({
  visitor,
  ownServer,
}) => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/games/spades/`;
  await startTlsProxy(port, await ownServer({ publicUrl: url }));
  const page = await visitor({ ignoreHTTPSErrors: true });
  const strays: string[] = [];
  page.on("response", (got) => (got.url().startsWith(url) && got.status() < 400) || strays.push(got.url()));
  await page.goto(url);
  await link(page, "How to play").click();
  await page.reload();
  await link(page, "Spades").click();
  await button(page, "Create a table").click();
  await answer(page, "Your name", "Ann");
  await expect(page.getByLabel("Invite link")).toHaveValue(new RegExp(`^${url}t/\\w+$`));
  await button(page, "Start the match").click();
  await page.reload();
  await dealtHand(page);
  expect(strays).toEqual([]);

  const manifest = new URL((await page.locator("link[rel=manifest]").getAttribute("href")) ?? "", url);
  const { icons } = await (await page.request.get(manifest.href)).json();
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const image of [preview, ...icons.map(({ src }: { src: string }) => new URL(src, manifest).href)]) {
    expect(image).toContain(url);
    expect((await page.request.get(image)).headers()["content-type"]).toBe("image/png");
  }
});

test("on plain HTTP in a home network, the invite can be copied and shown as a QR code", async ({ page, server }) => {
  await page.goto(server.url.replace("127.0.0.1", "spades.test"));
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(page, "Create a table").click();
  await answer(page, "Your name", "Ann");
  await expectPassingLine(page, "Copied", () => button(page, "Copy").click());
  await page.getByLabel("Message", { exact: true }).press("ControlOrMeta+V");
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue(page.url());
  await button(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code of the invite link" })).toBeVisible();
  await button(page, "Start the match").click();
  await dealtHand(page);
});

test("a private site asks for its password, and then goes on to the invite", async ({ page, visitor, ownServer }) => {
  const server = await ownServer({ flags: ["--password", "open sesame"] });
  await page.goto(server.url);
  await answer(page, "Password", "open barley");
  await expect(page.getByRole("alert")).toHaveText("That is not this site’s password.");
  await answer(page, "Password", "open sesame");
  await expect(page.getByText("No public tables just now")).toBeVisible();
  await signUp(page, "Ann", server);
  await hostTable(page, {}, server);

  const ben = await visitor();
  await ben.goto(page.url());
  await answer(ben, "Password", "open sesame");
  await answer(ben, "Your name", "Ben");
  await expect(seat(ben, "South")).toContainText("Ann");
});

test("with storage and cookies blocked it still plays", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await page.route("**/api/v1/players", async (route) => {
    const request = route.request();
    const made = await fetch(request.url(), { method: "POST", body: request.postData() });
    await route.fulfill({ status: made.status, json: await made.json() });
  });
  await page.goto("./");
  await button(page, "Classic · normal bots").click();
  await page.getByLabel("No pauses").check();
  await button(page, "Play").click();
  await playTurn(page);
  await playTurn(page);
  await expect(handOf(page)).toHaveCount(12);
  expect(await page.context().cookies()).toEqual([]);
});

test("while Redis is away the page says so calmly, and the waiting move lands when it is back", async ({
  page,
  redis,
  ownServer,
  guest,
}) => {
  const [one, other] = await Promise.all([ownServer({ redis }), ownServer({ redis })]);
  await signUp(page, "Ann", one);
  const ben = await seatGuest(await guest("Ben", other), await hostTable(page, swift, one), "N");
  await ben.send({ type: "chat", text: "from the other server" });
  await expect(page.getByRole("log")).toContainText("from the other server");
  ben.playOn();
  await button(page, "Start the match").click();
  expect(await due(page)).toBe("bid");

  await redis.kill();
  await playTurn(page);
  await expect(page.getByText("The server can’t save moves just now.")).toBeVisible();
  await redis.start();
  await ben.until((view) => view.bids.S === 3);
  await expect(page.getByText("The server can’t save moves just now.")).toBeHidden();
  expect(await playTurn(page)).toBe("card");
});

test("after an upgrade the old page reloads itself, but not during its player's turn", async ({ page, ownServer }) => {
  const folder = scratchFolder();
  cpSync(builtPage(), folder, { recursive: true });
  const server = await ownServer({ page: folder });
  await startBotMatch(page, {}, "Ann", server);
  await due(page);
  const build = () => page.locator("meta[name=spades-page]").getAttribute("content");
  const old = await build();

  appendFileSync(join(folder, "robots.txt"), "# newer\n");
  const told = page.waitForResponse("**/api/v1/site");
  await server.restart("SIGTERM");
  expect((await (await told).json()).page).not.toBe(old);
  await page.locator(".bids input").nth(3).click();
  expect(await build()).toBe(old);

  const reloaded = page.waitForEvent("load");
  await page.locator(".dock .primary").click();
  await reloaded;
  expect(await build()).not.toBe(old);
  expect(await due(page)).toBe("card");
});

test("a part of the page that fails to load while the server is down mends itself afterwards", async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await page.goto(server.url);
  await expect(page.getByText("No public tables just now")).toBeVisible();
  await server.kill();
  await expectPassingLine(page, "The site can’t be reached just now.", () => button(page, "Play with bots").click());
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("alert")).toContainText("This did not load.");
  await server.start();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.getByText("Nobody has a rating yet.")).toBeVisible();
});
