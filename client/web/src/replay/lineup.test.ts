import { expect, test } from "vitest";
import { me } from "../identity/me";
import type { Me, Replay } from "../protocol";
import { playedBySelf, seatingIn } from "./lineup";

test("a deal is shown with those who played it, and is yours only if you did", () => {
  const lineup = {
    names: { N: "Ben", E: "Maple", S: "Cat", W: "Aspen" },
    players: { N: "b", E: null, S: "c", W: null },
  };
  const last = { names: { ...lineup.names, S: "Ann" }, players: { ...lineup.players, S: "a" } };
  const replay = { ...last, you: "S", deals: [{ lineup }, {}] } as Replay;
  me.value = { player: { id: "a", name: "Ann" } } as Me;
  expect(seatingIn("CODE", replay, 1)).toMatchObject({ you: null, names: { S: "Cat" } });
  expect(seatingIn("CODE", replay, 2)).toMatchObject({ you: "S", names: { S: "Ann" } });
});

test("a deal in a seat that you have since left is yours, and one that a practice copied is not", () => {
  const players = { N: null, E: null, S: null, W: "a" };
  const replay = { players, you: "W", deals: [{ lineup: { players: { ...players, S: "a", W: null } } }, {}] } as Replay;
  me.value = { player: { id: "a", name: "Ann" } } as Me;
  expect(playedBySelf("CODE", replay, 1, "S")).toBe(true);
  expect(playedBySelf("CODE", replay, 1, "W")).toBe(false);
  const practice = { players, you: "W", deals: [{}, {}], practice: { deal: 2 } } as Replay;
  expect([1, 2].map((deal) => playedBySelf("CODE", practice, deal))).toEqual([false, true]);
});
