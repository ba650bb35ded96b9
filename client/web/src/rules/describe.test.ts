import { expect, test } from "vitest";
import type { Rules } from "../protocol";
import { showLanguage } from "../text";
import { differences, duration } from "./describe";

const classic: Rules = {
  ...{ preset: "classic", target: 500, losingScore: null, maxDeals: 100, partners: true },
  ...{ nilValue: 100, nilTricksCount: false, blindNil: "off", nilPass: 0, blindNilPass: 0 },
  ...{ bagLimit: 10, bagPenalty: 100, minContract: 0, tenFor200: false, boston: "off" },
  ...{ spadesLead: "broken", deck: "standard", bidding: "free" },
  ...{ firstDeal: "bid", blindContract: 0, blindLoss: "single", setsToLose: 0, setsInARow: false, bagValue: 1 },
};

const otherwise: Omit<Rules, "preset" | "blindLoss" | "setsInARow"> = {
  ...{ target: 250, losingScore: -200, maxDeals: 8, partners: false },
  ...{ nilValue: 50, nilTricksCount: true, blindNil: "behind", nilPass: 1, blindNilPass: 2 },
  ...{ bagLimit: 5, bagPenalty: 50, minContract: 4, tenFor200: true, boston: "win" },
  ...{ spadesLead: "any", deck: "jokers", bidding: "whiz" },
  ...{ firstDeal: "bidsItself", blindContract: 7, setsToLose: 3, bagValue: -10 },
};

test("each changed rule gets one sentence of its own, and classic gets none", () => {
  expect(differences(classic, classic)).toEqual([]);
  const told = Object.entries(otherwise).flatMap(([key, value]) => differences({ ...classic, [key]: value }, classic));
  expect(new Set(told).size).toBe(Object.keys(otherwise).length);
  expect(told.join()).not.toMatch(/[{}]|differs\./);
});

test("the bag limit and its penalty share a sentence", () => {
  expect(differences({ ...classic, target: 250, bagLimit: 5, bagPenalty: 50 }, classic)).toEqual([
    "The match is played to 250 points.",
    "Every 5 bags cost 50 points.",
  ]);
});

test("a rule that refines another is told in its sentence, and not at all without it", () => {
  const refined: Rules = { ...classic, blindLoss: "double", setsInARow: true };
  expect(differences(refined, classic)).toEqual([]);
  expect(differences({ ...refined, blindContract: 6, setsToLose: 2 }, classic)).toEqual([
    "A team 100 or more behind may go blind: it bids 6 or more before looking, and wins or loses double.",
    "A team loses the match after 2 sets (failed bids) in a row.",
  ]);
});

test("a clock is told in its largest whole unit", async () => {
  expect([30, 90, 120, 86_400].map(duration)).toEqual(["30 seconds", "90 seconds", "2 minutes", "1 day"]);
  await showLanguage("ru");
  expect(duration(120)).toBe("2 минуты");
});
