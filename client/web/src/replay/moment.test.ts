import { expect, test } from "vitest";
import type { ReplayDeal } from "../protocol";
import { momentOf, within } from "./moment";

const plays = (text: string) => text.split(" ").map((play) => ({ seat: play[0], card: play.slice(2) }));
const deal = {
  hands: { N: ["2C", "AS"], E: ["3C", "3H"], S: ["4C", "2H"], W: ["5C", "5H"] },
  passes: [
    { seat: "N", to: "S", cards: ["AS"] },
    { seat: "S", to: "N", cards: ["2H"] },
  ],
  tricks: [
    { cards: plays("N:2C E:3C S:4C W:5C"), winner: "W" },
    { cards: plays("W:5H N:2H E:3H S:AS"), winner: "S" },
  ],
} as ReplayDeal;

test("step 0 is the deal as dealt", () => {
  expect(momentOf(deal, 0)).toEqual({ hands: deal.hands, trick: [], taken: { N: 0, E: 0, S: 0, W: 0 } });
});

test("a fourth card shows the whole trick and its winner, with the passed cards in their new hands", () => {
  expect(momentOf(deal, 4)).toEqual({
    hands: { N: ["2H"], E: ["3H"], S: ["AS"], W: ["5H"] },
    trick: deal.tricks[0]?.cards,
    winner: "W",
    taken: { N: 0, E: 0, S: 0, W: 1 },
  });
  expect(momentOf(deal, 5)).toMatchObject({ trick: plays("W:5H"), winner: undefined });
});

test("a mangled link still opens a step that exists", () => {
  expect([null, "x", "-3", "7.9", "1e9", "Infinity"].map((text) => within(text, 1, 52))).toEqual([1, 1, 1, 7, 52, 52]);
});
