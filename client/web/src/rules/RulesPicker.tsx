import "./picker.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { presetAbout } from "../home/presetAbout";
import type { Rules } from "../protocol";
import { site } from "../site";
import { t } from "../text";
import { useBooks } from "./books";
import { Fold } from "./Fold";
import { HouseRules } from "./HouseRules";
import { isPlainPreset, rulesName } from "./names";
import { OwnSet } from "./OwnSet";
import { chosenPill, Presets, setAt } from "./Presets";
import { RulesInWords } from "./RulesInWords";
import { useFreshRules, wholeRules } from "./saved";
import type { SomeRules } from "./wanted";

interface Props {
  rules: SomeRules;
  onChange(rules: Rules): void;
  /** Tells a preset in one line, and not rule by rule. */
  brief?: boolean;
  /** Offers only rules with partners. */
  teamsOnly?: boolean;
  /** Further Folds. */
  children?: ComponentChildren;
}

/** Chooses rules: a preset or one of the player's sets in one tap, with every house rule folded away below. */
export function RulesPicker({ rules: some, onChange, brief, teamsOnly, children }: Props) {
  const rules = wholeRules(some) ?? site.value?.presets[0];
  useFreshRules();
  useBooks(rules);
  const [tapped, setTapped] = useState("");
  if (!rules) return <div class="rule-folds">{children}</div>;
  const chosen = chosenPill(rules, tapped);
  const plain = isPlainPreset(rules);
  // The words come below the form, which would otherwise move under the finger as they grow.
  return (
    <>
      <Presets rules={rules} chosen={chosen} teamsOnly={teamsOnly} onTap={setTapped} onChange={onChange} />
      {brief && <p class="rule-about soft small">{plain ? presetAbout(rules.preset) : rulesName(rules)}</p>}
      <div class="rule-folds">
        <Fold title={t("setup.houseRules")}>
          <HouseRules rules={rules} teamsOnly={teamsOnly} onChange={onChange} />
        </Fold>
        <div class="rule-result stack tight">
          {!(brief && plain) && <RulesInWords rules={rules} />}
          <OwnSet rules={rules} set={setAt(chosen)} />
        </div>
        {children}
      </div>
    </>
  );
}
