import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";

const scope = "https://cards.example/spades/";

/** Runs the service worker's file with stand-ins for a browser that has those tabs open. */
function startWorker(tabs: { url: string; focus(): unknown }[] = []) {
  const listeners: Record<string, (event: object) => void> = {};
  const showNotification = vi.fn();
  const openWindow = vi.fn();
  runInNewContext(readFileSync(new URL("../../public/sw-notices.js", import.meta.url), "utf8"), {
    URL,
    addEventListener: (type: string, listener: (event: object) => void) => (listeners[type] = listener),
    registration: { scope, showNotification },
    clients: { matchAll: async () => tabs, openWindow },
  });
  const fire = (type: string, event: object) => new Promise((waitUntil) => listeners[type]?.({ ...event, waitUntil }));
  async function pushAndTap(path: string) {
    await fire("push", { data: { json: () => ({ title: "Sundays", body: "Ваш ход.", language: "ru", path }) } });
    await fire("notificationclick", { notification: { ...showNotification.mock.lastCall?.[1], close() {} } });
  }
  return { showNotification, openWindow, pushAndTap };
}

test("a pushed notice is shown, and a tap opens its page under the site's sub-path", async () => {
  const worker = startWorker();
  await worker.pushAndTap("e/NIGHT");
  expect(worker.showNotification).toHaveBeenCalledWith("Sundays", expect.objectContaining({ body: "Ваш ход." }));
  expect(worker.openWindow).toHaveBeenCalledWith(`${scope}e/NIGHT`);
});

test("a table's notice replaces the page's own, and a tap goes to the tab that has the table", async () => {
  const focus = vi.fn(async () => {});
  const worker = startWorker([{ url: `${scope}t/CODE`, focus }]);
  await worker.pushAndTap("t/CODE");
  expect(worker.showNotification.mock.lastCall?.[1].tag).toBe("CODE");
  expect(focus).toHaveBeenCalled();
  expect(worker.openWindow).not.toHaveBeenCalled();
});
