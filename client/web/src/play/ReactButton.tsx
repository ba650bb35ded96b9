import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Icon, ring } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import type { PlayState } from "./state";

const ReactionTray = lazy(async () => (await import("./Reactions")).ReactionTray, { quiet: true });

/** It sits on your own plate, and opens the reactions. */
export function ReactButton({ state }: { state: PlayState }) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="react-button"
        aria-label={t("react.button")}
        title={t("react.button")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon path={`${ring}M9 9.5v.5M15 9.5v.5M8 14c2 3 6 3 8 0`} />
      </button>
      {open && <ReactionTray state={state} opener={button} onClose={() => setOpen(false)} />}
    </>
  );
}
