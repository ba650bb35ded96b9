import { afterEach, expect, test } from "vitest";
import { familyScenes } from "../../e2e/family-scenes";
import { each, plays, scenes } from "../../e2e/play-scenes";
import type { View } from "../protocol";
import { showLanguage } from "../text";
import { bagPoints } from "./dealWords";
import { eventsBetween } from "./events";
import { highlightOf } from "./highlight";
import { endingText } from "./outcome";
import { choiceName } from "./reasons";
import { sentence } from "./speech";
import { standingOf } from "./standing";
import { sayText } from "./talk";

const { playing, bidBlind, firstDeal, firstScored, set, boston, setOut } = familyScenes;

const told = (before: View, now: View) => eventsBetween(before, now).map(({ kind }) => kind);

afterEach(() => showLanguage("en"));

test.each([
  [3, 0, "three for sure", "три наверняка"],
  [3, 1, "three and a possible", "три и, может, ещё одна"],
  [1, 2, "one and two possibles", "одна и, может, ещё две"],
  [0, 1, "just a possible", "разве что одна"],
  [0, 3, "just three possibles", "разве что три"],
  [0, 0, "nothing here", "ни одной"],
  [13, 0, "thirteen for sure", "тринадцать наверняка"],
])("%i sure and %i possible are said as at a table", async (sure, possible, english, russian) => {
  expect(sayText({ sure, possible })).toBe(english);
  await showLanguage("ru");
  expect(sayText({ sure, possible })).toBe(russian);
});

test("a hint names a count, and going blind", () => {
  expect(choiceName({ say: { sure: 2, possible: 1 } })).toBe("say “two and a possible”");
  expect(choiceName({ blindContract: true })).toBe("go blind");
});

test("a look drops the proposal to go blind, and the count that follows is told", () => {
  const said = { ...bidBlind.said, N: { sure: 2, possible: 0 } };
  const looked: View = { ...bidBlind, mayLook: false, hand: playing.hand, blind: [], said };
  expect(told(bidBlind, looked)).toEqual(["shown", "blindDropped", "bid", "turn"]);
});

test("an undo into the trick before tells no card as played", () => {
  const undone: View = {
    ...playing,
    undos: { ...playing.undos, S: 3 },
    tricks: each(0, 0, 0, 0),
    trick: plays("N:QC E:AC"),
    lastTrick: null,
    turn: { id: 9, seat: "S", msLeft: null },
  };
  const asked = { ...playing, proposal: familyScenes.asked.proposal };
  expect(told(playing, undone)).toEqual(["undone", "turn"]);
  expect(told(asked, undone)).toEqual(["undone", "turn"]);
  expect(told(asked, playing)).toEqual(["undoLapsed"]);
});

test("both partners' plates count the team's tricks, and no bid of 0 is a nil", () => {
  for (const seat of ["E", "W"] as const) {
    expect(standingOf(playing, seat)).toEqual({ tricks: 1, bid: 5, blind: false, shared: "contract" });
  }
  expect(standingOf(firstDeal, "N")).toEqual({ tricks: 0, bid: null, blind: false, shared: "noBids" });
});

test("a deal with no bids, a blind contract and costly bags are read from the sheet", () => {
  const read = (view: View) => view.sheet.slice(-1).map((deal) => sentence({ kind: "scored", deal }, view))[0];
  expect(read(firstScored)).toContain("Us: Took 2. 20 this deal");
  expect(read(set)).toContain("Us: Bid blind 6, took 5. That is a set.");
  expect(set.sheet.at(-1)?.lines.map(bagPoints)).toEqual([0, -20]);
});

test("a deal's highlight is the rarest thing in it", () => {
  const madeNil: View = structuredClone(scenes.scored);
  for (const line of madeNil.sheet[0]?.lines.slice(0, 1) ?? []) line.nilPoints.N = 100;
  expect([firstScored, set, madeNil, boston].map(highlightOf)).toEqual([
    undefined,
    { kind: "set", side: "NS" },
    { kind: "nil", seat: "N" },
    { kind: "boston", side: "NS" },
  ]);
});

test("a match that the score did not decide says what did", () => {
  expect(endingText(setOut)).toBe("Your team was set 2 times, which loses the match · 2 deals played");
  expect(endingText({ ...setOut, you: "E" })).toContain(`${setOut.seats.S?.name} were set 2 times`);
  expect(endingText({ ...setOut, sets: { NS: 2, EW: 2 } })).toContain("Both teams were set");
  expect(endingText({ ...setOut, decidedBy: "boston" })).toContain("A Boston");
});
