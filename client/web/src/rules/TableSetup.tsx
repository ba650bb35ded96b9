import { useRef, useState } from "preact/hooks";
import type { TableLink } from "../connection";
import type { Rules, Settings, Setup, View } from "../protocol";
import { t } from "../text";
import { Select, Switch } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { duration } from "./describe";
import { Fold } from "./Fold";
import { botLevels, paces } from "./names";
import { RulesPicker } from "./RulesPicker";
import { wantRules } from "./wanted";

const clocks = [15, 30, 60, 120, 300, 3_600, 28_800, 86_400];

/** The host's controls before the start: a preset in one tap, and the rest folded away. */
export function TableSetup({ link, view }: { link: TableLink; view: View }) {
  // Shown at once and built upon, so that two quick changes both count.
  const [asked, setAsked] = useState<Partial<Settings> & { rules?: Rules }>({});
  const unanswered = useRef(0);
  const { rules, ...settings } = { rules: view.rules, ...view.settings, ...asked };

  async function configure(change: Setup & typeof asked) {
    setAsked((before) => ({ ...before, ...change }));
    unanswered.current++;
    await link.send({ type: "configure", settings: change }).catch(toastRefusal);
    if (--unanswered.current === 0) setAsked({});
  }

  function setRules(rules: Rules) {
    wantRules(rules);
    configure({ rules });
  }

  return (
    <RulesPicker rules={rules} onChange={setRules}>
      <SettingsFold settings={settings} onChange={configure} />
    </RulesPicker>
  );
}

interface FoldProps {
  settings: Settings;
  onChange(change: Partial<Settings>): void;
  neverPublic?: boolean;
}

/** How a table is run, apart from its rules. */
export function SettingsFold({ settings, onChange, neverPublic }: FoldProps) {
  const seconds = new Set([...(settings.public ? [] : [0]), ...clocks, settings.turnSeconds]);
  return (
    <Fold title={t("setup.table")}>
      <div class="stack tight">
        {!neverPublic && (
          <Switch
            label={t("setup.public")}
            hint={t("setup.publicHint")}
            value={settings.public}
            onChange={(value) => onChange({ public: value })}
          />
        )}
        <Switch
          label={t("setup.spectators")}
          hint={t("setup.spectatorsHint")}
          value={settings.spectators}
          onChange={(spectators) => onChange({ spectators })}
        />
        <Switch
          label={t("undo.setting")}
          hint={t("undo.settingHint")}
          value={settings.undo}
          onChange={(undo) => onChange({ undo })}
        />
        <Select
          label={t("setup.clock")}
          hint={t("setup.clockHint")}
          value={settings.turnSeconds}
          options={[...seconds].sort((a, b) => a - b).map((n) => [n, n ? duration(n) : t("setup.noClock")])}
          onChange={(turnSeconds) => onChange({ turnSeconds })}
        />
        <Select
          label={t("setup.pace")}
          hint={t("setup.paceHint")}
          value={settings.pace}
          options={paces.map((pace) => [pace, t(`pace.${pace}`)])}
          onChange={(pace) => onChange({ pace })}
        />
        <Select
          label={t("setup.botLevel")}
          value={settings.botLevel}
          options={botLevels.map((level) => [level, t(`level.${level}`)])}
          onChange={(botLevel) => onChange({ botLevel })}
        />
      </div>
    </Fold>
  );
}
