import { useId, useState } from "preact/hooks";
import { ensureName } from "../identity/NamePrompt";
import type { Pace, Partners } from "../protocol";
import { navigate } from "../router";
import { duration } from "../rules/describe";
import { Fold } from "../rules/Fold";
import { paces } from "../rules/names";
import { numbersAreRight } from "../rules/numbers";
import { RulesPicker } from "../rules/RulesPicker";
import { wholeRules } from "../rules/saved";
import { type SomeRules, wantedRules } from "../rules/wanted";
import { refusalText, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { DialogFoot } from "../ui/DialogFoot";
import { Choices, type Option, Select, Switch } from "../ui/fields";
import { makeEvent } from "./api";

const upTo = (most: number) => Array.from({ length: most }, (_, i): Option<number> => [i + 1, String(i + 1)]);

const withPartners = (rules: SomeRules): SomeRules =>
  (wholeRules(rules) ?? rules).partners === false ? { preset: "classic" } : rules;

interface Props {
  /** The code of the club that it is to belong to, and that club's rules. */
  club?: string;
  rules?: SomeRules;
  onClose(): void;
}

/** Makes an event. Its name is all that must be typed. */
export function NewEventDialog({ club, rules: given, onClose }: Props) {
  const id = useId();
  const [name, setName] = useState("");
  const [plan, setPlan] = useState({
    rounds: 3,
    deals: 4,
    partners: "rotating" as Partners,
    duplicate: false,
    minutes: 0,
    breakSeconds: 0,
  });
  const [settings, setSettings] = useState({
    rules: withPartners(given ?? wantedRules()),
    turnSeconds: 30,
    pace: "calm" as Pace,
  });
  const [problem, setProblem] = useState<unknown>(null);
  const planned = <K extends keyof typeof plan>(key: K) => ({
    value: plan[key],
    onChange: (value: (typeof plan)[K]) => setPlan({ ...plan, [key]: value }),
  });
  async function make() {
    if (!numbersAreRight() || !(await ensureName())) return;
    const { code } = await makeEvent({ ...plan, name: name.trim() || t("event.new.usualName"), settings, club });
    navigate(`e/${code}`);
  }
  return (
    <Dialog title={t("event.new.title")} onClose={onClose}>
      <p class="soft">{t("event.new.text")}</p>
      <div class="stack tight">
        <label for={id}>{t("event.new.name")}</label>
        <input
          id={id}
          class="input"
          autocomplete="off"
          maxLength={24}
          placeholder={t("event.new.usualName")}
          value={name}
          onInput={(typed) => setName(typed.currentTarget.value)}
        />
      </div>
      <Choices
        label={t("event.new.partners")}
        options={(["rotating", "fixed"] as const).map((way) => [way, t(`event.new.partners.${way}`)])}
        {...planned("partners")}
      />
      <div class="stack tight">
        <Select label={t("event.new.rounds")} options={upTo(30)} {...planned("rounds")} />
        <Select label={t("event.new.deals")} hint={t("event.new.dealsHint")} options={upTo(20)} {...planned("deals")} />
        <Select
          label={t("event.new.minutes")}
          hint={t("event.new.minutesHint")}
          options={[0, 10, 15, 20, 30, 45, 60].map((n) => [n, n ? duration(n * 60) : t("event.new.noLimit")])}
          {...planned("minutes")}
        />
        <Switch label={t("event.new.duplicate")} hint={t("event.duplicate.text")} {...planned("duplicate")} />
      </div>
      <div class="stack tight">
        <p aria-hidden="true">{t("setup.preset")}</p>
        <RulesPicker rules={settings.rules} onChange={(rules) => setSettings({ ...settings, rules })} brief teamsOnly>
          <Fold title={t("event.new.times")}>
            <div class="stack tight">
              <Select
                label={t("event.new.break")}
                options={[0, 30, 60, 120, 300, 600].map((n) => [
                  n,
                  n ? t("event.new.after", { time: duration(n) }) : t("event.new.byHand"),
                ])}
                {...planned("breakSeconds")}
              />
              <Select
                label={t("setup.clock")}
                hint={t("setup.clockHint")}
                value={settings.turnSeconds}
                options={[15, 30, 60, 120, 300].map((n) => [n, duration(n)])}
                onChange={(turnSeconds) => setSettings({ ...settings, turnSeconds })}
              />
              <Select
                label={t("setup.pace")}
                value={settings.pace}
                options={paces.map((pace) => [pace, t(`pace.${pace}`)])}
                onChange={(pace) => setSettings({ ...settings, pace })}
              />
            </div>
          </Fold>
        </RulesPicker>
      </div>
      <DialogFoot>
        {problem !== null && (
          <p class="problem" role="alert">
            {refusalText(problem)}
          </p>
        )}
        <button type="button" class="button primary" onClick={() => make().catch(setProblem)}>
          {t("event.new.make")}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
