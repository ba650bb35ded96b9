import { expect, test } from "vitest";
import type { Review } from "../protocol";
import { mistakesIn } from "./mistakes";

test("a mistake keeps its number, whichever other decisions a review lists", () => {
  const wrong = (play: number, made = {}) => ({ play, made, mistake: true });
  const movesOf = (...decisions: object[]) => mistakesIn([{ decisions } as Review]).map(({ move }) => move);
  expect(movesOf(wrong(0, { bid: 0 }), wrong(0, { pass: ["2C"] }), wrong(4), wrong(49))).toEqual([1, 2, 3, 15]);
  expect(movesOf(wrong(49))).toEqual([15]);
});
