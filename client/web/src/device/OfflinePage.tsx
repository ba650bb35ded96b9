import "../home/home.css";
import "./device.css";
import { useEffect, useState } from "preact/hooks";
import { BotOptions } from "../home/BotOptions";
import { OwnTables } from "../home/OwnTables";
import { botSetup } from "../home/ways";
import { ownRulesName } from "../rules/saved";
import { Page } from "../shell/Page";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { AlwaysOnDevice } from "./AlwaysOnDevice";
import { keepFiles, keeping } from "./keep";
import { playOnDevice } from "./play";
import { warmUp } from "./program";
import { readyOffline } from "./state";

/** Play on this device, and nothing that needs a server. */
export function OfflinePage() {
  const [options, showOptions] = useState(false);
  const [busy, setBusy] = useState(false);
  const { rules, botLevel } = botSetup();
  useEffect(() => {
    warmUp();
    if (keeping.peek() !== "done") keepFiles();
  }, []);
  async function play() {
    if (busy) return;
    setBusy(true);
    await playOnDevice(botSetup()).catch(toastRefusal);
    setBusy(false);
  }
  return (
    <Page title={t("device.title")} narrow>
      <section class="home-hero baize device-hero">
        <div class="home-welcome">
          <h1>{t("device.title")}</h1>
          <p>{t("device.text")}</p>
          <div class="home-play">
            <button type="button" class="button gold large" aria-busy={busy} onClick={play}>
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
        </div>
      </section>
      <OwnTables onlyOnDevice />
      <section class="panel stack tight">
        <Readiness />
        <AlwaysOnDevice />
        <p class="soft small">{t("device.kept")}</p>
      </section>
      {options && <BotOptions onPlay={play} onClose={() => showOptions(false)} />}
    </Page>
  );
}

function readiness(): string {
  if (readyOffline.value) return t("device.ready");
  if (!navigator.serviceWorker) return t("device.cannotKeep");
  return t(keeping.value === "failed" ? "device.notKept" : "device.fetching");
}

function Readiness() {
  return (
    <div class="row spread">
      <p role="status">
        <b>{readiness()}</b>
      </p>
      {!readyOffline.value && keeping.value === "failed" && (
        <button type="button" class="button small" onClick={keepFiles}>
          {t("ui.retry")}
        </button>
      )}
    </div>
  );
}
