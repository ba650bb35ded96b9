import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { each, person, scenes } from "./play-scenes";
import { stage } from "./play-stage";

/** Small phones, and two laptops' windows at 200% zoom. */
const tight = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 640, height: 330 },
  { width: 720, height: 450 },
];

/** The texts that do not fit their boxes. */
const cutTexts = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.filter((text) => text.scrollWidth > text.clientWidth).map((text) => text.textContent));

for (const [locale, guest, tricks, bags, jokers] of [
  ["en", "Guest", "Tricks", "Bags", ["BIG", "LITTLE"]],
  ["ru", "Гость", "Взятки", "Мешки", ["СТАРШИЙ", "МЛАДШИЙ"]],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test("in a tight window tricks and bags are labelled, and no default name or team's name is cut", async ({
      page,
    }) => {
      const seats = each(
        person(`${guest} 8891`),
        person(`${guest} 4040`),
        person(`${guest} 6006`),
        person(`${guest} 9999`),
      );
      await (await stage(page)).open({ ...scenes.playing, seats, score: { NS: -157, EW: 488 } });
      for (const size of tight) {
        await page.setViewportSize(size);
        await expect(page.locator(".side-score").first()).toContainText(`${tricks} 0/4 ${bags} 9/10`, {
          useInnerText: true,
        });
        const cut = await cutTexts(page, ".plate .clipped, .scores .clipped, .counters > span");
        expect.soft(cut, `at ${size.width}`).toEqual([]);
      }
    });

    test("jokers are marked big and little", async ({ page }) => {
      await (await stage(page)).open(scenes.jokers);
      await expect(page.locator('.hand [data-card="BJ"]')).toContainText(jokers[0]);
      await expect(page.locator('.hand [data-card="LJ"]')).toContainText(jokers[1]);
    });
  });
}

test("the card that a hint raises does not cover the hint", async ({ page }) => {
  const table = await stage(page);
  await table.open(scenes.playing);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await table.advise({ card: "KH", reason: "playHigh", text: "" });
  await expect(page.locator(".prompt")).toContainText("Play high");
  for (const size of tight) {
    await page.setViewportSize(size);
    const clearance = () =>
      page.evaluate(() => {
        const box = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();
        return (box(".held.chosen")?.top ?? 0) - (box(".prompt")?.bottom ?? innerHeight);
      });
    await expect.poll(clearance, { message: `at ${size.width}` }).toBeGreaterThanOrEqual(0);
  }
});

test("namesakes keep their numbers in sight, however long the name", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const [N, E] = ["one", "two"].map((player) => person("Maximiliana Featherstone", { player }));
  await (await stage(page)).open({
    ...scenes.playing,
    seats: { ...scenes.playing.seats, N: N ?? null, E: E ?? null, S: person("Ann") },
  });
  const names = await page.locator(":is(.at-top, .at-right) .who").allTextContents();
  expect(new Set(names.map((name) => /#\d+$/.exec(name)?.[0])).size).toBe(2);
  expect(await cutTexts(page, ".plate .who")).toEqual([]);
});

test("the first focus has a ring, and the arrows lead back to the hand from a button", async ({ page }) => {
  const table = await stage(page);
  await table.open(scenes.playing);
  await expect(page.locator(".hand :focus")).toHaveCSS("outline-style", "solid");
  const lastTrick = page.getByRole("button", { name: "Last trick" });
  await lastTrick.press("Enter");
  await page.getByRole("dialog").press("Escape");
  await expect(lastTrick).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".hand :focus")).toHaveCount(1);
});
