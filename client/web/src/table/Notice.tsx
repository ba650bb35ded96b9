import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Icon } from "../ui/Icon";

/** A line that the table has for this viewer. Its children are its buttons. */
export function Notice(props: { text: ComponentChildren; children?: ComponentChildren; onDismiss?(): void }) {
  return (
    <div class="table-notice">
      <p>{props.text}</p>
      {(props.children || props.onDismiss) && (
        <div class="row end">
          {props.children}
          {props.onDismiss && (
            <button type="button" class="icon-button" aria-label={t("notice.dismiss")} onClick={props.onDismiss}>
              <Icon name="close" />
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function NoticeButton({ label, primary, onClick }: { label: string; primary?: boolean; onClick(): unknown }) {
  return (
    <button type="button" class={primary ? "button small primary" : "button small"} onClick={onClick}>
      {label}
    </button>
  );
}
