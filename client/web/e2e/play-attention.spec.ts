import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { wholeScreen } from "./harness/loading";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

// No browser under test has a screen to lock or a tray, so these stand in for a phone's.

const waiting = { ...scenes.playing, legal: null, turn: { id: 1, seat: "E", msLeft: null } } as const;

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a wake lock that wants a tap is asked for again on one, and only while it is not held", async ({ page }) => {
  await page.addInitScript(`
    window.locks = [];
    WakeLock.prototype.request = async () => {
      if (!window.event?.isTrusted || !/pointerup|click/.test(window.event.type)) throw new DOMException("", "NotAllowedError");
      const lock = { released: false, release: async () => (lock.released = true) };
      locks.push(lock);
      return lock;
    };`);
  const held = () => page.evaluate("locks.map((lock) => !lock.released)");
  const tap = () => page.locator(".place.at-top").click();
  const table = await stage(page);
  await table.open(waiting);
  expect(await held()).toEqual([]);
  await tap();
  await expect.poll(held).toEqual([true]);
  await page.locator(".place.at-left").click();
  await page.evaluate("locks[0].release()");
  await tap();
  await expect.poll(held).toEqual([false, true]);
  table.patch({ paused: "host" });
  await expect.poll(held).toEqual([false, false]);
});

for (const through of ["the page", "the service worker"]) {
  test(`each turn alerts through ${through}, and the notification is closed on return`, async ({ page }) => {
    await page.addInitScript(`
      localStorage.setItem("spades.notify", "true");
      window.tray = new Map();
      window.alerts = 0;
      function show({ tag, renotify }) {
        if (renotify || !tray.has(tag)) alerts++;
        tray.set(tag, { close: () => tray.delete(tag) });
        return tray.get(tag);
      }
      window.Notification = class {
        static permission = "granted";
        constructor(_, options) {
          if (${through !== "the page"}) throw new TypeError("Illegal constructor");
          return show(options);
        }
      };
      ServiceWorkerContainer.prototype.getRegistration = async () => ({
        showNotification: async (_, options) => void show(options),
        getNotifications: async () => [...tray.values()],
      });`);
    const table = await stage(page);
    await table.open(waiting);
    await setHidden(page, true);
    for (const turn of [1, 2]) {
      table.patch({ legal: scenes.playing.legal, turn: { id: 10 + turn, seat: "S", msLeft: null } });
      await expect.poll(() => page.evaluate("alerts")).toBe(turn);
    }
    await setHidden(page, false);
    await expect.poll(() => page.evaluate("tray.size")).toBe(0);
  });
}

test("a part of the table that nobody asked for fails to load without interrupting play", async ({ page }) => {
  const table = await stage(page);
  await table.open(scenes.bidding);
  await page.route("**/assets/*", (route) => route.abort());
  const failure = page.waitForEvent("requestfailed");
  table.patch(scenes.playing);
  await failure;
  await wholeScreen(page);
  await expect(page.locator(".felt .lying[data-card]").first()).toBeVisible();
  await expect(page.locator(".last-trick, dialog")).toHaveCount(0);
});
