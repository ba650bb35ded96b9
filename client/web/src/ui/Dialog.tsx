import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { useBackCloses } from "./back";
import { Icon } from "./Icon";
import { Toasts } from "./toast";

interface Props {
  title: string;
  /**
   * Called for Escape, Back, the close button and a tap outside. The parent then stops rendering the dialog.
   * With null, none of those closes it: that is for what is shown only once, and has a button of its own.
   */
  onClose: (() => void) | null;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered; on a phone it is a sheet. A child may have autofocus. */
export function Dialog({ title, onClose, wide, class: extra = "", children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[autofocus]")?.focus();
    return () => {
      // After Escape the browser has given the focus back already, and a quick key may have moved it on.
      const movedOn =
        !dialog?.open && document.activeElement !== document.body && !dialog?.contains(document.activeElement);
      dialog?.close();
      if (!movedOn && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useBackCloses(() => onClose?.());
  const pressedOutside = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside.
    <dialog
      ref={element}
      class={`dialog ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => onClose || event.preventDefault()}
      onClose={({ currentTarget: dialog }) => {
        if (!dialog.isConnected) return;
        // Browsers let a page refuse Escape only once.
        if (onClose) onClose();
        else dialog.showModal();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <button type="button" class="icon-button" aria-label={t("ui.close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      <div class="dialog-body stack">{children}</div>
      <Toasts />
    </dialog>
  );
}
