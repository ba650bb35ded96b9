import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Decision, Option, Puzzle, Puzzles, Review } from "../src/protocol";
import { expect, expectAccessible, expectSound, hostTable, signUp, test } from "./harness";
import { button, chooseAndConfirm, dialog, link, swift } from "./harness/steps";

const { puzzles }: Puzzles = JSON.parse(readFileSync(join(import.meta.dirname, "../src/puzzles/puzzles.json"), "utf8"));

const phone = { width: 320, height: 568 };
test.use({ viewport: phone });

const answer = (page: Page, { card, bid }: Pick<Option, "card" | "bid">) =>
  page.locator(`[data-option="${card ?? bid}"]`);

/** By key, since two picks on one spot would be a double tap. */
const pick = (page: Page, option: Pick<Option, "card" | "bid">) => answer(page, option).press("Enter");

async function puzzleShown(page: Page): Promise<Puzzle> {
  await button(page, "Show the answer").waitFor();
  const id = new URL(page.url()).searchParams.get("id");
  return puzzles.find((puzzle) => puzzle.id === id) as Puzzle;
}

test("a lost deal is reviewed, its mistake is tried again, and comes back as a puzzle until it is solved", async ({
  page,
  guest,
}) => {
  const script = await guest(await signUp(page, "Ann"));
  const code = await hostTable(page, swift);
  await page.locator("button.start").click();
  // Thirteen is a mistake with any cards. Whether just one bid is clearly best is luck, so the test says that it is.
  let refusing = true;
  let review: Review | undefined;
  let thirteen = {} as Decision;
  await page.route("**/review?*", async (route) => {
    if (refusing) return route.fulfill({ status: 403, json: { code: "forbidden", message: "no" } });
    review ??= (await (await route.fetch()).json()) as Review;
    for (const decision of review.decisions) decision.clear = decision.made.bid === 13;
    thirteen = review.decisions.find(({ clear }) => clear) as Decision;
    await route.fulfill({ json: review });
  });
  await page.getByRole("radio", { name: "13" }).check();
  await button(page, "Bid 13").click();
  await script.open(code);
  script.playOn("cards");
  const mistake = page.getByRole("button", { name: /^Bidding: bid 13/ });
  const wrong = () => thirteen.options.find(({ good, bid }) => !good && bid !== 13) as Option;

  await test.step("at the table, the review lies over the match, and Back leaves it step by step", async () => {
    await button(page, "Review").press("Enter");
    await expect(dialog(page).getByText("You cannot do that here.")).toBeVisible();
    refusing = false;
    await button(page, "Try again").press("Enter");
    await expect(dialog(page).getByText(/The coach found \d+ mistakes?\./)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("slider", { name: /^Chance of winning/ }).click({ position: { x: 1, y: 40 } });
    await expect(dialog(page).getByRole("heading", { level: 1 })).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".replay-track input")).toHaveValue("1");
    await mistake.press("Enter");
    await expect(page.getByText("What would you bid?")).toBeVisible();
    // The harness's own Back would wait for this dialog's second entry in the history to go.
    await page.evaluate(() => history.back());
    await expect(mistake).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  await test.step("from the result, the graph leads to a moment of the replay, which marks the mistake", async () => {
    await button(page, /^Continue/).press("Enter");
    await chooseAndConfirm(page, "Concede");
    // Where it is, it might come to lie over the graph.
    await page.mouse.move(0, 0);
    const figuresKept = page.waitForResponse("**/figures");
    await link(page, "Review").press("Enter");
    await figuresKept;
    await expect(page.locator(".review-figures b").first()).toHaveText(/^\d\d?$/);
    const graph = page.getByRole("slider", { name: /^Chance of winning/ });
    await graph.press("End");
    await expect(graph).toHaveAttribute("aria-valuetext", /^Deal 1, trick 13: \d+%$/);
    await expectSound(page, "review");
    await graph.press("End");
    await graph.press("Enter");
    await expect(page).toHaveURL(/replay\?deal=1&step=52&review=S$/);
    await page.getByRole("slider", { name: "Cards played" }).press("Home");
    await expect(page.locator(".replay-caption")).toContainText(/Bidding: bid 13\. A (big )?mistake/);
    await expect(page.locator(".replay-caption")).not.toContainText("Better");
    await expectAccessible(page);
  });

  await test.step("the retry shows one hand and no answer, until the better move is found", async () => {
    await button(page, "Find better").press("Enter");
    await expect(page).toHaveURL(/replay\?deal=1&review=S&move=1$/);
    await page.reload();
    await expect(page.locator(".answers .card")).toHaveCount(13);
    await expect(page.locator(".card")).toHaveCount(13);
    await pick(page, wrong());
    await expect(page.locator(".exercise-prompt")).toContainText("there is better. Try again.");
    await expect(page.locator(".worth")).toHaveCount(2);
    await pick(page, thirteen.best);
    await expect(page.locator(".verdict")).toBeFocused();
    await expect(page.locator(".verdict")).toContainText(/^That’s it.*Best: bid \w+\. \S+/);
    await expect(page.locator(".worth")).toHaveCount(thirteen.options.length);
    await expect(answer(page, { bid: 13 })).toHaveAccessibleName(`bid 13: about ${thirteen.lost} points worse`);
    await expectSound(page, "retry-solved");
    await page.goBack();
    await expect(page).toHaveURL(/replay\?deal=1&step=0&review=S$/);
    await expect(page.locator(".replay-caption")).toContainText("Better: bid");
  });

  await test.step("the mistake is a puzzle, which stays when missed and goes when solved", async () => {
    await link(page, "Solve puzzles").press("Enter");
    await expect(page.getByText("From a match of your own.")).toBeVisible();
    await pick(page, wrong());
    await page.getByRole("combobox").selectOption("own");
    await expect(page.locator(".worth")).toHaveCount(0);
    await pick(page, thirteen.best);
    await button(page, "Next puzzle").press("Enter");
    await expect(page.getByText("None is waiting.")).toBeVisible();
  });

  await test.step("the player's page has the figures, and deleting the player leaves no progress", async () => {
    await page.goto("me");
    await expect(page.getByRole("img", { name: /^Bidding: \d+$/ })).toBeVisible();
    await expect(page.getByRole("region", { name: "Puzzles" })).toContainText("solved 1 of 2");
    await expect(link(page, "Review")).toHaveAttribute("href", `t/${code}/replay?review=S`);
    await expectAccessible(page);
    await button(page, /^Delete your profile/).press("Enter");
    await button(page, "Delete for good").press("Enter");
    await expect(page.getByText("You have not played here yet")).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem("spades.puzzles"))).toBe("null");
  });
});

test("a wrong bid and a wrong pass are both marked, and the passes fit a narrow phone", async ({ page, guest }) => {
  const ann = await guest("Ann");
  const code = await ann.host({ ...swift, rules: { preset: "classic", maxDeals: 1 } });
  await ann.send({ type: "start" });
  ann.playOn();
  await ann.until((view) => view.phase === "finished");
  // Whether a pass is a mistake is luck, so the review is made up from a puzzle's hand.
  const { seen, best, options } = puzzles.find(({ theme }) => theme === "bid") as Puzzle;
  const [high, low] = [{ pass: seen.hand.slice(0, 4) }, { pass: seen.hand.slice(-4) }];
  const bid = { seen, best, options, made: { bid: 13 }, play: 0, lost: 206, mistake: true, theme: "bid" };
  const passes = [
    { ...high, lost: 0, good: true },
    { ...low, lost: 206, good: false },
  ];
  const pass = { ...bid, best: { ...high, text: "" }, made: low, options: passes };
  const marks = { sum: 0, count: 2 };
  await page.route("**/review?*", (route) =>
    route.fulfill({ json: { findings: [], decisions: [bid, pass], bidding: marks, play: marks } }),
  );
  await page.goto(`t/${code}/replay?deal=1&step=0&review=${seen.you}`);
  await expect(page.locator(".replay-mistake")).toHaveText([/^Bidding/, /^Passing/]);
  await expectSound(page, "two-mistakes");
  await button(page, "Find better").last().press("Enter");
  await button(page, "Show the answer").press("Enter");
  await expect(page.locator(".answer-list .worth")).toHaveCount(2);
  await expectSound(page, "retry-pass");
});

test("with no server, puzzles are solved and missed, and two tabs keep one level", async ({ visitor, ownServer }) => {
  const server = await ownServer();
  const page = await visitor({ serviceWorkers: "allow", colorScheme: "dark", viewport: phone });
  await page.goto(`${server.url}offline`);
  await expect(page.getByRole("status")).toHaveText("Ready to play without a connection");
  await server.kill();

  await page.reload();
  await link(page, "Solve puzzles").press("Enter");
  await page.getByRole("combobox").selectOption("cover");
  await expect(page).toHaveURL(/theme=cover/);
  const first = await puzzleShown(page);
  expect(first.theme).toBe("cover");
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await puzzleShown(other)).toBe(first);

  await answer(page, first.best).click({ position: { x: 10, y: 20 } });
  await expect(page.locator(".verdict")).toContainText(/That’s it.*level: 8\d\d \(\+\d+\) · solved 1\sof\s1/);
  await expect(page.locator(".answer-hand .worth")).toHaveCount(first.seen.legal.cards?.length ?? 0);
  if (first.seen.earlier.length > 0) await page.getByText("Trick by trick").press("Enter");
  await expectSound(page, "puzzle-solved");

  await expect(other.locator(".puzzles-level")).toContainText("solved 1 of 1");
  await other.getByRole("combobox").selectOption("bid");
  await button(other, "Show the answer").press("Enter");
  await expect(other.locator(".verdict")).toContainText(/The answer.*\(−\d+\) · solved 1\sof\s2/);
  await button(page, "Next puzzle").press("Enter");
  expect(await puzzleShown(page)).not.toBe(first);
  await expect(page.locator(".puzzles-level")).toContainText("solved 1 of 2");
});
