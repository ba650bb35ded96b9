import { join } from "node:path";
import { expect, type Page, test, type ViewportSize } from "@playwright/test";
import { expectAccessible, expectNoOverflow } from "./checks";
import { wholeScreen } from "./loading";

const narrowest = { width: 320, height: 568 };

interface Options {
  /** Windows to fit, besides the page's own and the narrowest. */
  sizes?: readonly ViewportSize[];
  /** One more check, made at each size in each language. */
  also?(where: string): Promise<void>;
}

/** Chooses a language as another tab would, which works on any screen and under any dialog. null takes the choice back. */
async function chooseLanguage(page: Page, stored: string | null, shown: string): Promise<void> {
  await page.evaluate((value) => {
    const key = "spades.language";
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    dispatchEvent(new StorageEvent("storage", { key }));
  }, stored);
  await page.locator(`html[lang=${shown}]`).waitFor({ state: "attached" });
}

async function chooseTheme(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  await page.locator(`html[data-theme=${colorScheme}]`).waitFor({ state: "attached" });
}

/**
 * Checks the screen that is up, and leaves it as it was. It must fit each size in both languages. axe reads it as it
 * is, and again at 320 px in the other language and the other theme. With SHOTS set to a folder, it saves pictures.
 */
export function expectSound(page: Page, name: string, { sizes = [], also }: Options = {}): Promise<void> {
  const own = page.viewportSize() ?? narrowest;
  const between = sizes.filter((size) => ![own, narrowest].some((end) => sameSize(end, size)));
  const windows = sameSize(own, narrowest) ? [own, ...between] : [own, ...between, narrowest];

  /** Goes through the windows, from the one that the page has. */
  async function tour(order: ViewportSize[], language: string) {
    for (const [i, size] of order.entries()) {
      if (i > 0) await page.setViewportSize(size);
      const where = `${name}-${language}-${size.width}x${size.height}`;
      await also?.(where);
      await shoot(page, where);
      await expectNoOverflow(page, where);
      if (i === 0) await expectAccessible(page, where);
    }
  }

  return test.step(name, async () => {
    await expect(page.locator(".waiting[role=status]")).toHaveCount(0);
    await wholeScreen(page);
    const { language, dark, stored } = await page.evaluate(() => ({
      language: document.documentElement.lang,
      dark: document.documentElement.dataset.theme === "dark",
      stored: localStorage.getItem("spades.language"),
    }));
    const other = language === "en" ? "ru" : "en";
    await tour(windows, language);
    await Promise.all([chooseLanguage(page, JSON.stringify(other), other), chooseTheme(page, dark ? "light" : "dark")]);
    await tour([...windows].reverse(), other);
    await Promise.all([chooseLanguage(page, stored, language), chooseTheme(page, dark ? "dark" : "light")]);
  });
}

const sameSize = (a: ViewportSize, b: ViewportSize) => a.width === b.width && a.height === b.height;

async function shoot(page: Page, where: string) {
  if (!process.env.SHOTS) return;
  const fullPage = (await page.locator("dialog[open], .play").count()) === 0;
  await page.screenshot({ path: join(process.env.SHOTS, `${where}.png`), fullPage });
}
