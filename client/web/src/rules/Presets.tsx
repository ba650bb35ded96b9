import { useRef, useState } from "preact/hooks";
import type { RuleSet, Rules } from "../protocol";
import { t } from "../text";
import { Choices, type Option } from "../ui/fields";
import { isPlainPreset, presetOptions, presetRules } from "./names";
import { setsOf } from "./saved";
import { savedSets } from "./wanted";

const unsaved = "unsaved";
const pillOf = (set: RuleSet) => `set/${set.name}`;

/** Returns each pill that stands for just these rules. */
const pillsOf = (rules: Rules) => [...setsOf(rules).map(pillOf), ...(isPlainPreset(rules) ? [rules.preset] : [])];

/** Returns the pill to light. Several may stand for the same rules, and then it is the one that was tapped. */
export function chosenPill(rules: Rules, tapped: string): string {
  const pills = pillsOf(rules);
  return pills.includes(tapped) ? tapped : (pills[0] ?? unsaved);
}

export const setAt = (pill: string) => savedSets().find((set) => pillOf(set) === pill);

interface Props {
  rules: Rules;
  chosen: string;
  teamsOnly?: boolean;
  onTap(pill: string): void;
  onChange(rules: Rules): void;
}

/** A preset or a saved set in one tap. Unsaved rules that it replaces can be had back, however many are tried after it. */
export function Presets({ rules, chosen, teamsOnly, onTap, onChange }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [replaced, setReplaced] = useState<Rules | null>(null);
  const all: Option<string>[] = [
    ...savedSets().map((set) => [pillOf(set), set.name] as const),
    ...presetOptions(),
    ...(chosen === unsaved ? [[unsaved, t("setup.unsaved")] as const] : []),
  ];
  const rulesAt = (pill: string) => setAt(pill)?.rules ?? presetRules(pill) ?? rules;
  const options = all.filter(([pill]) => !teamsOnly || rulesAt(pill).partners);

  function choose(pill: string) {
    if (chosen === unsaved) setReplaced(rules);
    onTap(pill);
    onChange(rulesAt(pill));
  }
  function bringBack(own: Rules) {
    setReplaced(null);
    onChange(own);
    // The button is about to go, and the focus must not go with it.
    element.current?.querySelector("input")?.focus();
  }
  return (
    <div ref={element} class="rule-pills">
      <Choices label={t("setup.preset")} hideLabel value={chosen} options={options} onChange={choose} />
      <div aria-live="polite">
        {replaced && chosen !== unsaved && pillsOf(replaced).length === 0 && (
          <p class="rule-note">
            {t("setup.replaced")}
            <button type="button" class="button small" onClick={() => bringBack(replaced)}>
              {t("setup.bringBack")}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
