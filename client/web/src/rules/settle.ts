import type { Condition, Rules } from "../protocol";

export type RuleKey = Exclude<keyof Rules, "preset">;

export interface Settled {
  rules: Rules;
  /** The other rules that had to change. */
  gaveWay: RuleKey[];
}

/** Changes one rule, and then each other that clashes with it. The server says what clashes, and how it gives way. */
export function settle<Key extends RuleKey>(from: Rules, key: Key, value: Rules[Key], clashes: Condition[][]): Settled {
  let rules = { ...from, [key]: value };
  const gaveWay: RuleKey[] = [];
  const holds = (condition: Condition) => condition.values.includes(rules[condition.key as RuleKey]);
  // No rule changes twice, so this ends. Were a clash left, the server would refuse it.
  const mayGiveWay = (condition: Condition) => ![key, ...gaveWay].includes(condition.key as RuleKey);
  for (;;) {
    const next = clashes.flatMap((pair) => (pair.every(holds) ? pair : [])).find(mayGiveWay);
    if (!next) return { rules, gaveWay };
    rules = { ...rules, [next.key]: next.otherwise };
    gaveWay.push(next.key as RuleKey);
  }
}
