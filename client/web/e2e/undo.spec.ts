import type { Page } from "@playwright/test";
import type { View } from "../src/protocol";
import { expect, expectSound, type Guest, hostTable, signUp, startBotMatch, test } from "./harness";
import { button, choose, dialog, expectPassingLine, swift } from "./harness/steps";
import { cardsIn, handOf, playable, playTurn, playUntil, spoken } from "./play-moves";
import { cards, each, scenes } from "./play-scenes";
import { stage } from "./play-stage";

const lying = (page: Page) => page.locator(".felt .lying[data-card]:not(.swept)");
const said = (page: Page, text: string) => spoken(page).filter({ hasText: text });

test("alone with bots, cards come back one after another, and the result counts them", async ({ page }) => {
  await startBotMatch(page, { rules: { maxDeals: 1 } });
  await playUntil(page, ["card"]);
  const [hand, trick] = [await cardsIn(handOf(page)), await cardsIn(lying(page))];
  const undo = button(page, "Undo");
  await expectPassingLine(page, "no card to take back", () => undo.press("Enter"), ".prompt");
  for (const left of [12, 11]) {
    await playTurn(page);
    await expect(handOf(page)).toHaveCount(left);
  }
  for (const held of [12, 13]) {
    await expect(undo).toBeEnabled();
    await undo.press("Enter");
    await expect(handOf(page)).toHaveCount(held);
  }
  expect([await cardsIn(handOf(page)), await cardsIn(lying(page))]).toEqual([hand, trick]);
  await expect(said(page, "You take your card back.")).toHaveCount(2);
  await expect(undo).toBeDisabled();
  await playUntil(page, ["result"]);
  await expect(page.locator(".finals")).toContainText("Ann2 undos");
});

test("between two people an undo is asked for, refused and allowed, and a reaction can be muted", async ({
  page: ann,
  visitor,
}) => {
  const ben = await visitor({ viewport: { width: 360, height: 640 } });
  await signUp(ann, "Ann");
  await signUp(ben, "Ben");
  await ben.goto(`t/${await hostTable(ann, swift)}`);
  await ben.locator(".at-W .room-sit").click();
  await expect(ann.locator(".at-W")).toContainText("Ben");
  await ann.locator("button.start").click();
  await Promise.all(
    [ann, ben].map(async (page) => {
      await playUntil(page, ["bid"]);
      await playTurn(page);
    }),
  );
  /** Has one more card played by Ann, and leaves the turn with one of the two. */
  async function annPlays() {
    for (let played = false; !played; ) {
      await expect.poll(async () => (await playable(ann).count()) + (await playable(ben).count())).toBeGreaterThan(0);
      played = (await playable(ann).count()) > 0;
      await playTurn(played ? ann : ben);
    }
    await expect(button(ann, "Undo")).toBeEnabled();
  }

  await annPlays();
  await button(ann, "Undo").press("Enter");
  await expect(ann.locator(".table-notice")).toContainText("You asked for your card back. Waiting for Ben.");
  await expect(ben.locator(".table-notice")).toContainText("Ann asks for a card back.");
  await button(ben, "Refuse").press("Enter");
  await expect(said(ann, "No undo: the card stays played.")).toHaveCount(1);
  await expect(handOf(ann)).toHaveCount(12);

  await annPlays();
  await button(ann, "Undo").press("Enter");
  await button(ben, "Allow").press("Enter");
  await expect(said(ben, "Ann takes a card back.")).toHaveCount(1);
  await expect(handOf(ann)).toHaveCount(12);
  await expect(ben.getByRole("img", { name: "1 undo" })).toBeVisible();

  async function react(page: Page, reaction: string) {
    await button(page, "React").press("Enter");
    await button(page, reaction).press("Enter");
    await expect(button(page, "React")).toBeFocused();
  }
  await expectPassingLine(ben, "Wow", () => react(ann, "Wow"), '[data-seat="S"] .reaction');
  await button(ben, "React").click();
  await button(ben, "Ouch").waitFor();
  await expectSound(ben, "reactions");
  await choose(ben, "Players and watchers");
  await button(dialog(ben), "Mute").click();
  await ben.keyboard.press("Escape");
  await react(ann, "Ha ha");
  await expect(said(ann, "Ann: Ha ha")).toHaveCount(1);
  await react(ben, "Ouch");
  await expect(said(ben, "Ben: Ouch")).toHaveCount(1);
  await expect(said(ben, "Ha ha")).toHaveCount(0);
});

/** Hoards spades, match after match, until the rest can be claimed with more than one card. Returns that table. */
async function playToAClaim(guest: Guest): Promise<string> {
  for (;;) {
    const code = await guest.host({ ...swift, rules: { target: 1000 } });
    await guest.send({ type: "start" });
    for (;;) {
      await guest.next((view) => view.legal || view.phase === "finished");
      const { legal, turn, hand, mayClaim } = guest.view;
      if (!legal) break;
      if (mayClaim && hand.length > 1) return code;
      const card = hand.filter((held) => legal.cards?.includes(held)).at(-1);
      await guest.send(card ? { type: "play", turn: turn?.id, card } : { type: "bid", turn: turn?.id, tricks: 3 });
    }
  }
}

test("a claim lays its tricks out one by one, and only then comes the score", async ({ page, guest }) => {
  const ann = await guest(await signUp(page, "Ann"));
  await page.goto(`t/${await playToAClaim(ann)}`);
  const { hand } = ann.view;
  const claim = button(page, "The rest are mine");
  await claim.waitFor();
  const seen = await page.evaluateHandle(() => {
    const order = new Set<string>();
    new MutationObserver(() => {
      for (const card of document.querySelectorAll<HTMLElement>(".felt .lying.at-bottom.wins"))
        order.add(card.dataset.card ?? "");
      if (document.querySelector(".dock.scored, .result")) order.add("score");
    }).observe(document.body, { childList: true, subtree: true });
    return order;
  });
  await claim.click();
  await page.locator(".dock.scored, .result").waitFor();
  const order = await seen.evaluate((order) => [...order]);
  expect([order.slice(0, -1).sort(), order.at(-1)]).toEqual([[...hand].sort(), "score"]);
  await expect(said(page, "The rest are yours.")).toHaveCount(1);
});

test("a last card plays itself if asked to, but no forced card does so after an undo", async ({ page }) => {
  await page.clock.install();
  const table = await stage(page);
  const settings = { ...scenes.playing.settings, undo: true };
  const last: View = {
    ...scenes.playing,
    settings,
    hand: cards("AS"),
    legal: { cards: cards("AS") },
    trick: [],
    mayClaim: true,
  };
  await table.open(last);
  await expect(playable(page)).toHaveCount(1);
  await expect(button(page, "The rest are mine")).toHaveCount(0);
  await choose(page, "Settings");
  await page.getByLabel("Play my last card for me").check();
  await expect.poll(() => table.moves).toMatchObject([{ type: "play", card: "AS" }]);

  await page.getByLabel("Play a forced card for me").check();
  await table.answer({
    hand: cards("AS KH"),
    legal: { cards: cards("KH") },
    undos: each(0, 0, 1, 0),
    turn: { id: 9, seat: "S", msLeft: null },
  });
  await expect(handOf(page)).toHaveCount(2);
  await page.clock.runFor(1_500);
  table.patch({ legal: { cards: cards("AS") }, turn: { id: 10, seat: "S", msLeft: null } });
  await expect.poll(() => table.moves.map(({ turn }) => turn)).toEqual([2, 10]);
});
