import { expect, test } from "vitest";
import type { Rules } from "../protocol";
import { showLanguage } from "../text";
import { differences, duration } from "./describe";

const classic: Rules = {
  ...{ preset: "classic", target: 500, losingScore: null, maxDeals: 100, partners: true },
  ...{ nilValue: 100, nilTricksCount: false, blindNil: "off", nilPass: 0, blindNilPass: 0 },
  ...{ bagLimit: 10, bagPenalty: 100, minContract: 0, tenFor200: false, boston: "off" },
  ...{ spadesLead: "broken", deck: "standard", bidding: "free" },
};

const otherwise: Omit<Rules, "preset"> = {
  ...{ target: 250, losingScore: -200, maxDeals: 8, partners: false },
  ...{ nilValue: 50, nilTricksCount: true, blindNil: "behind", nilPass: 1, blindNilPass: 2 },
  ...{ bagLimit: 5, bagPenalty: 50, minContract: 4, tenFor200: true, boston: "win" },
  ...{ spadesLead: "any", deck: "jokers", bidding: "whiz" },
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

test("a clock is told in its largest whole unit", async () => {
  expect([30, 90, 120, 86_400].map(duration)).toEqual(["30 seconds", "90 seconds", "2 minutes", "1 day"]);
  await showLanguage("ru");
  expect(duration(120)).toBe("2 минуты");
});
