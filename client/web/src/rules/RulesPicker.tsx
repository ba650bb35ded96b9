import "./picker.css";
import type { ComponentChildren } from "preact";
import { presetAbout } from "../home/presetAbout";
import type { Rules } from "../protocol";
import { site } from "../site";
import { t } from "../text";
import { useBooks } from "./books";
import { Fold } from "./Fold";
import { HouseRules } from "./HouseRules";
import { isPlainPreset } from "./names";
import { Presets } from "./Presets";
import { RulesInWords } from "./RulesInWords";
import { useFreshRules, wholeRules } from "./saved";
import type { SomeRules } from "./wanted";

interface Props {
  rules: SomeRules;
  onChange(rules: Rules): void;
  /** Tells a preset in one line, and not rule by rule. */
  brief?: boolean;
  /** Further Folds. */
  children?: ComponentChildren;
}

/** Chooses rules: a preset or one of the player's sets in one tap, with every house rule folded away below. */
export function RulesPicker({ rules: some, onChange, brief, children }: Props) {
  const rules = wholeRules(some) ?? site.value?.presets[0];
  useFreshRules();
  useBooks(rules);
  return (
    <>
      {rules && <Presets rules={rules} onChange={onChange} />}
      {rules && <Summary rules={rules} brief={brief} />}
      <div class="rule-folds">
        {rules && (
          <Fold title={t("setup.houseRules")}>
            <HouseRules rules={rules} onChange={onChange} />
          </Fold>
        )}
        {children}
      </div>
    </>
  );
}

function Summary({ rules, brief }: { rules: Rules; brief?: boolean }) {
  if (brief && isPlainPreset(rules)) return <p class="rule-about soft small">{presetAbout(rules.preset)}</p>;
  return <RulesInWords rules={rules} />;
}
