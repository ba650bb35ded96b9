import type { Locator, Page } from "@playwright/test";
import { expect, hostTable, signUp, startBotMatch, test } from "./harness";
import { button, choose, codeOf, dealtHand, dialog, link } from "./harness/steps";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Taps twice on one spot. The taps are stamped 150 ms apart, however long a busy machine takes over them. */
async function tapTwice(target: Locator, between?: () => Promise<unknown>) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("there is nothing to tap");
  const session = await target.page().context().newCDPSession(target.page());
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const start = Date.now() / 1000;
  async function tap(timestamp: number) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }
  await tap(start);
  await between?.();
  await tap(start + 0.15);
}

function countRequests(page: Page, method: string, path: string): () => number {
  let count = 0;
  page.on("request", (request) => {
    if (request.method() === method && request.url().endsWith(path)) count++;
  });
  return () => count;
}

test("a second tap makes no second key, and only its own button puts the key away", async ({ visitor }) => {
  const page = await visitor(phone);
  await signUp(page, "Ann");
  const keysMade = countRequests(page, "POST", "recovery-key");
  await page.goto("me");
  const key = page.locator(".profile-key");
  await tapTwice(button(page, /Make a recovery key/), () => key.waitFor());
  await page.touchscreen.tap(10, 10);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(key).toBeVisible();
  await button(page, "I have written it down").tap();
  expect(keysMade()).toBe(1);

  await page.reload();
  await button(page, /Make a new recovery key/).tap();
  await tapTwice(dialog(page).locator(".primary"), () => key.waitFor());
  const shown = await key.textContent();
  await expect(await page.request.post("api/v1/sessions", { data: { key: shown } })).toBeOK();
  await expect(key).toBeVisible();
  expect(keysMade()).toBe(2);
});

test("a button is deaf while its work is under way, to the keyboard too", async ({ page }) => {
  await signUp(page, "Ann");
  const deletions = countRequests(page, "DELETE", "/me");
  await page.goto("me");
  await button(page, /Delete your profile/).dblclick();
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route("**/api/v1/me", (route) => answered.then(() => route.continue()));
  await button(page, "Delete for good").click();
  await button(page, "Delete for good").press("Enter");
  answer();
  await expect(page.getByRole("heading", { name: "You have not played here yet" })).toBeVisible();
  expect(deletions()).toBe(1);
});

test("a double click on Start starts once", async ({ page }) => {
  const sent: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(`${payload}`).type)));
  await signUp(page, "Ann");
  await hostTable(page);
  await page.locator("button.start").dblclick();
  await dealtHand(page);
  expect(sent.filter((type) => type === "start")).toHaveLength(1);
});

test("Back closes a sheet and stays at the table; however a sheet closed, the next Back leaves", async ({ page }) => {
  await page.goto("learn");
  const code = await startBotMatch(page);
  await choose(page, "How to play");
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(codeOf(page)).toBe(code);

  await button(page, "Table menu").click();
  await dialog(page).press("Escape");
  await button(page, "Table menu").click();
  await dialog(page).waitFor();
  await page.reload();
  await dealtHand(page);
  await page.goBack();
  await expect(page).toHaveURL(/learn$/);
});

test("a page that is reached from a dialog has the dialog's page behind it, once", async ({ page }) => {
  await page.goto("learn");
  await link(page, "Spades").click();
  await page.locator(".home-options").click();
  await button(dialog(page), "Play").click();
  await dealtHand(page);
  await page.goBack();
  await expect(button(page, "Play with bots")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/learn$/);
});
