import type { Rules, Site } from "../protocol";
import { applying, controls } from "./controls";
import { type RuleKey, type Settled, settle } from "./settle";

/**
 * Changes one rule in the form, and puts clashes right. A rule that goes out of sight, or comes back, takes
 * its preset's value where it can: nothing unseen is left changed, and trying team bidding does not cost you nil.
 */
export function changeRule(
  from: Rules,
  key: RuleKey,
  value: Rules[RuleKey],
  site: Pick<Site, "presets" | "clashes">,
): Settled {
  const settled = settle(from, key, value, site.clashes);
  const preset = site.presets.find((one) => one.preset === from.preset) ?? settled.rules;
  const shownBefore = applying(from);
  const stayed = [key, ...applying(settled.rules).filter((other) => shownBefore.includes(other))];
  let { rules } = settled;
  for (const other of Object.keys(controls) as RuleKey[]) {
    if (stayed.includes(other)) continue;
    const restored = settle(rules, other, preset[other], site.clashes);
    if (restored.gaveWay.length === 0) rules = restored.rules;
  }
  return { rules, gaveWay: settled.gaveWay };
}
