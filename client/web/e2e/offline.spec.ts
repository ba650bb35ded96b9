import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, expectSound, startBotMatch } from "./harness";
import { buildPageWithProgram } from "./harness/device";
import { scratchFolder } from "./harness/servers";
import { button, codeOf, dealtHand, dialog, link } from "./harness/steps";
import { cardsIn, due, handOf, playTurn, playUntil } from "./play-moves";

const test = base.extend<object, { site: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: [({}, use) => use(buildPageWithProgram()), { scope: "worker", timeout: 480_000 }],
});

// One worker runs them all, so that the program is built once.
test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow", viewport: { width: 390, height: 844 } });

const ready = "Ready to play without a connection";

/** Makes the browser's next match against bots one with no pauses. */
const wantSwiftBots = (page: Page) =>
  page.addInitScript(() => localStorage.setItem("spades.botMatch", '{"botLevel":"easy","pace":"instant"}'));

test("after one visit, with no network and no server, a match is played through a reload and reviewed", async ({
  page,
  context,
  ownServer,
  site,
}) => {
  const server = await ownServer({ page: site, publicUrl: "http://127.0.0.1/cards/" });
  await wantSwiftBots(page);
  await page.goto(server.url);
  await expect(link(page, "Play offline this device is ready")).toBeVisible();
  await page.evaluate(() => localStorage.setItem("spades.rules", '{"preset":"jokers","maxDeals":1}'));
  await server.kill();
  await context.setOffline(true);

  await page.goto(`${server.url}d/daily`);
  await expect(link(page, "Play on this device meanwhile")).toBeVisible();
  await expectSound(page, "device-unreachable");
  await page.goto(server.url);
  await expect(page.getByText("You can still play with bots.")).toBeVisible();
  await page.locator(".home-options").click();
  await expect(dialog(page).getByRole("radio", { name: "Whiz" })).toBeAttached();
  await button(dialog(page), "Play").click();
  expect(await dealtHand(page)).toHaveLength(13);
  await playUntil(page, ["card"]);
  await playTurn(page);
  await due(page);
  const hand = await cardsIn(handOf(page));
  expect(hand).toHaveLength(12);
  await page.reload();
  await expect.poll(() => cardsIn(handOf(page))).toEqual(hand);

  const other = await context.newPage();
  await other.goto(server.url);
  await expect(other.locator(".home-table")).toContainText(/Jokers.*on this device/);
  await expectSound(other, "device-home");
  await link(other, "Return").click();
  await playTurn(other);
  await expect(handOf(page)).toHaveCount(11);
  await other.close();

  await playUntil(page, ["result"]);
  await expect(page.locator(".result")).toContainText(/deal was fair|deals were fair/);
  const code = codeOf(page);
  await button(page, "Rematch").click();
  await dealtHand(page);
  expect(codeOf(page)).not.toBe(code);

  await page.goto(`${server.url}me`);
  const own = page.getByRole("region", { name: "On this device" });
  await expect(own.locator(".profile-figure").first()).toHaveText("1");
  await expectSound(page, "device-profile");
  await link(own, "Review").click();
  await expect(page.locator(".review").getByRole("status")).toContainText("coach found");
  await expect(page.getByRole("slider", { name: /^Chance of winning/ })).toBeVisible();

  await page.goto(`${server.url}t/${code}/replay?deal=1&step=48`);
  await button(page, "Play on from here").click();
  await dialog(page).getByRole("radio", { name: "Maple" }).check();
  await button(dialog(page), "Play on").click();
  await expect(page.locator(".play .practice-line")).toBeVisible();
  await playUntil(page, ["result"]);

  await page.goto(`${server.url}first-deal`);
  await expect(page.locator(".guide")).toContainText("is your partner");

  await page.goto(`${server.url}offline`);
  await expect(page.locator(".home-table")).toHaveCount(1);
  await expectSound(page, "device-page");
});

test("a server's match waits, one on the device is offered, and that outlasts an upgrade", async ({
  page,
  ownServer,
  site,
}) => {
  const next = scratchFolder();
  cpSync(site, next, { recursive: true });
  const server = await ownServer({ page: next });
  await wantSwiftBots(page);
  const onServer = await startBotMatch(page, {}, "Ann", server);
  await expect(page.locator(".toast")).toHaveText(ready);
  await server.kill();
  await expect(page.locator(".table-notice")).toContainText("This match will wait for you.");
  await expectSound(page, "device-meanwhile");
  await button(page, "Play on this device meanwhile").click();
  await expect.poll(() => codeOf(page)).not.toBe(onServer);
  const hand = await dealtHand(page);

  appendFileSync(join(next, "robots.txt"), "# the next release\n");
  await server.start();
  const { page: build } = await (await page.request.get(`${server.url}api/v1/site`)).json();
  await page.reload();
  await expect(page.locator("meta[name=spades-page]")).toHaveAttribute("content", build);
  expect(await dealtHand(page)).toEqual(hand);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(build)]);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0] ?? "");
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(kept.filter((url) => url.includes("/api/"))).toEqual([]);

  await page.goto(server.url);
  await expect(page.locator(".home-table")).toHaveCount(2);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: /^Always play bots on this device/ }).check();
  await page.keyboard.press("Escape");
  await button(page, "Play with bots").click();
  await dealtHand(page);
  expect(codeOf(page)).toMatch(/^LOCAL/);
});

test("under Save-Data nothing is fetched unasked", async ({ page, ownServer, site }) => {
  const server = await ownServer({ page: site });
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await page.clock.install();
  await page.goto(server.url);
  await expect(page.locator(".empty-list")).toBeVisible();
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await page.goto(`${server.url}offline`);
  await expect(page.getByRole("status")).toHaveText(ready);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("full storage is said, play goes on, and all is stored once there is room", async ({
    page,
    ownServer,
    site,
  }) => {
    const server = await ownServer({ page: site });
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(server.url);
    await wantSwiftBots(page);
    await page.goto(`${server.url}offline`);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await button(page, "Play with bots").click();
    const notice = page.getByText("storage is full or blocked");
    await expect(notice).toBeVisible();
    await playUntil(page, ["card"]);
    await expectSound(page, "device-unsaved");

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await playTurn(page);
    await expect(notice).toBeHidden();
    await page.reload();
    await expect(handOf(page)).toHaveCount(12);
  });

  test("what the first release with play on the device stored opens", async ({ page, ownServer, site }) => {
    const server = await ownServer({ page: site });
    const fixture = join(import.meta.dirname, "../../../server/internal/offline/testdata/format1.json");
    await page.goto(`${server.url}robots.txt`);
    // This is that release's layout, so it must not follow src/device/database.ts.
    await page.evaluate(
      ({ logs, shelf }: { logs: Record<string, string[]>; shelf: string }) => {
        localStorage.setItem("spades.deviceHolds", '"unfinished"');
        const opening = indexedDB.open("spades", 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore("shelf").put(shelf, "shelf");
          const store = opening.result.createObjectStore("logs");
          for (const [code, log] of Object.entries(logs))
            for (const [i, entry] of log.entries()) store.add(entry, [code, i]);
        };
        return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
      },
      JSON.parse(readFileSync(fixture, "utf8")),
    );
    await page.goto(server.url);
    await link(page, "Return").click();
    await expect.poll(async () => (await cardsIn(handOf(page))).sort().join(" ")).toBe("3D 3H 3S 4H 5D 6D 7H 9S LJ TS");

    await page.goto(`${server.url}me`);
    await expect(page.locator(".profile-figure").first()).toHaveText("1");
    await button(page, "Erase from this device").click();
    await button(dialog(page), "Erase").click();
    await expect(page.getByRole("region", { name: "On this device" })).toBeHidden();
  });
});
