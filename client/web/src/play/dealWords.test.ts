import { afterEach, expect, test } from "vitest";
import { each } from "../../e2e/play-scenes";
import type { Line, ScoredDeal, Side } from "../protocol";
import { showLanguage } from "../text";
import { bidAndTaken, dealNotes } from "./dealWords";
import type { Seating } from "./seats";

const seating: Seating = {
  sides: each<Side>("NS", "EW", "NS", "EW"),
  you: "S",
  names: each("Ben", "Ivy", "Ann", "Max"),
};

const line = (more: Partial<Line>): Line => ({
  side: "NS",
  contract: 5,
  tricks: 7,
  contractPoints: 50,
  nilPoints: each(0, 0, 0, 0),
  newBags: 2,
  penalty: 0,
  bostonPoints: 0,
  points: 52,
  score: 52,
  bags: 2,
  ...more,
});

/** North took two tricks and South five. */
const deal = (more: Partial<Line>): ScoredDeal => ({
  bids: each({ tricks: 0 }, { tricks: 3 }, { tricks: 5 }, { tricks: 3 }),
  tricks: each(2, 3, 5, 3),
  lines: [line(more)],
});

afterEach(() => showLanguage("en"));

test("a bid is told against the tricks taken", () => {
  expect(bidAndTaken(line({}))).toBe("Bid 5, took 7");
});

test("an ordinary deal needs no note", () => {
  expect(dealNotes(seating, [deal({})], 1)).toEqual([]);
});

test("a nil says whose it was, and what became of its tricks", () => {
  const nilPoints = each(-100, 0, 0, 0);
  const notes = (more: Partial<Line>, you = seating.you) => dealNotes({ ...seating, you }, [deal(more)], 1);
  expect(notes({ nilPoints, tricks: 5 })).toEqual(["Ben’s nil failed. Its 2 tricks count as bags."]);
  expect(notes({ nilPoints, tricks: 7 }, "N")).toEqual(["Your nil failed. Its 2 tricks count toward the team’s bid."]);
  expect(notes({ nilPoints: each(100, 0, 0, 0) })).toEqual(["Ben made nil."]);
});

test("a penalty says which bags it was for, and how many are left", async () => {
  const sheet = [deal({ bags: 9 }), deal({ newBags: 3, penalty: -100, bags: 2 })];
  expect(dealNotes(seating, sheet, 2)).toEqual([
    "Us: bags rose from 9 to 12, so 10 of them cost 100 points, leaving 2.",
  ]);
  await showLanguage("ru");
  expect(dealNotes(seating, sheet, 2)).toEqual(["Мы: мешков было 9, стало 12; за 10 штраф 100, остаётся 2."]);
});

test("two penalties in one deal are for twenty bags", () => {
  const sheet = [deal({ bags: 9 }), deal({ newBags: 11, penalty: -200, bags: 0 })];
  expect(dealNotes(seating, sheet, 2)[0]).toContain("20 of them cost 200 points");
});
