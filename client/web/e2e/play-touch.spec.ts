import type { Page } from "@playwright/test";
import type { View } from "../src/protocol";
import { expect, test } from "./harness";
import { expectPassingLine } from "./harness/steps";
import { cardsIn, corner, handOf, spoken } from "./play-moves";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

// These need a given hand at a given moment, so the table's socket is staged.

const card = (page: Page, name: string) => page.locator(`.hand [data-card="${name}"]`);
const onFelt = (page: Page) => page.locator(".felt .lying[data-card]:not(.swept)");
const { playing } = scenes;

/** South has taken the trick with the king of hearts, and may lead anything. */
const won: Partial<View> = {
  lastTrick: { cards: [...playing.trick, { seat: "S", card: "KH" }], winner: "S" },
  trick: [],
  tricks: { ...playing.tricks, S: 1 },
  hand: playing.hand.filter((held) => held !== "KH"),
  turn: { id: 3, seat: "S", msLeft: null },
  legal: { cards: playing.hand.filter((held) => held !== "KH") },
};

test.use({ viewport: { width: 390, height: 664 } });

test("a double tap on the card that wins a trick does not lead the next", async ({ page }) => {
  const table = await stage(page);
  await table.open(playing);
  const { x, y } = (await card(page, "KH").boundingBox()) ?? { x: 0, y: 0 };
  const browser = await page.context().newCDPSession(page);
  async function tap(timestamp: number) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await browser.send("Input.dispatchMouseEvent", {
        type,
        timestamp,
        x: x + 30,
        y: y + 30,
        button: "left",
        clickCount: 1,
      });
    }
  }
  const now = Date.now() / 1000;
  await tap(now);
  await table.answer(won);
  await expect(page.locator(".prompt")).toContainText("Your turn to lead.");
  await tap(now + 0.25);
  await expect(handOf(page)).toHaveCount(11);
  await tap(now + 1);
  await expect(handOf(page)).toHaveCount(10);
  await expect.poll(() => table.moves.length).toBe(2);
});

test("a whole trick stays to be read, even if the next is led, and can be seen again", async ({ page }) => {
  const table = await stage(page);
  await page.clock.install();
  await table.open(playing);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  // The jump in time may have cut the socket.
  await expect(async () => {
    await page.clock.runFor(500);
    table.patch({ watchers: 7 });
    await expect(page.getByRole("img", { name: "7 watchers" })).toBeVisible({ timeout: 200 });
  }).toPass();
  table.patch({ ...won, trick: [{ seat: "S", card: "AS" }], legal: null, turn: { id: 4, seat: "W", msLeft: null } });
  await expect(onFelt(page)).toHaveCount(4);
  await page.clock.runFor(1_000);
  await expect(page.locator(".lying.wins")).toHaveAccessibleName(/king of hearts, takes the trick/);
  table.patch({ legal: won.legal, turn: won.turn });
  await expect(page.locator(".prompt")).toContainText("You take the trick.");
  await page.clock.runFor(1_000);
  expect(await cardsIn(onFelt(page))).toEqual(["AS"]);
  await page.getByRole("button", { name: "Last trick" }).click();
  expect(await cardsIn(page.locator("dialog .lying"))).toEqual(["9H", "3H", "QH", "KH"]);
});

test("a card moves at once and returns if refused; one that cannot be played says why", async ({ page }) => {
  const table = await stage(page);
  await table.open(playing);
  const tryTheAce = () => card(page, "AS").click({ ...corner, force: true });
  await expectPassingLine(page, "You must follow suit: hearts were led.", tryTheAce, ".prompt");
  await card(page, "7H").click(corner);
  await expect(onFelt(page)).toHaveCount(4);
  await table.answer({}, "rate_limited");
  await expect(card(page, "7H")).toBeVisible();
  await expect(onFelt(page)).toHaveCount(3);
  expect(table.moves).toMatchObject([{ card: "7H", turn: 2 }]);

  table.patch({ ...won, legal: { cards: ["TH"] }, blocked: "spades_not_broken" });
  await expect(handOf(page)).toHaveCount(11);
  await tryTheAce();
  await expect(spoken(page).last()).toHaveText("You can’t lead a spade until someone has cut with one.");
});

test("a card dragged to the felt is played, and one let go early is not", async ({ page }) => {
  const table = await stage(page);
  await table.open(playing);
  for (const [name, up] of [
    ["KH", 25],
    ["2H", 150],
  ] as const) {
    const { x, y } = (await card(page, name).boundingBox()) ?? { x: 0, y: 0 };
    await page.mouse.move(x + 20, y + 60);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 60 - up, { steps: 3 });
    await page.mouse.up();
  }
  await expect.poll(() => table.moves).toMatchObject([{ card: "2H" }]);
});

test("the settings confirm a card, order the hand, colour the suits and play a forced card", async ({ page }) => {
  const table = await stage(page);
  await table.open(playing);
  await page.getByRole("button", { name: /menu/i }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  for (const name of ["Tap twice", "Four-colour", "forced card"]) await page.getByRole("switch", { name }).check();
  await page.getByLabel("Spades in my hand").selectOption("On the right");
  await table.open(playing);

  expect((await cardsIn(handOf(page))).join(" ")).toBe("JD 8D KC TC KH TH 7H 2H AS QS 9S 4S");
  const colours = await page
    .locator(".hand .card")
    .evaluateAll((all) => all.map((face) => getComputedStyle(face).fill));
  expect(new Set(colours).size).toBe(4);
  await card(page, "KH").click(corner);
  await expect(card(page, "KH")).toHaveAttribute("aria-pressed", "true");
  expect(table.moves).toEqual([]);
  await card(page, "KH").click(corner);
  await table.answer({ ...won, legal: { cards: ["8D"] } });
  await expect.poll(() => table.moves).toMatchObject([{ card: "KH" }, { card: "8D", turn: 3 }]);
});

test("updates take neither the focus nor the typed text", async ({ page }) => {
  const table = await stage(page);
  await table.open({ ...playing, trick: [], legal: null, turn: { id: 1, seat: "W", msLeft: null } });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("End");
  await expect(card(page, "8D")).toBeFocused();
  table.patch(playing);
  await expect(onFelt(page)).toHaveCount(3);
  await expect(card(page, "8D")).toBeFocused();

  await page.getByRole("button", { name: /chat/i }).click();
  const field = page.getByRole("textbox");
  await field.pressSequentially("has 3");
  table.patch({ ...scenes.bidding, deal: 2 });
  await expect(page.locator(".bids")).toBeAttached();
  await page.keyboard.type(" bags");
  await expect(field).toHaveValue("has 3 bags");
  await expect(page.locator(".bids :checked")).toHaveCount(0);
});

test("putting the score away asks for the next deal", async ({ page }) => {
  const table = await stage(page);
  await table.open(scenes.scored);
  await page.getByRole("button", { name: "Continue" }).click();
  await expect.poll(() => table.moves.map(({ type }) => type)).toEqual(["ready"]);
});

test("an unread score gives way before the clock runs out", async ({ page }) => {
  const table = await stage(page);
  await table.open(scenes.scored);
  const next = { ...scenes.bidding, deal: 2, sheet: scenes.scored.sheet, settings: playing.settings };
  table.patch(next);
  await expect(page.getByRole("button", { name: "Continue: your turn" })).toBeVisible();
  table.patch({ turn: { id: 1, seat: "S", msLeft: 15_500 } });
  await expect(page.locator(".bids")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^\d+$/);
});

test("a hidden tab tells of your turn by title, notification and a sound that can be turned off", async ({ page }) => {
  await page.addInitScript(`
    window.calls = [];
    localStorage.setItem("spades.notify", "true");
    window.Notification = class { static permission = "granted"; constructor(_, { body }) { calls.push(body) } };
    WakeLock.prototype.request = async (kind) => calls.push(kind) && { released: false, release() {} };
    OscillatorNode.prototype.start = () => calls.push("tone");
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });`);
  const table = await stage(page);
  for (const tones of [["tone", "tone"], []]) {
    await table.open({ ...playing, legal: null, turn: { id: 1, seat: "E", msLeft: null } });
    await expect.poll(() => page.evaluate("calls")).toEqual(["screen"]);
    await expect(page).toHaveTitle("Spades");
    await page.keyboard.press("s");
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: true }).title`);
    table.patch(playing);
    await expect(page).toHaveTitle("● Your turn · Spades");
    expect(await page.evaluate("calls")).toEqual(["screen", ...tones, "Your turn: hearts were led."]);
    await page.evaluate(`localStorage.setItem("spades.sounds", "false")`);
  }
});
