import { computed, signal } from "@preact/signals";
import { isBlocked } from "../blocks/list";
import type { TableLink } from "../connection";
import { me } from "../identity/me";
import type { ChatLine } from "../protocol";
import { stored } from "../storage";
import { lookUp } from "../text";

const mostMuted = 200;

/** The ids of the players whom this browser does not hear, at any table. They are never told. */
export const muted = stored<string[]>("muted", []);

/** Tells whether what a player says, or reacts with, is shown here. */
export const isHeard = (player: string) => !muted.value.includes(player) && !isBlocked(player);

export function toggleMute(player: string): void {
  const others = muted.value.filter((id) => id !== player);
  muted.value = others.length < muted.value.length ? others : [player, ...others].slice(0, mostMuted);
}

const mostMarks = 50;

/** For each recent table, the time of the last line read, by the server's clock. A reload leaves it read. */
const marks = stored<[code: string, at: number][]>("chatMarks", []);

export const wordsOf = (line: ChatLine) => line.text ?? lookUp(`phrase.${line.phrase}`) ?? "…";

/** A table's talk, as this reader has it. It outlives the waiting room, and so does a half-typed line. */
export class Chat {
  readonly open = signal(false);
  readonly draft = signal("");

  constructor(readonly link: TableLink) {}

  readonly lines = computed(() => this.link.chat.value.filter(({ player }) => isHeard(player)));

  readonly unread = computed(() => {
    const readUpTo = marks.value.find(([code]) => code === this.link.code)?.[1] ?? 0;
    return this.lines.value.filter(({ at, player }) => at > readUpTo && player !== me.value?.player.id);
  });

  markRead(): void {
    const last = this.unread.peek().at(-1);
    if (!last) return;
    const others = marks.peek().filter(([code]) => code !== this.link.code);
    marks.value = [[this.link.code, last.at], ...others.slice(0, mostMarks - 1)];
  }
}
