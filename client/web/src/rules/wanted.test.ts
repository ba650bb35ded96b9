import { expect, test } from "vitest";
import type { RuleBook, Rules } from "../protocol";
import { savedSets, takeBook, wantedRules, wantRules } from "./wanted";

const rulesOf = (preset: string) => ({ preset }) as Rules;
const played = (preset: string) => async (): Promise<RuleBook> => ({ last: rulesOf(preset), sets: [] });

test("a choice on this device stands until the player has played other rules elsewhere", async () => {
  await takeBook(played("family"));
  expect(wantedRules().preset).toBe("family");
  wantRules({ preset: "solo" });
  await takeBook(played("family"));
  expect(wantedRules().preset).toBe("solo");
  await takeBook(played("whiz"));
  expect(wantedRules().preset).toBe("whiz");
});

test("an answer does not undo a choice that was made while it was on its way", async () => {
  const asking = takeBook(played("mirror"));
  wantRules({ preset: "jokers" });
  await asking;
  expect(wantedRules().preset).toBe("jokers");
});

test("a set that is being saved is not lost to a read that would overtake it, or to one that fails", async () => {
  let stored: RuleBook = { last: null, sets: [] };
  const saving = takeBook(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    stored = { last: null, sets: [{ name: "Ours", rules: rulesOf("family") }] };
    return stored;
  });
  await Promise.allSettled([
    saving,
    takeBook(() => Promise.reject(new Error("offline"))),
    takeBook(async () => stored),
  ]);
  expect(savedSets().map(({ name }) => name)).toEqual(["Ours"]);
});
