import { useEffect } from "preact/hooks";
import { api } from "../api";
import { me } from "../identity/me";
import type { RuleSet, Rules } from "../protocol";
import { presetName, presetRules, rulesName, sameRules } from "./names";
import { type SomeRules, savedSets, takeBook } from "./wanted";

/** Fills in the preset's values. It gives undefined until the server has said what they are. */
export function wholeRules(rules: SomeRules): Rules | undefined {
  const preset = presetRules(rules.preset);
  return preset && { ...preset, ...rules };
}

/** Returns the player's saved sets that are just these rules. */
export const setsOf = (rules: Rules): RuleSet[] => savedSets().filter((set) => sameRules(set.rules, rules));

/** Names rules as this player knows them: by their own name for them, if they have one. */
export function ownRulesName(some: SomeRules): string {
  const rules = wholeRules(some);
  return rules ? (setsOf(rules)[0]?.name ?? rulesName(rules)) : presetName(some.preset);
}

/** Catches up with what the player has played or saved elsewhere. If that fails, what this device knows stands. */
export function useFreshRules(): void {
  const player = me.value?.player.id;
  useEffect(() => {
    if (player) takeBook(() => api.ruleBook()).catch(() => {});
  }, [player]);
}
