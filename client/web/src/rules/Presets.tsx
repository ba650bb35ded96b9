import { useRef, useState } from "preact/hooks";
import type { Rules } from "../protocol";
import { t } from "../text";
import { Choices } from "../ui/fields";
import { isPlainPreset, presetOptions, presetRules } from "./names";

/** A preset in one tap. House rules that it replaces can be had back, however many presets are tried after it. */
export function Presets({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const element = useRef<HTMLDivElement>(null);
  const [replaced, setReplaced] = useState<Rules | null>(null);
  function choose(name: string) {
    if (!isPlainPreset(rules)) setReplaced(rules);
    onChange(presetRules(name) ?? rules);
  }
  function bringBack(own: Rules) {
    setReplaced(null);
    onChange(own);
    // The button is about to go, and the focus must not go with it.
    element.current?.querySelector("input")?.focus();
  }
  return (
    <div ref={element}>
      <Choices label={t("setup.preset")} hideLabel value={rules.preset} options={presetOptions()} onChange={choose} />
      <div aria-live="polite">
        {replaced && isPlainPreset(rules) && (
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
