import { useState } from "preact/hooks";
import { api } from "../api";
import { ensurePlayer } from "../identity/me";
import type { RuleSet } from "../protocol";
import { isRefusal } from "../refusal";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { LineForm } from "../ui/LineForm";
import { toast } from "../ui/toast";
import { takeBook } from "./wanted";

/** Saves rules under a name, for which it suggests one. It asks before it replaces others. */
export function SaveRules({ rules, name: suggested, onClose }: RuleSet & { onClose(): void }) {
  const [taken, setTaken] = useState<string | null>(null);
  async function save(name: string, replace: boolean) {
    await ensurePlayer();
    await takeBook(() => api.keepRules({ name, rules, replace }));
    toast(t("sets.saved"));
    onClose();
  }
  async function submit(name: string) {
    try {
      await save(name, false);
    } catch (error) {
      if (!isRefusal(error) || error.reason !== "rule_set_exists") throw error;
      setTaken(name);
    }
  }
  return (
    <Dialog title={t("sets.save")} onClose={onClose}>
      <p class="soft">{t("sets.saveText")}</p>
      <LineForm kind="title" label={t("sets.name")} action={t("sets.saveNow")} initial={suggested} onSubmit={submit} />
      {taken !== null && (
        <Confirm
          title={t("sets.replaceTitle", { name: taken })}
          text={t("refusal.rule_set_exists")}
          action={t("sets.replace")}
          onConfirm={() => save(taken, true)}
          onClose={() => setTaken(null)}
        />
      )}
    </Dialog>
  );
}
