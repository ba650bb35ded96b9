import "../home/home.css";
import "./device.css";
import { useEffect, useState } from "preact/hooks";
import { OwnTables } from "../home/OwnTables";
import { PlayBots } from "../home/PlayBots";
import { botSetup } from "../home/ways";
import { PuzzlesOffer } from "../puzzles/PuzzlesLink";
import { Page } from "../shell/Page";
import { t } from "../text";
import { toastRefusal } from "../ui/toast";
import { AlwaysOnDevice } from "./AlwaysOnDevice";
import { keepFiles, keeping } from "./keep";
import { playOnDevice } from "./play";
import { warmUp } from "./program";
import { readyOffline } from "./state";

/** Play on this device, and nothing that needs a server. */
export function OfflinePage() {
  const [busy, setBusy] = useState(false);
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
          <PlayBots busy={busy} onPlay={play} />
        </div>
      </section>
      <OwnTables onlyOnDevice />
      <section class="panel">
        <PuzzlesOffer />
      </section>
      <section class="panel stack tight">
        <Readiness />
        <AlwaysOnDevice />
        <p class="soft small">{t("device.kept")}</p>
      </section>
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
