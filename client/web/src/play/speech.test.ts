import { expect, test } from "vitest";
import { each, scenes } from "../../e2e/play-scenes";
import type { Occupant } from "../protocol";
import { showLanguage } from "../text";
import { dealTitle, sentence } from "./speech";

const { playing, scored } = scenes;

test("a match with a set number of deals counts toward it", () => {
  expect(dealTitle(playing)).toBe("Deal 1");
  expect(dealTitle({ ...playing, rules: { ...playing.rules, maxDeals: 4 } })).toBe("Deal 1 of 4");
});

test("the spoken log tells namesakes apart, and names a bot in the reader's language", async () => {
  const sam = (player: string) => ({ name: "Sam", player, bot: null, online: true, away: false });
  const maple = { name: "Maple", player: null, bot: "easy", online: true, away: false } as const;
  const view = { ...playing, seats: each<Occupant | null>(sam("partner"), sam("opponent"), playing.seats.S, maple) };
  const said = (seat: "N" | "E" | "W") => sentence({ kind: "played", seat, card: "AS" }, view);
  expect(said("N")).not.toBe(said("E"));
  await showLanguage("ru");
  expect(said("W")).toBe("Клён: туз пик.");
  await showLanguage("en");
});

test("a scored deal is read out with its bids, and says who was set", () => {
  const [deal] = scored.sheet;
  expect(deal && sentence({ kind: "scored", deal }, scored)).toContain(
    "Them: Bid 8, took 6. That is a set. −80 this deal",
  );
});
