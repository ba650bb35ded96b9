import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test } from "../e2e/harness";
import { findProgram } from "../e2e/harness/programs";
import { cards, each, plays, scenes } from "../e2e/play-scenes";
import { stage } from "../e2e/play-stage";
import type { Occupant, Puzzle, Puzzles, View } from "../src/protocol";

const folder = join(import.meta.dirname, "../../../docs/images");

const bot = (name: string): Occupant => ({ name, player: null, bot: "normal", online: true, away: false });

/** The position is posed, so that the pictures change only when the page does. */
const position: View = {
  ...scenes.bidding,
  phase: "playing",
  deal: 4,
  dealer: "W",
  seats: each(bot("Birch"), bot("Maple"), { ...bot("Guest"), player: "guest", bot: null }, bot("Aspen")),
  score: { NS: 284, EW: 253 },
  bags: { NS: 4, EW: 3 },
  bids: each(0, 3, 5, 4),
  tricks: each(0, 0, 0, 1),
  progress: [
    { side: "NS", contract: 5, tricks: 0 },
    { side: "EW", contract: 7, tricks: 1 },
  ],
  lastTrick: { cards: plays("N:4D E:9D S:7D W:AD"), winner: "W" },
  trick: plays("W:JH N:8H E:QH"),
  hand: cards("AS KS QS 7S AH KH 9H 4H JC 6C KD TD"),
  legal: { cards: cards("AH KH 9H 4H") },
  blocked: "must_follow_suit",
};

async function save(page: Page, name: string): Promise<void> {
  await page.evaluate("document.activeElement.blur()");
  await page.waitForTimeout(500);
  mkdirSync(folder, { recursive: true });
  const shrink = ["png:-", "-strip", "-dither", "None", "-colors", "255", `png8:${join(folder, `${name}.png`)}`];
  execFileSync(findProgram("magick", "convert"), shrink, { input: await page.screenshot() });
}

test.describe(() => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("desktop", async ({ page }) => {
    await page.addInitScript(`localStorage.setItem("spades.tips", "false")`);
    await (await stage(page)).open(position);
    await save(page, "desktop");
  });
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 });

  test("home", async ({ page }) => {
    await page.goto("");
    await page.getByRole("link", { name: /puzzles/i }).waitFor();
    await save(page, "home");
  });

  test("coach", async ({ page }) => {
    const file = readFileSync(join(import.meta.dirname, "../src/puzzles/puzzles.json"), "utf8");
    const { puzzles }: Puzzles = JSON.parse(file);
    const puzzle = puzzles.find(({ seen }) => seen.trick.length === 2 && seen.legal.cards?.length === 4) as Puzzle;
    await page.goto(`puzzles?id=${puzzle.id}`);
    await page.locator(`[data-option="${puzzle.best.card}"]`).press("Enter");
    await page.locator(".verdict").waitFor();
    await page.evaluate("scrollTo(0, 0)");
    await save(page, "coach");
  });
});
