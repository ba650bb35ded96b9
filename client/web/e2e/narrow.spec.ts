import type { Page } from "@playwright/test";
import { expect, expectNoOverflow, test } from "./harness";
import { dealtHand, dialog } from "./harness/steps";

const cutTexts = (page: Page) =>
  page
    .locator("main .clipped, .to-learn .clipped")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));

async function expectRing(page: Page) {
  const focused = page.locator(":focus");
  await expect(focused).toHaveCSS("outline-style", "solid");
  await expect(focused).toBeInViewport();
}

for (const locale of ["en", "ru"]) {
  test(`at 320 px in ${locale}, a guest's name and the way to the rules are whole, and the focus shows`, async ({
    visitor,
  }) => {
    const page = await visitor({ locale, viewport: { width: 320, height: 568 } });
    await page.goto("./");
    await page.locator(".home-play .gold").click();
    await dealtHand(page);
    await page.goto("./");
    await page.locator(".home-table .player-name").first().waitFor();
    expect(await cutTexts(page)).toEqual([]);
    await expectNoOverflow(page);
    await page.keyboard.press("Tab");
    await expectRing(page);

    await page.locator(".to-me").press("Enter");
    await page.locator(".profile-heading").waitFor();
    await expectNoOverflow(page);
    await page.keyboard.press("Tab");
    await expectRing(page);
    await page.locator(".profile-action").last().press("Enter");
    await dialog(page).waitFor();
    await expectRing(page);
  });
}
