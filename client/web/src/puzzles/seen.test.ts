import { expect, test } from "vitest";
import { voidsOf } from "./seen";

test("a seat is out of a suit that it did not follow, and a joker follows spades", () => {
  const plays = (text: string) => text.split(" ").map((play) => ({ seat: play[0], card: play.slice(2) }));
  const seen = {
    trumps: ["BJ", "AS", "3S"],
    earlier: [{ cards: plays("N:AS E:BJ S:3S W:2H") }],
    trick: plays("E:5D S:4C"),
  };
  expect((["N", "E", "S", "W"] as const).map((seat) => voidsOf(seen as never, seat))).toEqual([[], [], ["D"], ["S"]]);
});
