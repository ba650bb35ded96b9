import type { Page } from "@playwright/test";
import { cardName } from "../src/cards/names";
import type { Replay, View } from "../src/protocol";
import { showLanguage } from "../src/text";
import { expect, type Guest, startBotMatch, test } from "./harness";
import { identityOf } from "./harness/steps";
import { cardsIn, corner, dealSheet, due, handOf, playable, playTurn, playUntil, spoken } from "./play-moves";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const oneDeal = { rules: { maxDeals: 1 } };

const replayOf = async (page: Page, code: string): Promise<Replay> =>
  (await page.request.get(`api/v1/tables/${code}/replay`)).json();

// A small window is much quicker to draw without a graphics card.
test.use({ viewport: { width: 390, height: 664 } });

test.describe("on a phone", () => {
  test.use({ ...phone, reducedMotion: "no-preference" });

  test("a deal is played by touch, and its score waits to be read", async ({ page }) => {
    const code = await startBotMatch(page);
    await expect(handOf(page)).toHaveCount(13);
    await expect(page.locator(".prompt")).toContainText("Count your aces");
    await expect(page).toHaveTitle(/Your turn/);
    await playUntil(page, ["sheet"], "tap");

    const lines = (await replayOf(page, code)).deals[0]?.score.lines ?? [];
    await expect(dealSheet(page).locator(".total td")).toHaveText(
      lines.map(({ score }) => String(score).replace("-", "−")),
    );
    await dealSheet(page).getByRole("button", { name: "Continue: your turn" }).tap();
    await expect(page.locator(".bids")).toBeVisible();
    await expect(page.locator(".corner").first()).toContainText("Deal 2");
  });
});

test("a match is played by keyboard alone", async ({ page }) => {
  await startBotMatch(page, oneDeal);
  await expect(page.getByRole("radio", { name: "Nil" })).toBeFocused();
  await page.keyboard.press("3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(spoken(page).filter({ hasText: "You bid 4." })).toHaveCount(1);
  for (let left = 13; left > 0; left--) {
    await expect(playable(page).and(page.locator(":focus"))).toHaveCount(1);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press(left % 2 ? "Enter" : "Space");
    await expect(handOf(page)).toHaveCount(left - 1);
  }
  await expect(page.locator(".result h2")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Rematch" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(handOf(page)).toHaveCount(13);
});

test("a deal is played from the announcements alone, which come once each and in order", async ({ page }) => {
  const heard: string[] = [];
  await page.exposeFunction("hear", (line: string) => heard.push(line));
  await page.addInitScript(`new MutationObserver(() => {
    for (const line of document.querySelectorAll(".play > [role=log] p")) {
      if (line.heard !== line.textContent) hear((line.heard = line.textContent));
    }
  }).observe(document, { childList: true, subtree: true, characterData: true })`);
  let listened = 0;
  async function hear(pattern: RegExp) {
    const next = () => heard.findIndex((line, i) => i >= listened && pattern.test(line));
    await expect.poll(next, { intervals: [20], message: String(pattern) }).not.toBe(-1);
    listened = next() + 1;
    return heard[listened - 1] ?? "";
  }

  const code = await startBotMatch(page, oneDeal);
  await hear(/^Your turn to bid/);
  await page.keyboard.type("3\n");
  for (let trick = 0; trick < 13; trick++) {
    const led = /(\w+) were led/.exec(await hear(/^Your turn/))?.[1];
    await page.keyboard.press("h");
    const hand = (await hear(/^Your hand/)).slice("Your hand: ".length, -1).split(", ");
    const wanted = hand.findIndex((card) => (led ? card.endsWith(led) : !card.endsWith("spades")));
    await page.keyboard.press("Home");
    for (let i = 0; i < wanted; i++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  await hear(/^The match is over/);
  await page.keyboard.press("s");
  await hear(/^Us: score −?\d+, \d+ bags?\. Them: /);

  await showLanguage("en");
  const { names, deals } = await replayOf(page, code);
  const expected = deals[0]?.tricks.flatMap(({ cards, winner }) => [
    ...cards.flatMap(({ seat, card }) =>
      seat === "S" ? ["Your turn", `You play the ${cardName(card)}.`] : `${names[seat]} plays the ${cardName(card)}.`,
    ),
    winner === "S" ? "You take the trick." : `${names[winner]} takes the trick.`,
  ]);
  const ofPlay = heard.filter((line) => /^\S+ (plays? the \w+ of|takes? the trick)|^Your turn(:| to lead)/.test(line));
  expect(ofPlay.map((line) => line.replace(/^(Your turn).*/, "$1"))).toEqual(expected);
  expect(heard.filter((line) => /^\S+ bids? (\d+|nil)\.$/.test(line))).toHaveLength(4);
});

/** Bids and plays one card, and leaves the deal's other cards to a script. */
async function playFirstCard(page: Page, script: Guest, code: string) {
  await playUntil(page, ["card"]);
  await playTurn(page);
  await script.open(code);
  script.playOn("cards");
}

for (const preset of ["quick", "whiz", "mirror", "suicide", "solo", "jokers"]) {
  test(`${preset} is played through a scored deal, which passes its check`, async ({ page, guest }) => {
    const code = await startBotMatch(page, { rules: { preset } });
    // Only these two differ from the classic game once the bids are made, so only they are tapped to the end.
    if (preset === "solo" || preset === "jokers") await playUntil(page, ["sheet", "result"]);
    else await playFirstCard(page, await guest(await identityOf(page)), code);
    await page.locator(".sheet .total").waitFor();
    const { rules, deals } = await replayOf(page, code);
    expect(rules.preset).toBe(preset);
    const shown = await page.locator(".sheet .total td").allTextContents();
    expect(shown.map((score) => Number(score.replace("−", "-"))).sort()).toEqual(
      deals[0]?.score.lines.map(({ score }) => score).sort(),
    );
    await expect(page.locator(".proof-mark")).toHaveAccessibleName("This deal was fair");
  });
}

test("blind nil outlasts a reload with no card sent, and then cards are passed", async ({ page }) => {
  const hands: unknown[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) =>
      hands.push(...((JSON.parse(String(payload)).view as Partial<View>)?.hand ?? [])),
    ),
  );
  await startBotMatch(page, { rules: { blindNil: "always", blindNilPass: 2 } });
  expect(await due(page)).toBe("look");
  await page.reload();
  await page.getByRole("button", { name: "Blind nil", exact: true }).click();
  expect(hands).toEqual([]);
  await page.getByRole("button", { name: "Bid blind nil" }).click();

  await expect.poll(() => due(page)).toBe("pass");
  await handOf(page).nth(0).click(corner);
  await expect(page.getByRole("button", { name: "Pass 2 cards" })).toBeDisabled();
  await handOf(page).nth(1).click(corner);
  await page.getByRole("button", { name: "Pass 2 cards" }).click();
  await expect(page.locator(".hand .received")).toHaveCount(2);
  expect(await cardsIn(handOf(page))).toHaveLength(13);

  await playUntil(page, ["sheet"]);
  await expect(dealSheet(page).getByRole("row", { name: /^Nil/ })).toContainText(/[+−]200/);
  await expect(page.locator(".proof-mark")).toHaveAccessibleName("This deal was fair");
  await playUntil(page, ["bid"]);
  await expect(handOf(page)).toHaveCount(13);
});
