import type { Rules } from "../protocol";
import { lookUp, t } from "../text";
import type { RuleKey } from "./settle";

export const groups = ["first", "nil", "bids", "bags", "end"] as const;

/** A rule is picked from a list of values, typed as a number within a range, or else is a switch. */
interface Control<Value> {
  group: (typeof groups)[number];
  values?: Value[];
  range?: [min: number, max: number];
}

const steps = (from: number, to: number, by = 1) =>
  Array.from({ length: (to - from) / by + 1 }, (_, i) => from + i * by);

/** How each rule is set, with those that people change most at the top. A new rule must be given its place here. */
export const controls: { [Key in RuleKey]: Control<Rules[Key]> } = {
  deck: { group: "first", values: ["standard", "jokers", "jokersDeuceAce", "jokersDeuces"] },
  target: { group: "first", range: [100, 2000] },
  partners: { group: "first" },
  nilValue: { group: "nil", values: [100, 50, 0] },
  blindNil: { group: "nil", values: ["off", "always", "behind"] },
  nilTricksCount: { group: "nil" },
  nilPass: { group: "nil", values: steps(0, 4) },
  blindNilPass: { group: "nil", values: steps(0, 4) },
  minContract: { group: "bids", values: steps(0, 4) },
  tenFor200: { group: "bids" },
  bidding: { group: "bids", values: ["free", "team", "whiz", "mirror", "suicide"] },
  firstDeal: { group: "bids", values: ["bid", "bidsItself"] },
  blindContract: { group: "bids", values: [0, 6, 7] },
  blindLoss: { group: "bids", values: ["single", "double"] },
  bagValue: { group: "bags", values: [1, 0, -1, -10] },
  bagLimit: { group: "bags", values: [0, ...steps(5, 10)] },
  bagPenalty: { group: "bags", values: steps(50, 100, 10) },
  spadesLead: { group: "bags", values: ["broken", "played", "any"] },
  setsToLose: { group: "end", values: [0, 2, 3] },
  setsInARow: { group: "end" },
  boston: { group: "end", values: ["off", "bonus", "win"] },
  losingScore: { group: "end", values: [null, ...steps(-100, -1000, -50)] },
  maxDeals: { group: "end", range: [1, 100] },
};

/** Names a rule's value as its control shows it. */
export function valueName(key: RuleKey, value: Rules[RuleKey]): string {
  if (typeof value === "boolean") return t(value ? "rules.switchedOn" : "rules.switchedOff");
  return lookUp(`rule.${key}.${value}`) ?? (value ? String(value).replace("-", "−") : t("rules.none"));
}
