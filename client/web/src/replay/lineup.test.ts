import { expect, test } from "vitest";
import { me } from "../identity/me";
import type { Me, Replay } from "../protocol";
import { seatingIn } from "./lineup";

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
