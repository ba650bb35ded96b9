import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Decision, Option, Puzzle, Puzzles, Review } from "../src/protocol";
import { expect, expectAccessible, expectNoOverflow, startBotMatch, test } from "./harness";
import { button, chooseAndConfirm, dialog, link } from "./harness/steps";
import { playUntil } from "./play-moves";

const { puzzles }: Puzzles = JSON.parse(readFileSync(join(import.meta.dirname, "../src/puzzles/puzzles.json"), "utf8"));

const phone = { width: 320, height: 640 };
test.use({ viewport: phone });

const answer = (page: Page, { card, bid }: Pick<Option, "card" | "bid">) =>
  page.locator(`[data-option="${card ?? bid}"]`);

/** By key, since two picks on one spot would be a double tap. */
const pick = (page: Page, option: Pick<Option, "card" | "bid">) => answer(page, option).press("Enter");

async function inspect(page: Page, name: string) {
  await expectAccessible(page);
  await expectNoOverflow(page);
  if (!process.env.SHOTS) return;
  for (const size of [{ width: 1280, height: 800 }, { width: 844, height: 390 }, { width: 390, height: 844 }, phone]) {
    await page.setViewportSize(size);
    await expectNoOverflow(page);
    await page.screenshot({ path: join(process.env.SHOTS, `${name}-${size.width}.png`) });
  }
}

async function puzzleShown(page: Page): Promise<Puzzle> {
  await button(page, /^(Show the answer|Показать ответ)$/).waitFor();
  const id = new URL(page.url()).searchParams.get("id");
  return puzzles.find((puzzle) => puzzle.id === id) as Puzzle;
}

test("a lost deal is reviewed, its mistake is tried again, and comes back as a puzzle until it is solved", async ({
  page,
}) => {
  const code = await startBotMatch(page);
  // Thirteen is a mistake with any cards. Whether just one bid is clearly best is luck, so the test says that it is.
  let refusing = true;
  let thirteen = {} as Decision;
  await page.route("**/review?*", async (route) => {
    if (refusing) return route.fulfill({ status: 403, json: { code: "forbidden", message: "no" } });
    const review: Review = await (await route.fetch()).json();
    for (const decision of review.decisions) decision.clear = decision.made.bid === 13;
    thirteen = review.decisions.find(({ clear }) => clear) as Decision;
    await route.fulfill({ json: review });
  });
  await page.getByRole("radio", { name: "13" }).check();
  await button(page, "Bid 13").click();
  await playUntil(page, ["sheet"]);
  const mistake = page.getByRole("button", { name: /^Bidding: bid 13/ });
  const wrong = () => thirteen.options.find(({ good, bid }) => !good && bid !== 13) as Option;

  await test.step("at the table, the review lies over the match, and Back leaves it step by step", async () => {
    await button(page, "Review").press("Enter");
    await expect(dialog(page).getByText("You cannot do that here.")).toBeVisible();
    refusing = false;
    await button(page, "Try again").press("Enter");
    await expect(dialog(page).getByText(/The coach found \d+ mistakes?\./)).toBeVisible();
    await inspect(page, "review-dialog");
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
    const figuresKept = page.waitForResponse("**/figures");
    await link(page, "Review").press("Enter");
    await figuresKept;
    await expect(page.locator(".review-figures b").first()).toHaveText(/^\d\d?$/);
    const graph = page.getByRole("slider", { name: /^Chance of winning/ });
    await graph.press("End");
    await expect(graph).toHaveAttribute("aria-valuetext", /^Deal 1, trick 13: \d+%$/);
    await inspect(page, "review");
    await graph.press("End");
    await graph.press("Enter");
    await expect(page).toHaveURL(/replay\?deal=1&step=52&review=S$/);
    await page.getByRole("slider", { name: "Cards played" }).press("Home");
    await expect(page.locator(".replay-caption")).toContainText(/Bidding: bid 13\. A (big )?mistake/);
    await expect(page.locator(".replay-caption")).not.toContainText("Better");
    await inspect(page, "review-replay");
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
    await inspect(page, "retry");
    await pick(page, thirteen.best);
    await expect(page.locator(".verdict")).toBeFocused();
    await expect(page.locator(".verdict")).toContainText(/^That’s it.*Best: bid \w+\. \S+/);
    await expect(page.locator(".worth")).toHaveCount(thirteen.options.length);
    await expect(answer(page, { bid: 13 })).toHaveAccessibleName(`bid 13: about ${thirteen.lost} points worse`);
    await inspect(page, "retry-solved");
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
    await page.locator(".trend").scrollIntoViewIfNeeded();
    await inspect(page, "profile");
    await button(page, /^Delete your profile/).press("Enter");
    await button(page, "Delete for good").press("Enter");
    await expect(page.getByText("You have not played here yet")).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem("spades.puzzles"))).toBe("null");
  });
});

test("with no server, puzzles are solved and missed, and two tabs keep one level", async ({ visitor, ownServer }) => {
  const server = await ownServer();
  const page = await visitor({ serviceWorkers: "allow", locale: "ru", colorScheme: "dark", viewport: phone });
  await page.goto(`${server.url}offline`);
  await expect(page.getByRole("status")).toHaveText("Можно играть без интернета");
  await server.kill();

  await page.reload();
  await link(page, "Решать задачи").press("Enter");
  await page.getByRole("combobox").selectOption("cover");
  await expect(page).toHaveURL(/theme=cover/);
  const first = await puzzleShown(page);
  expect(first.theme).toBe("cover");
  await inspect(page, "puzzle");
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await puzzleShown(other)).toBe(first);

  await answer(page, first.best).click({ position: { x: 10, y: 20 } });
  await expect(page.locator(".verdict")).toContainText(/Верно.*уровень: 8\d\d \(\+\d+\) · решено 1\sиз\s1/);
  await expect(page.locator(".answer-hand .worth")).toHaveCount(first.seen.legal.cards?.length ?? 0);
  await page.getByText("По взяткам").or(page.locator(".verdict h2")).last().click();
  await inspect(page, "puzzle-solved");

  await expect(other.locator(".puzzles-level")).toContainText("решено 1 из 1");
  await other.getByRole("combobox").selectOption("bid");
  await button(other, "Показать ответ").press("Enter");
  await expect(other.locator(".verdict")).toContainText(/Ответ.*\(−\d+\) · решено 1\sиз\s2/);
  await button(page, "Следующая задача").press("Enter");
  expect(await puzzleShown(page)).not.toBe(first);
  await expect(page.locator(".puzzles-level")).toContainText("решено 1 из 2");
});
