import { botLevels, paces } from "../rules/names";
import { numbersAreRight } from "../rules/numbers";
import { RulesPicker } from "../rules/RulesPicker";
import { wantedRules, wantRules } from "../rules/wanted";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { DialogFoot } from "../ui/DialogFoot";
import { Choices } from "../ui/fields";
import { botMatch } from "./ways";

/** What the one click for bots starts. The choice is remembered. */
export function BotOptions({ onPlay, onClose }: { onPlay(): void; onClose(): void }) {
  const chosen = botMatch.value;
  const choose = (change: Partial<typeof chosen>) => (botMatch.value = { ...chosen, ...change });
  return (
    <Dialog title={t("home.bots")} onClose={onClose}>
      <Choices
        label={t("setup.botLevel")}
        value={chosen.botLevel}
        options={botLevels.map((level) => [level, t(`level.${level}`)])}
        onChange={(botLevel) => choose({ botLevel })}
      />
      <Choices
        label={t("setup.pace")}
        value={chosen.pace}
        options={paces.map((pace) => [pace, t(`pace.${pace}`)])}
        onChange={(pace) => choose({ pace })}
      />
      <div class="stack tight">
        <p aria-hidden="true">{t("setup.preset")}</p>
        <RulesPicker brief rules={wantedRules()} onChange={wantRules} />
      </div>
      <DialogFoot>
        <button type="button" class="button primary large" onClick={() => numbersAreRight() && onPlay()}>
          {t("home.play")}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
