import { useState } from "preact/hooks";
import { ownRulesName } from "../rules/saved";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { botSetup } from "./ways";

const BotOptions = lazy(async () => (await import("./BotOptions")).BotOptions, { quiet: true });

/** The one big button, and beside it what it will start. */
export function PlayBots({ busy, onPlay }: { busy: boolean; onPlay(): Promise<void> }) {
  const [options, showOptions] = useState(false);
  const { rules, botLevel } = botSetup();
  return (
    <>
      <div class="home-play">
        <button type="button" class="button gold large" aria-busy={busy} onClick={onPlay}>
          <Icon name="play" />
          {t("home.bots")}
        </button>
        <button type="button" class="home-options" aria-haspopup="dialog" onClick={() => showOptions(true)}>
          <span>
            <bdi>{ownRulesName(rules)}</bdi> · {t(`home.level.${botLevel}`)}
          </span>
          <Icon name="down" />
        </button>
      </div>
      {options && <BotOptions onPlay={onPlay} onClose={() => showOptions(false)} />}
    </>
  );
}
