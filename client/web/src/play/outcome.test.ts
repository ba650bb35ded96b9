import { expect, test } from "vitest";
import { scenes } from "../../e2e/play-scenes";
import type { View } from "../protocol";
import { endingText } from "./outcome";

const { finished, soloFinished } = scenes;
const [north, south] = [finished.seats.N?.name, finished.seats.S?.name];
const conceded: View = { ...finished, ending: "conceded", conceded: "NS", winner: "EW" };

test("a match that was played out says how long it was", () => {
  expect(endingText(finished)).toBe("7 deals played");
});

test("those who conceded are told so", () => {
  expect(endingText(conceded)).toBe("Your team conceded · 7 deals played");
  expect(endingText({ ...soloFinished, ending: "conceded", conceded: "S", sheet: [] })).toBe("You conceded");
});

test("an opponent and a watcher read who conceded", () => {
  for (const you of ["E", null] as const) {
    expect(endingText({ ...conceded, you, sheet: [] })).toBe(`${north} and ${south} conceded`);
  }
  expect(endingText({ ...soloFinished, you: null, conceded: "S", sheet: [] })).toBe(`${south} conceded`);
});
