import { expect, test } from "vitest";
import { scenes } from "../../e2e/play-scenes";
import type { View } from "../protocol";
import { eventsBetween } from "./events";

const { playing, bidding, scored, finished } = scenes;

const between = (before: View | null, now: View) =>
  eventsBetween(before, now).map((event) => ("card" in event ? event.card : event.kind));

test("a view that comes again, as after a reconnect, brings nothing", () => {
  for (const view of Object.values<View>(scenes)) expect(between(view, structuredClone(view))).toEqual([]);
});

test("several moves in one view are told once each, in order", () => {
  const now: View = {
    ...playing,
    lastTrick: { cards: [...playing.trick, { seat: "S", card: "2H" }], winner: "N" },
    tricks: { ...playing.tricks, N: 1 },
    nils: [{ seat: "N", failed: true }],
    trick: [{ seat: "N", card: "4D" }],
    turn: { id: 9, seat: "E", msLeft: null },
  };
  expect(between(playing, now)).toEqual(["2H", "trick", "nilFailed", "4D", "turn"]);
});

test("after a sleep, the score that was missed comes before the new deal", () => {
  expect(between(playing, { ...bidding, seats: playing.seats, deal: 2, sheet: scored.sheet })).toEqual([
    ...["scored", "dealt", "shown"],
    ...["bid", "bid", "bid", "turn"],
  ]);
});

test("a first view tells the trick in play, but no trick or score of the past", () => {
  expect(between(null, { ...playing, sheet: scored.sheet }).slice(-4)).toEqual(["9H", "3H", "QH", "turn"]);
  expect(between(null, finished)).toEqual(["finished"]);
});
