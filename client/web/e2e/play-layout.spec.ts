import { expect, expectSound, screenSizes, test } from "./harness";
import { collisions, noCollisions, tableParts } from "./harness/collisions";
import { scenes } from "./play-scenes";
import { stage } from "./play-stage";

/** Also a laptop's window, the same at 200% zoom, a small phone under its browser's bars, and the narrowest. */
const sizes = [
  ...screenSizes,
  { width: 1280, height: 660 },
  { width: 640, height: 330 },
  { width: 375, height: 553 },
  { width: 320, height: 568 },
];

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("every state of the table fits every screen with the longest names, and is accessible", async ({ page }) => {
    const table = await stage(page);
    for (const [name, scene] of Object.entries(scenes)) {
      await table.next(scene);
      await expectSound(page, `table-${name}`, { sizes, also: noCollisions(page) });
    }
  });

  test("the table's dialogs and How to play fit, and are accessible", async ({ page }) => {
    await (await stage(page)).open({ ...scenes.playing, deal: 8, sheet: scenes.finished.sheet });
    for (const opener of ["scores", "last-trick", "proof-mark"]) {
      await page.locator(`.${opener}`).click();
      await page.locator("dialog :is(.sheet, .trick, details)").first().waitFor();
      await expectSound(page, `dialog-${opener}`);
      await page.keyboard.press("Escape");
    }
    await page.goto("learn");
    await expect(page.locator(".how-to-play")).toContainText(/kept for \d+ days/);
    await expectSound(page, "learn");
  });
});

for (const locale of ["en", "ru"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test("on a small phone a notice covers nothing, and leaves your cards where they were", async ({ page }) => {
      const table = await stage(page);
      const withNotices = `${tableParts}, .table-notice`;
      for (const scene of [scenes.bidding, scenes.playing]) {
        await table.open({ ...scene, deal: 12, rules: { ...scene.rules, maxDeals: 20 } });
        await expect(page.locator(".corner b")).toHaveText(/12 (of|из) 20/);
        const hand = await page.locator(".hand").boundingBox();
        table.patch({ conceding: ["N"] });
        await page.locator(".table-notice").waitFor();
        expect(await collisions(page, withNotices)).toEqual([]);
        expect(await page.locator(".hand").boundingBox()).toEqual(hand);
      }
      await table.open(scenes.watching);
      await page.locator(".table-notice").waitFor();
      expect(await collisions(page, withNotices)).toEqual([]);
    });
  });
}

test("suits, sides, the turn and the playable cards are told apart without colour", async ({ page }) => {
  await (await stage(page)).open(scenes.playing);
  const distinct = async (selector: string, read: (part: Element) => unknown) =>
    new Set(await Promise.all((await page.locator(selector).all()).map((part) => part.evaluate(read)))).size;
  const corners = (part: Element) => getComputedStyle(part).borderRadius;
  expect(await distinct(".hand .rank + path", (pip) => pip.getAttribute("d"))).toBe(4);
  expect(await distinct(".scores .side-mark", corners)).toBe(2);
  expect(await distinct(".token:not(.clock)", corners)).toBe(2);
  expect(await distinct(".side-0 .token:not(.clock)", corners)).toBe(1);

  const pointers = await page
    .locator(".plate")
    .evaluateAll((all) => all.map((plate) => getComputedStyle(plate, "::before").content));
  expect(pointers).toEqual(["none", "none", "none", '""']);
  const top = async (card: string) => (await page.locator(`.hand [data-card="${card}"]`).boundingBox())?.y ?? 0;
  expect(await top("KC")).toBeGreaterThan((await top("2H")) + 8);
});
