import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { answer, button, dealtHand, dialog, expectPassingLine, link, seat } from "./harness/steps";
import { cardsIn, due, handOf, playTurn } from "./play-moves";

/** Plays until the result. Before each move it calls the interruption for that count of cards played, if there is one. */
async function playOut(page: Page, interruptions: Record<number, () => Promise<unknown>>) {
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

test("two friends and two bots play from the invite to the result, through a reload and a crash, while a third watches", async ({
  page: ann,
  visitor,
  ownServer,
}) => {
  const server = await ownServer();
  await ann.goto(server.url);
  await button(ann, "Create a table").click();
  await answer(ann, "Your name", "Ann");
  await ann.getByText("House rules").click();
  await answer(ann, "Deals at most", "2");
  await ann.getByText("Table settings").click();
  await ann.getByLabel("Pace").selectOption("No pauses");
  await ann.getByLabel("Bots’ level").selectOption("Easy");
  const invite = new URL(new URL(await ann.getByLabel("Invite link").inputValue()).pathname, server.url).href;

  const ben = await visitor({ viewport: { width: 844, height: 390 } });
  await ben.goto(invite);
  await answer(ben, "Your name", "Ben");
  await button(seat(ben, "East"), "Sit here").click();
  await expect(ben.getByText("The match lasts 2 deals at most.")).toBeVisible();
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
  await Promise.all([playOut(ann, { 17: crash }), playOut(ben, { 4: () => ben.reload() })]);

  const finals = async (page: Page) => (await page.locator(".finals b").allTextContents()).sort();
  await expect(watcher.locator(".result")).toBeVisible();
  expect(await finals(ann)).toHaveLength(2);
  expect([await finals(ben), await finals(watcher)]).toEqual([await finals(ann), await finals(ann)]);

  await test.step("a rematch takes both along, in their seats, but waits for one who is reading", async () => {
    await button(ann, "Review").click();
    await expect(dialog(ann)).toBeVisible();
    const rematch = () => button(ben, "Rematch").click();
    await expectPassingLine(ann, "A rematch is waiting.", rematch, "dialog .toast");
    await ann.keyboard.press("Escape");
    await link(ann, "To the rematch").click();
    for (const page of [ann, ben]) {
      await expect(page.getByRole("heading", { name: "Rematch" })).toBeVisible();
      await expect(seat(page, "East")).toContainText(/Ben.*\d wins?/);
    }
  });

  await test.step("the match is in the statistics, with its replay", async () => {
    await expect
      .poll(async () => (await (await ann.request.get(`${server.url}api/v1/me`)).json()).stats.matches)
      .toBe(1);
    await link(ann, "Ann").click();
    await expect(ann.locator(".profile-figures")).toContainText("Matches12 deals");
    await link(ann, "Replay").click();
    await expect(ann).toHaveURL(`${invite}/replay`);
    await expect(ann.locator(".replay")).toContainText("Ben");
  });
});
