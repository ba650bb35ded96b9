import type { Rules, Seat } from "../protocol";
import { site } from "../site";
import { lookUp, t } from "../text";

export const seats: readonly Seat[] = ["N", "E", "S", "W"];
export const botLevels = ["easy", "normal", "strong"] as const;
export const paces = ["calm", "brisk", "instant"] as const;

export const presetName = (preset: string) => lookUp(`preset.${preset}`) ?? preset;

export const presetOptions = () =>
  (site.value?.presets ?? [{ preset: "classic" }]).map(({ preset }) => [preset, presetName(preset)] as const);

export const presetRules = (name: string) => site.value?.presets.find(({ preset }) => preset === name);

export const sameRules = (a: Rules, b: Rules) => (Object.keys(a) as (keyof Rules)[]).every((key) => a[key] === b[key]);

/** Tells whether the rules are their preset's, with nothing changed. */
export const isPlainPreset = (rules: Rules) => sameRules(presetRules(rules.preset) ?? rules, rules);

/** Names a table's rules in a few words. */
export function rulesName(rules: Rules): string {
  const preset = presetName(rules.preset);
  return isPlainPreset(rules) ? preset : t("preset.changed", { preset });
}
