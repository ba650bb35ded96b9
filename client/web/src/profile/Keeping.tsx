import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../api";
import { CarryDialog, RestoreDialog } from "../identity/dialogs";
import { erasePlayer, refreshMe } from "../identity/me";
import type { Me } from "../protocol";
import { eraseRecord } from "../puzzles/progress";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { copyText, saveJson } from "../ui/handOver";
import { Icon, type IconName } from "../ui/Icon";
import { toast, toastRefusal } from "../ui/toast";

/** A recovery key that has not been written down yet. It outlives the page that asked for it, should that be left. */
const newKey = signal<{ player: string; key: string } | null>(null);

async function erase() {
  await erasePlayer();
  eraseRecord();
  toast(t("keep.erased"));
}

/** The ways to keep a player, move one, and be rid of one. */
export function Keeping({ me }: { me: Me }) {
  const [dialog, show] = useState<"carry" | "restore" | "replaceKey" | "erase" | null>(null);
  const key = newKey.value?.player === me.player.id && newKey.value.key;
  const close = () => show(null);
  async function makeKey() {
    newKey.value = { player: me.player.id, key: (await api.recoveryKey()).key };
    await refreshMe();
  }
  const download = async () => saveJson("spades-data.json", await api.playerData());
  const row = (icon: IconName, title: string, text: string, onClick: () => unknown) => (
    <li>
      <button type="button" class="profile-action" onClick={onClick}>
        <Icon name={icon} />
        <span class="grow">
          <b>{title}</b> <span class="soft small">{text}</span>
        </span>
        <Icon name="right" />
      </button>
    </li>
  );
  return (
    <section class="panel stack tight">
      <h2>{t("keep.title")}</h2>
      <p class="soft">{t("keep.text")}</p>
      <ul class="ruled">
        {row("phone", t("carry.title"), t("keep.carry"), () => show("carry"))}
        {me.hasRecoveryKey
          ? row("shield", t("keep.newKey"), t("keep.hasKey"), () => show("replaceKey"))
          : row("shield", t("keep.key"), t("keep.noKey"), () => makeKey().catch(toastRefusal))}
        {row("key", t("restore.title"), t("keep.restore"), () => show("restore"))}
        {row("download", t("keep.download"), t("keep.downloadText"), () => download().catch(toastRefusal))}
        {row("trash", t("keep.erase"), t("keep.eraseText"), () => show("erase"))}
      </ul>
      {dialog === "carry" && <CarryDialog onClose={close} />}
      {dialog === "restore" && <RestoreDialog onClose={close} />}
      {dialog === "replaceKey" && (
        <Confirm
          title={t("keep.newKey")}
          text={t("keep.voids")}
          action={t("ui.continue")}
          harmless
          onConfirm={makeKey}
          onClose={close}
        />
      )}
      {dialog === "erase" && (
        <Confirm
          title={t("keep.erase")}
          text={t("keep.eraseWarning")}
          action={t("keep.eraseNow")}
          onConfirm={erase}
          onClose={close}
        >
          <p class="soft small">{t("keep.eraseRemains")}</p>
        </Confirm>
      )}
      {key && !dialog && <RecoveryKey text={key} onClose={() => (newKey.value = null)} />}
    </section>
  );
}

function RecoveryKey({ text, onClose }: { text: string; onClose(): void }) {
  return (
    <Dialog title={t("keep.keyTitle")} onClose={null}>
      <p>{t("keep.keyText")}</p>
      <code class="profile-key">{text}</code>
      <div class="row end">
        <button type="button" class="button" onClick={() => copyText(text)}>
          <Icon name="copy" />
          {t("ui.copy")}
        </button>
        <button type="button" class="button primary" onClick={onClose}>
          {t("keep.written")}
        </button>
      </div>
    </Dialog>
  );
}
