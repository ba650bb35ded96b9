import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Dialog } from "./Dialog";
import { toastRefusal } from "./toast";

interface Props {
  title: string;
  text: string;
  action: string;
  /** Shows the action as the way on, not as a loss. */
  harmless?: boolean;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  /** What follows the text. */
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. It closes once that is done. */
export function Confirm({ title, text, action, harmless, onConfirm, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {children}
      <div class="row end">
        <button type="button" class="button" autofocus onClick={onClose}>
          {t("ui.cancel")}
        </button>
        <button
          type="button"
          class={harmless ? "button primary" : "button danger"}
          onClick={() => onConfirm().then(onClose, toastRefusal)}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
