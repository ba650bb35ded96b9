import { batch, signal } from "@preact/signals";
import type { Pace, WholeTrick } from "../protocol";
import { sweepMs } from "./motion";

/** A little less than the bots wait before they lead. */
const holdMs: Record<Pace, number> = { calm: 1_250, brisk: 850, instant: 850 };

/** Keeps a finished trick in sight, long enough to read it, and then while it is swept away. */
export class FinishedTrick {
  readonly held = signal<WholeTrick | null>(null);
  readonly swept = signal<WholeTrick | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  hold(trick: WholeTrick, pace: Pace): void {
    this.clear();
    this.held.value = trick;
    this.timer = setTimeout(() => this.sweep(), holdMs[pace]);
  }

  sweep(): void {
    const trick = this.held.peek();
    if (!trick) return;
    batch(() => {
      this.clear();
      this.swept.value = trick;
    });
    this.timer = setTimeout(() => this.clear(), sweepMs);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.held.value = this.swept.value = null;
  }
}
