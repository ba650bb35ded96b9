import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../protocol";
import { site } from "../site";
import { listOf, t } from "../text";
import { Select, Switch } from "../ui/fields";
import { NumberField } from "../ui/NumberField";
import { changeRule } from "./change";
import { about, applying, controls, type Group, laterGroups, valueName } from "./controls";
import { Fold } from "./Fold";
import { sameRules } from "./names";
import type { RuleKey, Settled } from "./settle";

interface Props {
  rules: Rules;
  teamsOnly?: boolean;
  onChange(rules: Rules): void;
}

/** A control for every house rule that applies. A change that clashes with other rules changes those too, and says so. */
export function HouseRules({ rules, teamsOnly, onChange }: Props) {
  const [last, setLast] = useState<(Settled & { key: RuleKey }) | null>(null);
  function change(key: RuleKey, value: Rules[RuleKey]) {
    const settled = changeRule(rules, key, value, site.value ?? { presets: [], clashes: [] });
    setLast({ ...settled, key });
    onChange(settled.rules);
  }
  const gaveWayTo = (key: RuleKey) => (last?.key === key && sameRules(last.rules, rules) ? last.gaveWay : []);
  const offered = applying(rules).filter((key) => !(teamsOnly && key === "partners"));
  const keysOf = (group: Group) => offered.filter((key) => controls[key].group === group);
  const row = (key: RuleKey) => (
    <div key={key} class={`rule-${key}`}>
      <RuleControl rule={key} rules={rules} onChange={(value) => change(key, value)} />
      <AlsoChanged rules={rules} keys={gaveWayTo(key)} />
    </div>
  );
  return (
    <div class="house-rules stack">
      {keysOf("first").map(row)}
      <Fold title={t("setup.moreRules")}>
        <div class="stack">
          {laterGroups
            .filter((group) => keysOf(group).length > 0)
            .map((group) => (
              <Fragment key={group}>
                <h3>{t(`rules.group.${group}`)}</h3>
                {keysOf(group).map(row)}
              </Fragment>
            ))}
        </div>
      </Fold>
    </div>
  );
}

interface ControlProps {
  rule: RuleKey;
  rules: Rules;
  onChange(value: Rules[RuleKey]): void;
}

function RuleControl({ rule, rules, onChange }: ControlProps) {
  const { values = [], range } = controls[rule];
  const value = rules[rule];
  const field = { label: t(`rule.${rule}`), hint: about(rule, rules), onChange };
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
