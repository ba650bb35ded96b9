import { expect, test } from "./harness";

test("How to play explains each word where it first uses it, and its sums are right", async ({ page }) => {
  await page.goto("learn");
  const paragraphs = page.locator(".how-to-play > p");
  for (const [word, meaning] of [
    [/\blead/, "this is called leading"],
    [/clockwise/, "These four cards are a trick"],
    [/follow suit/, "the same suit as the one led"],
    [/\bcut/, "is called cutting"],
    [/\bset\b/, "A team that takes fewer is set"],
    [/\bbags?\b/, "is called a bag"],
    [/\bnil\b/, "is called nil"],
    [/\bbooks?\b/, "a trick is called a book"],
    [/\bboard\b/, "is called board"],
  ] as const) {
    await expect(paragraphs.filter({ hasText: word }).first()).toContainText(meaning);
  }

  const sums = await page.locator(".worked-sum").allTextContents();
  expect(sums).toHaveLength(9);
  for (const sum of sums) {
    const [terms = "", total] = sum.replace(/[ ()]/g, "").replaceAll("−", "-").split("=");
    const product = (term: string) => term.split("×").reduce((all, factor) => all * Number(factor), 1);
    expect(
      terms.split(/(?<=\d)(?=[+-])/).reduce((all, term) => all + product(term), 0),
      sum,
    ).toBe(Number(total));
  }
});
