import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { View } from "../protocol";
import { rulesName } from "../rules/names";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { sender } from "./actions";
import { Notice, NoticeButton } from "./Notice";
import { type AtTable, isHost } from "./roles";
import { useTakeOverIn } from "./takeOver";
import type { HostsChange } from "./visit";

const RulesDialog = lazy(async () => (await import("./RulesDialog")).RulesDialog, { quiet: true });

export function OwnPause({ link, view }: AtTable) {
  if (view.paused !== "host" || !isHost(view)) return null;
  return (
    <Notice text={t("notice.paused")}>
      <NoticeButton label={t("menu.resume")} primary onClick={sender(link, { type: "resume" })} />
    </Notice>
  );
}

/** Offers to take over a running match while it waits for a host who is offline: to resume it, or to let someone in. */
export function MissingHost({ link, view }: AtTable) {
  const seconds = useTakeOverIn({ link, view });
  const paused = view.paused === "host";
  const asked = view.latecomers.some(({ admitted }) => !admitted);
  if (seconds === null || !(paused || asked)) return null;

  async function takeOver() {
    await link.send({ type: "takeHost" });
    if (paused) await link.send({ type: "resume" });
  }
  const why = t(paused ? "notice.pausedHostOffline" : "notice.askedHostOffline");
  if (seconds > 0) {
    const text = (
      <span>
        {why} <span aria-live="off">{t("notice.takeOverIn", { seconds })}</span>
      </span>
    );
    return <Notice text={text} />;
  }
  const label = t(paused ? "notice.takeOverAndResume" : "room.takeHost");
  return (
    <Notice text={why}>
      <NoticeButton label={label} primary onClick={() => takeOver().catch(toastRefusal)} />
    </Notice>
  );
}

/** It stays into the match, since the host may start at once. */
export function RulesChanged({ view, changed }: { view: View; changed: Signal<HostsChange | null> }) {
  const [reading, setReading] = useState(false);
  const dismiss = () => (changed.value = null);
  function read() {
    dismiss();
    setReading(true);
  }
  const rules = { rules: rulesName(view.rules), target: view.rules.target };
  const text = changed.value === "rules" ? t("notice.rulesChanged", rules) : t("notice.settingsChanged");
  return (
    <>
      {changed.value && (
        <Notice text={text} onDismiss={dismiss}>
          <NoticeButton label={t("notice.seeRules")} onClick={read} />
        </Notice>
      )}
      {reading && <RulesDialog view={view} onClose={() => setReading(false)} />}
    </>
  );
}
