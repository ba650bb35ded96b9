import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../protocol";
import { site } from "../site";
import { listOf, t } from "../text";
import { Select, Switch } from "../ui/fields";
import { NumberField } from "../ui/NumberField";
import { controls, groups, valueName } from "./controls";
import { sameRules } from "./names";
import { type RuleKey, type Settled, settle } from "./settle";

/** A control for every house rule. A change that clashes with other rules changes those too, and says so. */
export function HouseRules({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const [last, setLast] = useState<(Settled & { key: RuleKey }) | null>(null);
  function change(key: RuleKey, value: Rules[RuleKey]) {
    const settled = settle(rules, key, value, site.value?.clashes ?? []);
    setLast({ ...settled, key });
    onChange(settled.rules);
  }
  const gaveWayTo = (key: RuleKey) => (last?.key === key && sameRules(last.rules, rules) ? last.gaveWay : []);
  const keys = Object.keys(controls) as RuleKey[];
  return (
    <div class="house-rules stack">
      {groups.map((group) => (
        <Fragment key={group}>
          {group !== "first" && <h3>{t(`rules.group.${group}`)}</h3>}
          {keys
            .filter((key) => controls[key].group === group)
            .map((key) => (
              <div key={key}>
                <RuleControl rule={key} value={rules[key]} onChange={(value) => change(key, value)} />
                <AlsoChanged rules={rules} keys={gaveWayTo(key)} />
              </div>
            ))}
        </Fragment>
      ))}
    </div>
  );
}

interface ControlProps {
  rule: RuleKey;
  value: Rules[RuleKey];
  onChange(value: Rules[RuleKey]): void;
}

function RuleControl({ rule, value, onChange }: ControlProps) {
  const { values = [], range } = controls[rule];
  const field = { label: t(`rule.${rule}`), hint: t(`about.${rule}`), onChange };
  if (typeof value === "boolean") return <Switch {...field} value={value} />;
  if (range) return <NumberField {...field} value={Number(value)} min={range[0]} max={range[1]} />;
  // A program may have set a value that is not on the list.
  const all = [...new Set([...values, value])];
  return <Select {...field} value={value} options={all.map((one) => [one, valueName(rule, one)])} />;
}

function AlsoChanged({ rules, keys }: { rules: Rules; keys: RuleKey[] }) {
  const changes = keys.map((key) =>
    t("rules.changedTo", { rule: t(`rule.${key}`), value: valueName(key, rules[key]) }),
  );
  return (
    <div aria-live="polite">
      {keys.length > 0 && <p class="rule-note">{t("rules.alsoChanged", { changes: listOf(changes) })}</p>}
    </div>
  );
}
