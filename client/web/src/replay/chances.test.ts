import { expect, test } from "vitest";
import type { Seating } from "../play/seats";
import type { ReplayDeal } from "../protocol";
import { momentAt, nearestMoment, placeOfMoment, trickText } from "./chances";
import { figureOf } from "./mistakes";

const dealOf = (deal: number) => Array.from({ length: 14 }, (_, trick) => ({ deal, trick, percent: 50 }));
const chances = [{ deal: 0, trick: 0, percent: 50 }, ...dealOf(1), ...dealOf(2)];

test("the place of each moment has that moment as its last, until the next trick is whole", () => {
  for (const [index, moment] of [...chances.entries()].slice(1)) {
    const { deal, step } = placeOfMoment(moment);
    expect([momentAt(chances, deal, step), momentAt(chances, deal, step + 3)]).toEqual([index, index]);
  }
});

test("in a crowded graph a tap near a turning point is for it", () => {
  const spots = (gap: number) => chances.map((_, index) => index * gap);
  expect(nearestMoment(spots(2), [10], 30, 12)).toBe(10);
  expect(nearestMoment(spots(2), [10], 40, 12)).toBe(20);
  expect(nearestMoment(spots(20), [10], 211, 12)).toBe(11);
});

test("a figure weighs each marked move alike, and no move gives none", () => {
  const marks = [
    { sum: 100, count: 1 },
    { sum: 0, count: 0 },
    { sum: 180, count: 3 },
  ];
  expect([figureOf(marks), figureOf(marks.slice(1, 2))]).toEqual([70, undefined]);
});

test("a nil fails with its first trick only", () => {
  const seating = { you: "S", names: { E: "Maple" } } as Seating;
  const lines = [{ nilPoints: { N: 0, E: -100, S: 0, W: 0 } }];
  const deal = { tricks: [{ winner: "S" }, { winner: "E" }, { winner: "E" }], score: { lines } } as ReplayDeal;
  expect(
    dealOf(1)
      .slice(0, 4)
      .map((moment) => trickText(seating, deal, moment)),
  ).toEqual(["", "You take the trick.", "Maple’s nil failed.", "Maple takes the trick."]);
});
