import "./dialog.css";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { type DealCheck, verdictText } from "./dealCheck";
import { ProofIcon } from "./ProofMark";

/** What the verdict rests on. */
function grounds({ status, verdict, shared }: DealCheck): string {
  if (verdict.fault) return `${t(`proof.fault.${verdict.fault}`)} ${t("proof.advice")}`;
  if (status !== "fair") return "";
  if (shared) return t("proof.shared");
  if (verdict.withOwnBytes === verdict.checked) return t("proof.allYours");
  return verdict.withOwnBytes > 0 ? t("proof.someYours", { some: verdict.withOwnBytes }) : t("proof.noneYours");
}

/** The verdict first, and how it was reached only for those who ask. */
export function ProofDialog({ check, deal }: { check: DealCheck; deal?: number }) {
  return (
    <Dialog title={t("proof.title")} onClose={() => check.setOpen(false)}>
      <div class={`proof-verdict ${check.status}`} role="status">
        <ProofIcon check={check} />
        <b>{verdictText(check, deal)}</b> <p>{grounds(check)}</p>
      </div>
      <details class="proof-details">
        <summary>{t("proof.details")}</summary>
        <p>{t("proof.how")}</p>
        <p>{t("proof.limits")}</p>
        <dl class="small">
          <dt>{t("proof.commitment")}</dt>
          <dd>{check.commitment ?? "—"}</dd>
          <dt>{t("proof.bytes")}</dt>
          <dd>{check.entropy ?? "—"}</dd>
        </dl>
      </details>
    </Dialog>
  );
}
