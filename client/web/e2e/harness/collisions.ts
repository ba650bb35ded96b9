import { expect, type Page } from "@playwright/test";

export const tableParts =
  ".scores, .play-tools, .corner, .plate, .plate-badges, .lying[data-card], .last-trick, .own-button, .talk, .prompt > *, .dock, .hand";

/** Lists the parts of the table that lie on each other or off the screen, and the cards that a finger would miss. */
export function collisions(page: Page, selectors = tableParts): Promise<string[]> {
  return page.evaluate(async (selectors) => {
    // The hand learns of a new window size with the next frame.
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const shown = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const parts = shown(selectors);
    const found: string[] = [];
    for (const [i, part] of parts.entries()) {
      const a = part.getBoundingClientRect();
      if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
        found.push(`${part.className} is off screen`);
      if (part.matches(".dock") && part.scrollHeight > part.clientHeight + 1) found.push(`${part.className} scrolls`);
      for (const other of parts.slice(i + 1)) {
        const b = other.getBoundingClientRect();
        const shared = Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
        const ownBadges = part.matches(".plate") && part.nextElementSibling === other;
        if (shared > 1 && !ownBadges) found.push(`${part.className} lies on ${other.className || other.textContent}`);
      }
    }
    for (const card of shown(".hand button")) {
      const rank = card.querySelector(".rank, .joker-word");
      for (const index of rank?.matches(".rank") ? [rank, rank.nextElementSibling] : [rank]) {
        const { x = 0, y = 0, width = 0, height = 0 } = index?.getBoundingClientRect() ?? {};
        if (!card.contains(document.elementFromPoint(x + width * 0.9, y + height * 0.8)))
          found.push(`${card.ariaLabel} is covered`);
      }
    }
    return found;
  }, selectors);
}

/** The check for expectSound to make at a table. */
export const noCollisions =
  (page: Page, selectors = tableParts) =>
  async (where: string) =>
    expect.soft(await collisions(page, selectors), where).toEqual([]);
