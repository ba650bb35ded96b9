import type { Page } from "@playwright/test";
import type { Hint } from "../src/protocol";
import { expect, test } from "./harness";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

/** Each is about as long as a hint gets. */
const card: Hint = {
  card: "KH",
  reason: "playHigh",
  text: "",
  reasons: {
    against: { card: "4H" },
    why: [
      { kind: "over", cards: ["QH", "JH", "TH", "8H"] },
      { kind: "nil", who: "partner", with: 12, without: 25, outOf: 100 },
      { kind: "asGood", cards: ["AH"] },
    ],
  },
};

const bid: Hint = {
  bid: 4,
  reason: "bidTricks",
  text: "",
  reasons: {
    against: { bid: 3 },
    count: [
      { suit: "S", tricks: 2, cards: ["AS", "QS"] },
      { suit: "H", tricks: 1.5, cards: ["AH", "KH"] },
      { suit: "D", tricks: 0.5, cards: ["QD"] },
      { suit: "C", tricks: 0.5, cards: ["KC"] },
    ],
    why: [
      { kind: "made", with: 9, outOf: 10 },
      { kind: "score", with: 61, without: 54 },
    ],
  },
};

const readers = [
  { locale: "en-GB", button: "Hint", card: "your partner’s nil is broken 25 times in 100", bid: "about 4½ in all" },
  { locale: "ru-RU", button: "Подсказка", card: "нил партнёра срывается 25 раз из 100", bid: "всего около 4½" },
];

const sizes = [
  { width: 320, height: 568 },
  { width: 390, height: 780 },
  { width: 640, height: 330 },
  { width: 1100, height: 760 },
];

/** The least room between the hint's words and the bids above them, or a card below. */
const clearance = (page: Page) =>
  page.evaluate(() => {
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    const [words] = boxes(".prompt p");
    if (!words) return -1;
    const above = boxes(".dock").map(({ bottom }) => words.top - bottom);
    return Math.min(innerHeight - words.bottom, ...above, ...boxes(".held").map(({ top }) => top - words.bottom));
  });

for (const reader of readers) {
  test.describe(reader.locale, () => {
    test.use({ locale: reader.locale });

    test("a long hint is worded in full, and nothing covers it", async ({ page }) => {
      const table = await stage(page);
      for (const [scene, hint, words] of [
        [scenes.playing, card, reader.card],
        [scenes.bidding, bid, reader.bid],
      ] as const) {
        await table.open(scene);
        await page.getByRole("button", { name: reader.button, exact: true }).click();
        await table.advise(hint);
        await expect(page.locator(".prompt")).toContainText(words);
        for (const size of sizes) {
          await page.setViewportSize(size);
          await expect.poll(() => clearance(page), { message: `at ${size.width}` }).toBeGreaterThanOrEqual(0);
        }
      }
    });
  });
}
