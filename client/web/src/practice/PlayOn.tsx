import { useState } from "preact/hooks";
import type { Practice, Replay, Seat } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const PlayOnDialog = lazy(async () => (await import("./PlayOnDialog")).PlayOnDialog, { quiet: true });

export interface PlayOnProps {
  code: string;
  /** The table's replay, if the caller has it. */
  replay?: Replay;
  /** Counts from 1. */
  deal: number;
  /** How many of the deal's cards stay played. At 0 the deal begins again, before its bids. */
  step: number;
  /** The seat to offer first, in place of the reader's own. */
  seat?: Seat;
  /** Says where to begin more exactly than a step can: among the bids, at a pass or at the first card. */
  at?: Pick<Practice, "stage" | "made">;
}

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
