import { useState } from "preact/hooks";
import { botSetup } from "../home/ways";
import { Notice, NoticeButton } from "../table/Notice";
import { t } from "../text";
import { toastRefusal } from "../ui/toast";
import { playOnDevice } from "./play";

/** Tells that a reload would lose moves. */
export function UnsavedNotice() {
  const [dismissed, dismiss] = useState(false);
  return dismissed ? null : <Notice text={t("device.unsaved")} onDismiss={() => dismiss(true)} />;
}

/** Offers a match on this device while a server's cannot go on. */
export function Meanwhile() {
  return <NoticeButton label={t("device.meanwhile")} onClick={() => playOnDevice(botSetup()).catch(toastRefusal)} />;
}
