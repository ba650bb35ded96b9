import type { Page } from "@playwright/test";
import { expect, expectSound, type Guest, signUp, startBotMatch, test } from "./harness";
import { button, codeOf, dealtHand, dialog, identityOf, link } from "./harness/steps";
import { due, playTurn } from "./play-moves";

/** Has a browser ask for no pauses, as its player would in the bots' options. */
const hurry = (page: Page) =>
  page.addInitScript(() => localStorage.setItem("spades.botMatch", '{"botLevel":"easy","pace":"instant"}'));

/** Has a script play the page's player's table to its end, or until a view is reached. */
async function playFor(player: Guest, page: Page, until = (view: Guest["view"]) => view.phase === "finished") {
  await player.open(codeOf(page));
  player.playOn();
  await player.until(until);
  player.close();
}

const resultsOf = (page: Page) => page.locator(".duplicate-results tbody tr");

test("two browsers play the daily on different servers, one through a kill, and see the same comparison", async ({
  page: ann,
  visitor,
  guest,
  ownServer,
  redis,
}) => {
  // Noon is near in this zone, so the day does not end during the test.
  const hours = new Date().getUTCHours() - 12;
  const flags = ["--time-zone", `Etc/GMT${hours < 0 ? "" : "+"}${hours}`];
  const [first, second] = [await ownServer({ redis, flags }), await ownServer({ redis, flags })];
  const ben = await visitor({ colorScheme: "dark" });
  const annsScript = await guest(await signUp(ann, "Ann", first), first);
  const bensScript = await guest(await signUp(ben, "Ben", second), second);
  const line = (page: Page) => page.getByRole("link", { name: /^Daily deals/ });
  for (const [page, server] of [
    [ann, first],
    [ben, second],
  ] as const) {
    await hurry(page);
    await page.goto(server.url);
    await expect(line(page)).toContainText("the same cards for everyone");
    await line(page).click();
    await button(page, "Play").waitFor();
  }
  await expectSound(ann, "daily-before");
  await Promise.all([button(ann, "Play").click(), button(ben, "Play").click()]);
  expect(await dealtHand(ben)).toEqual(await dealtHand(ann));

  await ben.locator(".bids input").last().click();
  await ben.locator(".dock .primary").click();
  await playTurn(ann);
  await playTurn(ann);
  await first.restart();
  await playTurn(ann);
  await ann.goto(first.url);
  await expect(line(ann)).toContainText("you have begun");
  await line(ann).click();
  await button(ann, "Carry on").click();
  await due(ann);
  await button(ann, "Deal check").click();
  await expect(dialog(ann)).toContainText("once you have played them all");
  await ann.keyboard.press("Escape");

  await Promise.all([playFor(annsScript, ann), playFor(bensScript, ben)]);
  for (const page of [ann, ben]) {
    await expect(page.locator(".proof-line")).toHaveText("All 5 deals were fair");
    await link(page, "See the comparison").click();
    await expect(resultsOf(page)).toHaveCount(5);
  }
  expect(await resultsOf(ann).allTextContents()).toEqual(await resultsOf(ben).allTextContents());

  await ann.getByLabel("Compare with").selectOption({ label: "Ben" });
  await ben.getByLabel("Compare with").selectOption({ label: "Ann" });
  const firstDeal = (page: Page) => page.locator(".duplicate-deals li").first();
  await expect(firstDeal(ann)).toContainText("You first parted before the play. You: bid 3.");
  // Their scores differ from the first deal on, which the bots must not heed.
  await expect(ann.getByText("You both played this deal alike.")).toHaveCount(4);
  const figures = (page: Page, row: number) => page.locator(`.duplicate-deals tbody tr:nth-child(${row}) td`);
  await expect(figures(ben, 2)).toHaveText(await figures(ann, 1).allTextContents());
  await expectSound(ann, "daily-after");

  await link(firstDeal(ann), "Their replay").click();
  await expect(ann.locator(".replay")).toContainText("Ben");
  await link(ann, "See the comparison").click();
  await link(ann, "Ann").click();
  await expect(ann.getByText("1 day in a row")).toBeVisible();
  await expectSound(ann, "daily-profile");
  await link(ann, "Spades").click();
  await expect(line(ann)).toContainText(/your place: \d of 5/);
  await expectSound(ann, "daily-home");
});

test("the daily's page that was left open past midnight leads to the new deals", async ({ page }) => {
  const today = await (await page.request.get("api/v1/duplicates/daily")).json();
  const yesterday = { ...today, code: "PAST", over: true };
  await page.route("**/api/v1/duplicates/PAST", (route) => route.fulfill({ json: yesterday }));
  await page.route("**/api/v1/duplicates/daily", (route) => route.fulfill({ json: yesterday }));
  await page.goto("d/daily");
  await page.waitForRequest("**/api/v1/duplicates/PAST");
  await page.unroute("**/api/v1/duplicates/daily");
  await link(page, "Today’s deals").click();
  await expect(link(page, "Today’s deals")).toHaveCount(0);
  await expect(button(page, "Play")).toBeVisible();
});

test("a friend plays a finished match's cards from a link, and then makes a duplicate of their own", async ({
  page: ann,
  visitor,
  guest,
  server,
}) => {
  await startBotMatch(ann, { rules: { maxDeals: 1 } });
  const hand = await dealtHand(ann);
  const scriptOf = async (page: Page) => guest(await identityOf(page));
  await playFor(await scriptOf(ann), ann);
  await button(ann, "Play these cards: send a link").click();
  const url = await dialog(ann).getByLabel("Link to these deals").inputValue();
  await expectSound(ann, "link-dialog");
  await dialog(ann).getByRole("button", { name: "Close" }).click();
  await expectSound(ann, "link-result");

  const friend = await visitor();
  await hurry(friend);
  await friend.goto(new URL(new URL(url).pathname, server.url).href);
  await expect(resultsOf(friend).filter({ hasText: "Ann" })).toBeVisible();
  await button(friend, "Play").click();
  expect(await dealtHand(friend)).toEqual(hand);
  await playFor(await scriptOf(friend), friend);
  await link(friend, "See the comparison").click();
  await expect(friend.getByLabel("Compare with").locator(":checked")).toHaveText("Ann");
  await expect(link(friend, "Their replay")).toHaveAttribute("href", new RegExp(codeOf(ann)));

  await button(friend, "Make your own duplicate").click();
  await dialog(friend).getByRole("radio", { name: "1", exact: true }).check();
  await dialog(friend).getByRole("radio", { name: "Solo" }).check();
  await expectSound(friend, "duplicate-new");
  await button(friend, "Shuffle").click();
  await expect(friend.getByText("One deal, with the same cards for everyone.")).toBeVisible();
  await expect(friend.locator(".rule-differences li")).toHaveCount(1);
});
