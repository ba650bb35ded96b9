import { expect, test } from "vitest";
import type { Duplicate, DuplicateResult } from "../protocol";
import { dayBefore, shareText } from "./words";

const resultOf = (...points: number[]) => ({
  points: points.reduce((sum, some) => sum + some),
  deals: points.map((some) => ({ bid: 4, tricks: 5, points: some })),
});

test("the text to share has the lead, and of each deal only whether par was beaten", () => {
  const duplicate = { day: null, marks: [{ level: "strong", ...resultOf(10, 20, 30) }] } as Duplicate;
  const you = resultOf(71, 20, -112) as DuplicateResult;
  expect(shareText(duplicate, you, "LINK")).toBe("Spades · Duplicate\n−21 · 81 below par\n🟩⬜🟥\nLINK");
  expect(shareText({ ...duplicate, marks: [] }, { ...you, late: true }, "LINK")).toBe(
    "Spades · Duplicate\n−21 · late\nLINK",
  );
});

test("earlier days cross the ends of months and years", () => {
  expect([dayBefore("2027-01-02", 3), dayBefore("2028-03-01", 1)]).toEqual(["2026-12-30", "2028-02-29"]);
});
