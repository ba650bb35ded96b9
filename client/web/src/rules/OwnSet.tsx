import { useRef, useState } from "preact/hooks";
import { api } from "../api";
import type { RuleSet, Rules } from "../protocol";
import { shareUrl } from "../site";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkField } from "../ui/LinkField";
import { writeLink } from "./link";
import { isPlainPreset, presetRules } from "./names";
import { SaveRules } from "./SaveRules";
import { takeBook } from "./wanted";

/** What a player can do with rules of their own: save them, or remove the set that they are, and send them. */
export function OwnSet({ rules, set }: { rules: Rules; set?: RuleSet }) {
  const [open, setOpen] = useState<"save" | "send" | "remove" | null>(null);
  const close = () => setOpen(null);
  // Whoever changes a saved set is most likely to save it under its name again.
  const lastName = useRef("");
  if (set) lastName.current = set.name;
  const name = lastName.current;
  return (
    <div class="rule-actions row">
      {(set || !isPlainPreset(rules)) && (
        <button type="button" class="button quiet small" onClick={() => setOpen(set ? "remove" : "save")}>
          <Icon name={set ? "trash" : "plus"} />
          {t(set ? "sets.unsave" : "sets.save")}
        </button>
      )}
      <button type="button" class="button quiet small" onClick={() => setOpen("send")}>
        <Icon name="link" />
        {t("sets.send")}
      </button>
      {open === "save" && <SaveRules rules={rules} name={name} onClose={close} />}
      {open === "send" && <SendRules rules={rules} name={set?.name ?? ""} onClose={close} />}
      {open === "remove" && (
        <Confirm
          title={t("sets.removeTitle", { name })}
          text={t("sets.removeText")}
          action={t("sets.remove")}
          onConfirm={() => takeBook(() => api.removeRules(name))}
          onClose={close}
        />
      )}
    </div>
  );
}

function SendRules({ rules, name, onClose }: RuleSet & { onClose(): void }) {
  const url = shareUrl(`rules#${writeLink(name, rules, presetRules(rules.preset) ?? rules)}`);
  return (
    <Dialog title={t("sets.send")} onClose={onClose}>
      <p>{t("sets.sendText")}</p>
      <LinkField label={t("sets.link")} url={url} />
    </Dialog>
  );
}
