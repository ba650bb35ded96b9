import { botLevels, paces, presetOptions } from "../rules/names";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { presetAbout } from "./presetAbout";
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
      <Choices
        label={t("setup.preset")}
        value={chosen.preset}
        options={presetOptions()}
        onChange={(preset) => choose({ preset })}
      />
      <p class="home-about soft small">
        {presetAbout(chosen.preset)} {t("home.ownRules")}
      </p>
      <button type="button" class="button primary large" onClick={onPlay}>
        {t("home.play")}
      </button>
    </Dialog>
  );
}
