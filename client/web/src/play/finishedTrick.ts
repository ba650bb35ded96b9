import { batch, signal } from "@preact/signals";
import type { Pace, WholeTrick } from "../protocol";
import { depart, sweepMs } from "./motion";

/** A little less than the bots wait before they lead. */
export const holdMs: Record<Pace, number> = { calm: 1_250, brisk: 850, instant: 850 };

/** What the break between deals allows for each trick of a claim. */
const claimedMs = 700;

/** Keeps a finished trick in sight, long enough to read it, and then while it is swept away. */
export class FinishedTrick {
  readonly held = signal<WholeTrick | null>(null);
  readonly swept = signal<WholeTrick | null>(null);
  /** The tricks of a claim that are yet to be shown. */
  readonly waiting = signal<WholeTrick[]>([]);
  private timer: ReturnType<typeof setTimeout> | undefined;

  hold(trick: WholeTrick, ms: number): void {
    this.clear();
    this.held.value = trick;
    this.timer = setTimeout(() => this.sweep(), ms);
  }

  /** Lays out one trick after another, and holds the last for that long. */
  playOut([trick, ...waiting]: WholeTrick[], lastMs: number): void {
    if (!trick) return;
    for (const { card } of trick.cards) depart(card);
    batch(() => {
      const before = this.held.peek();
      this.hold(trick, lastMs);
      this.swept.value = before;
      this.waiting.value = waiting;
    });
    if (waiting.length === 0) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.playOut(waiting, lastMs), claimedMs);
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
    this.waiting.value = [];
  }
}
