import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

export const screenSizes = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];

/** Fails if axe finds anything against WCAG 2.2 AA or its own best practices. */
export async function expectAccessible(page: Page, where?: string): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, resultTypes: ["violations"] };
  // A control that is scrolled half under a sticky bar would pass for a small one, so the bars lie in the flow meanwhile.
  const bars = await page.evaluateHandle(() => {
    const sticky = [...document.querySelectorAll("div")].filter((div) => getComputedStyle(div).position === "sticky");
    for (const bar of sticky) bar.style.position = "static";
    return sticky;
  });
  const found = await page.evaluate<axe.Result[]>(`axe.run(${JSON.stringify(options)}).then((r) => r.violations)`);
  await bars.evaluate((sticky) => {
    for (const bar of sticky) bar.style.position = "";
  });
  const faults = found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(faults, where).toEqual([]);
}

/** Fails if the page or a dialog scrolls sideways, or if text spills out of its box or off the screen. */
export async function expectNoOverflow(page: Page, where = JSON.stringify(page.viewportSize())): Promise<void> {
  const spills = await page.evaluate(() => {
    const root = document.documentElement;
    const found = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
    for (const element of document.body.querySelectorAll("*")) {
      if (!(element instanceof HTMLElement) || !element.textContent.trim()) continue;
      if (!element.checkVisibility() || element.closest(".visually-hidden, select, [aria-hidden=true]")) continue;
      const style = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      const clipped = style.textOverflow === "ellipsis" || style.overflowX === "hidden" || style.overflowX === "clip";
      // The reactions float over a seat that is narrower than they are. They must still be on the screen.
      const overhung = element.querySelector(":scope > .reaction-tray") !== null;
      const spilled = !clipped && !overhung && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      const outside = style.display !== "inline" && (box.left < -1 || box.right > root.clientWidth + 1);
      if (spilled || outside)
        found.push(`${element.localName}.${element.className}: ${element.textContent.slice(0, 40)}`);
    }
    return found;
  });
  expect.soft(spills, where).toEqual([]);
}
