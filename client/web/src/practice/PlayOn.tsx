import { useState } from "preact/hooks";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import type { PlayOnProps } from "./PlayOnDialog";

const PlayOnDialog = lazy(async () => (await import("./PlayOnDialog")).PlayOnDialog, { quiet: true });

/** The way from a point of a replay to a practice table. */
export function PlayOn(props: PlayOnProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        onPointerEnter={PlayOnDialog.preload}
        onClick={() => setOpen(true)}
      >
        <Icon name="play" />
        {t("practice.playOn")}
      </button>
      {open && <PlayOnDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
