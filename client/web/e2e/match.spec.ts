import type { Page } from "@playwright/test";
import { en } from "../src/text/en";
import { expect, test } from "./harness";
import { answer, button, dealtHand, expectPassingLine, link, seat } from "./harness/steps";
import { cardsIn, due, handOf, playTurn, playUntil } from "./play-moves";

/** Plays until the result. Before each move it calls the interruption for that count of cards played, if there is one. */
async function playOut(page: Page, interruptions: Record<number, () => Promise<unknown>> = {}) {
  for (let cards = 0; (await due(page)) !== "result"; ) {
    const interrupt = interruptions[cards];
    if (interrupt) {
      delete interruptions[cards];
      const held = await cardsIn(handOf(page));
      await interrupt();
      await expect.poll(() => cardsIn(handOf(page))).toEqual(held);
    }
    if ((await playTurn(page)) === "card") cards++;
  }
  expect(interruptions).toEqual({});
}

// Three large windows are slow to draw without a graphics card.
test.use({ viewport: { width: 390, height: 664 } });

test("two friends and two bots play from the invite through a match and its rematch, with a reload, a crash and a drop-out", async ({
  page: ann,
  visitor,
  ownServer,
}) => {
  const server = await ownServer();
  await ann.goto(server.url);
  await button(ann, "Create a table").click();
  await answer(ann, "Your name", "Ann");
  await ann.getByText("House rules").click();
  await ann.getByText("More rules").click();
  await answer(ann, en["rule.maxDeals"], "1");
  await ann.getByText("Table settings").click();
  await ann.getByLabel("Pace").selectOption("No pauses");
  await ann.getByLabel("Bots’ level").selectOption("Easy");
  const invite = new URL(new URL(await ann.getByLabel("Invite link").inputValue()).pathname, server.url).href;

  const ben = await visitor({ viewport: { width: 844, height: 390 } });
  await ben.goto(invite);
  await answer(ben, "Your name", "Ben");
  await button(seat(ben, "East"), "Sit here").click();
  await expect(ben.locator(".rule-differences")).toContainText("deal");
  await expect(seat(ann, "East")).toContainText("Ben");
  await button(ann, "Start the match").click();
  expect(await dealtHand(ann)).not.toEqual(await dealtHand(ben));

  const watcher = await visitor();
  await watcher.goto(invite);
  await expect(ann.getByRole("img", { name: "1 watcher" })).toBeVisible();
  await expect(handOf(watcher)).toHaveCount(0);

  async function crash() {
    await server.kill();
    await expect(ann.getByText("Reconnecting. Your cards and score are safe.")).toBeVisible();
    await server.start();
    await expect(ann.getByText("Reconnecting.")).toBeHidden();
  }
  await Promise.all([playOut(ann, { 7: crash }), playOut(ben, { 4: () => ben.reload() })]);

  const finals = async (page: Page) => (await page.locator(".finals b").allTextContents()).sort();
  await expect(watcher.locator(".result")).toBeVisible();
  expect(await finals(ann)).toHaveLength(2);
  expect([await finals(ben), await finals(watcher)]).toEqual([await finals(ann), await finals(ann)]);

  await watcher.close();

  await test.step("whoever asks goes to the rematch, the other follows when they like, and Back returns", async () => {
    await expectPassingLine(ann, "A rematch is waiting.", () => button(ben, "Rematch").click());
    await expect(ben.getByRole("heading", { name: "Rematch" })).toBeVisible();
    await expect(ann).toHaveURL(invite);
    await link(ann, en["result.toRematch"]).click();
    await expect(seat(ann, "East")).toContainText(/Ben.*\d\swins?/);
    await expect(button(ann, "Start the match")).toBeInViewport({ ratio: 1 });
    await ben.goBack();
    await link(ben, en["result.toRematch"]).click();
    await expect(seat(ann, "East")).not.toContainText("offline");
    await button(ann, "Start the match").click();
  });

  await test.step("Ben drops out of the rematch, a bot plays for him, and he comes back to finish it", async () => {
    const hand = await dealtHand(ben);
    const browser = ben.context();
    await ben.close();
    const letBotPlay = button(ann, en["play.cover"]);
    const bids = ann.locator(".dock.bidding");
    await letBotPlay.or(bids).waitFor();
    if (await bids.isVisible()) await playTurn(ann);
    await letBotPlay.click();
    await playUntil(ann, ["card"]);
    await playTurn(ann);
    await due(ann);

    const returned = await browser.newPage();
    await returned.goto(server.url);
    await link(returned, en["list.return"]).click();
    await button(returned, en["play.back"]).click();
    await expect(button(returned, en["play.back"])).toBeHidden();
    const left = await cardsIn(handOf(returned));
    expect(left.length).toBeLessThan(hand.length);
    expect(hand).toEqual(expect.arrayContaining(left));
    await Promise.all([playOut(ann), playOut(returned)]);
    expect(await finals(returned)).toEqual(await finals(ann));
  });

  await test.step("both matches are in the statistics, with their replays", async () => {
    await expect
      .poll(async () => (await (await ann.request.get(`${server.url}api/v1/me`)).json()).stats.matches)
      .toBe(2);
    await ann.goto(`${server.url}me`);
    await expect(ann.locator(".profile-figures")).toContainText("Matches22 deals");
    await link(ann, "Replay").last().click();
    await expect(ann).toHaveURL(`${invite}/replay`);
    await expect(ann.locator(".replay")).toContainText("Ben");
  });
});
