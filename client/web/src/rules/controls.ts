import type { Rules } from "../protocol";
import { lookUp, t } from "../text";
import type { RuleKey } from "./settle";

/** The groups that are folded away, below the questions that families differ on. */
export const laterGroups = ["bids", "nil", "play", "end"] as const;

export type Group = "first" | (typeof laterGroups)[number];

/** A rule is picked from a list of values, typed as a number within a range, or else is a switch. */
interface Control<Value> {
  group: Group;
  values?: Value[];
  range?: [min: number, max: number];
  /** Without it, the rule always applies. */
  applies?(rules: Rules): boolean;
}

const steps = (from: number, to: number, by = 1) =>
  Array.from({ length: (to - from) / by + 1 }, (_, i) => from + i * by);

const inTeams = (rules: Rules) => rules.partners;
const oneBid = (rules: Rules) => rules.bidding === "team";
const bidsSpadesHeld = (rules: Rules) => rules.bidding === "whiz" || rules.bidding === "mirror";
const nilHasPartner = (rules: Rules) => rules.nilValue > 0 && rules.partners;

/** How each rule is set, in the order of the form. A new rule must be given its place here. */
export const controls: { [Key in RuleKey]: Control<Rules[Key]> } = {
  deck: { group: "first", values: ["standard", "jokers", "jokersDeuceAce", "jokersDeuces"] },
  bidding: { group: "first", values: ["free", "team", "whiz", "mirror", "suicide"] },
  firstDeal: { group: "first", values: ["bid", "bidsItself"] },
  blindContract: { group: "first", values: [0, 6, 7], applies: oneBid },
  blindLoss: { group: "first", values: ["single", "double"], applies: (rules) => rules.blindContract > 0 },
  blindNil: {
    group: "first",
    values: ["off", "always", "behind"],
    applies: (rules) => rules.nilValue > 0 && !bidsSpadesHeld(rules),
  },
  setsToLose: { group: "first", values: [0, 2, 3], applies: inTeams },
  setsInARow: { group: "first", applies: (rules) => rules.setsToLose > 0 },
  bagValue: { group: "first", values: [1, 0, -1, -10] },
  bagLimit: { group: "first", values: [0, ...steps(5, 10)] },
  bagPenalty: { group: "first", values: steps(50, 100, 10), applies: (rules) => rules.bagLimit > 0 },
  target: { group: "first", range: [100, 2000] },
  minContract: { group: "bids", values: steps(0, 4), applies: (rules) => inTeams(rules) && !bidsSpadesHeld(rules) },
  tenFor200: { group: "bids" },
  nilValue: { group: "nil", values: [100, 50, 0], applies: (rules) => !oneBid(rules) },
  nilTricksCount: { group: "nil", applies: nilHasPartner },
  nilPass: { group: "nil", values: steps(0, 4), applies: nilHasPartner },
  blindNilPass: { group: "nil", values: steps(0, 4), applies: (rules) => inTeams(rules) && rules.blindNil !== "off" },
  partners: { group: "play" },
  spadesLead: { group: "play", values: ["broken", "played", "any"] },
  boston: { group: "end", values: ["off", "bonus", "win"] },
  losingScore: { group: "end", values: [null, ...steps(-100, -1000, -50)] },
  maxDeals: { group: "end", range: [1, 100] },
};

/** Returns the rules that make a difference beside the others, in the order of the form. */
export const applying = (rules: Rules): RuleKey[] =>
  (Object.keys(controls) as RuleKey[]).filter((key) => controls[key].applies?.(rules) ?? true);

/** Names a rule's value as its control shows it. */
export function valueName(key: RuleKey, value: Rules[RuleKey]): string {
  if (typeof value === "boolean") return t(value ? "rules.switchedOn" : "rules.switchedOff");
  return lookUp(`rule.${key}.${value}`) ?? (value ? String(value).replace("-", "−") : t("rules.none"));
}

/** Explains a rule. Where each value is a game of its own, it explains the one that is chosen. */
export function about(key: RuleKey, rules: Rules): string {
  if (key === "deck") return t(`differs.${rules.deck}`);
  if (key === "bidding") return t(`differs.${rules.bidding}`);
  return t(`about.${key}`);
}
