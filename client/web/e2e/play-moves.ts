import type { Locator, Page } from "@playwright/test";

export const handOf = (page: Page) => page.locator(".hand button");
export const playable = (page: Page) => page.locator('.hand button[aria-disabled="false"]');
export const dealSheet = (page: Page) => page.locator(".dock.scored");
export const spoken = (page: Page) => page.locator(".play > [role=log] p");

export const cardsIn = (cards: Locator) => cards.evaluateAll((all) => all.map((card) => card.dataset.card ?? ""));

/** A point on the strip of a card that its neighbours leave in sight. */
export const corner = { position: { x: 14, y: 14 } };

/** Counts each page's taps. They go high and low on the cards in turn, since two on one spot are a double tap. */
const taps = new WeakMap<Page, number>();

async function playCard(page: Page, press: "click" | "tap") {
  const card = await page.waitForFunction(() => document.querySelector('.hand button[aria-disabled="false"]'));
  for (let tries = 0; tries < 120; tries++) {
    // A busy machine may take seconds to answer the first taps.
    if (tries > 10) await page.waitForTimeout(500);
    const count = (taps.get(page) ?? 0) + 1;
    const spot = await card.evaluate(
      async (button, down) => {
        await Promise.allSettled(
          button?.parentElement?.getAnimations({ subtree: true }).map((motion) => motion.finished) ?? [],
        );
        const box = button?.isConnected && button.getBoundingClientRect();
        return box && { x: box.x + 16, y: box.y + down };
      },
      count % 2 ? 12 : 42,
    );
    if (!spot) return;
    taps.set(page, count);
    await (press === "tap" ? page.touchscreen.tap(spot.x, spot.y) : page.mouse.click(spot.x, spot.y));
  }
  throw new Error(`taps did not play ${await card.evaluate((button) => button?.ariaLabel)}`);
}

export type Due = "result" | "sheet" | "look" | "bid" | "pass" | "card";

/** Waits until the page asks something of its player, and says what. */
export async function due(page: Page): Promise<Due> {
  const found = await page.waitForFunction(() => {
    const signs = {
      result: ".result",
      sheet: ".dock.scored",
      look: ".dock.blind",
      bid: ".dock.bidding",
      pass: ".dock.passing",
      card: '.hand button[aria-disabled="false"]:not([aria-pressed])',
    };
    return Object.entries(signs).find(([, selector]) => document.querySelector(selector))?.[0];
  });
  return (await found.jsonValue()) as Due;
}

/** Does whatever is due, as a player would, and says what that was. At the result it does nothing. */
export async function playTurn(page: Page, press: "click" | "tap" = "click"): Promise<Due> {
  const what = await due(page);
  if (what === "card") {
    await playCard(page, press);
  } else if (what !== "result") {
    if (what === "bid") {
      const three = page.locator('.bids input[value="3"]');
      await ((await three.count()) ? three : page.locator(".bids input").first())[press]();
    }
    const confirm = page.locator(".dock .primary");
    for (let i = 0; what === "pass" && (await confirm.isDisabled()); i++) await handOf(page).nth(i)[press](corner);
    await confirm[press]();
    if (what === "look") await handOf(page).first().waitFor();
  }
  return what;
}

/** Plays on until one of these is due, and leaves that undone. */
export async function playUntil(page: Page, goals: Due[], press: "click" | "tap" = "click"): Promise<void> {
  for (let what = await due(page); !goals.includes(what); what = await due(page)) {
    if (what === "result") throw new Error(`the match ended before ${goals.join(" or ")} was due`);
    await playTurn(page, press);
  }
}
