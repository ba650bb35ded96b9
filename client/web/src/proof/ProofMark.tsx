import "./proof.css";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { type DealCheck, verdictText } from "./dealCheck";

const blankShield = "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z";

export function ProofIcon({ check: { status } }: { check: DealCheck }) {
  if (status === "failed") return <Icon name="warning" />;
  return status === "fair" ? <Icon name="shield" /> : <Icon path={blankShield} />;
}

/** The deal check's mark at the table: quiet while the deals are fair, and loud if one is not. */
export function ProofMark({ check }: { check: DealCheck }) {
  const failed = check.status === "failed";
  const label = failed || check.status === "fair" ? verdictText(check) : t("proof.title");
  return (
    <>
      <button
        type="button"
        class={`icon-button proof-mark ${failed ? "failed" : ""}`}
        aria-label={label}
        title={label}
        onClick={() => check.setOpen(true)}
      >
        <ProofIcon check={check} />
      </button>
      {failed && (
        <p class="proof-alarm" role="alert">
          {label}
        </p>
      )}
    </>
  );
}

/** The verdict in words, on a result or in a replay. It opens the rest. */
export function ProofLine({ check, deal }: { check: DealCheck; deal?: number }) {
  return (
    <button
      type="button"
      class={`proof-line ${check.status}`}
      aria-haspopup="dialog"
      onClick={() => check.setOpen(true)}
    >
      <ProofIcon check={check} />
      {verdictText(check, deal)}
    </button>
  );
}
