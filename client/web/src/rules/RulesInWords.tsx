import "./rules.css";
import type { Rules, Settings } from "../protocol";
import { site } from "../site";
import { t } from "../text";
import { differences, settingsSummary } from "./describe";

/** With allDeals, every deal is played whatever the score, so nothing is told of how the match ends. */
export function RulesInWords({ rules, allDeals }: { rules: Rules; allDeals?: boolean }) {
  const classic = site.value?.presets[0];
  if (!classic) return null;
  const lines = differences(
    allDeals ? { ...rules, target: classic.target, maxDeals: classic.maxDeals } : rules,
    classic,
  );
  if (lines.length === 0) return <p class="soft">{t(allDeals ? "duplicate.classic" : "differs.none")}</p>;
  return (
    <div class="stack tight">
      <p class="soft">{t("differs.intro")}</p>
      <ul class="rule-differences">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function SettingsInWords({ settings }: { settings: Settings }) {
  return (
    <ul class="rule-tags row">
      {settingsSummary(settings).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
