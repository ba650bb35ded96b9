import { onDevice } from "../device/state";
import { me } from "../identity/me";
import { bySeat, type Seating } from "../play/seats";
import { nameAt } from "../players/names";
import type { Replay } from "../protocol";

/** Tells whether the reader was dealt that seat's cards in that deal, counted from 1. A practice's earlier deals are copies. */
export function playedBySelf(code: string, replay: Replay, deal: number, seat = replay.you): boolean {
  if (!seat || deal < (replay.practice?.deal ?? 1)) return false;
  const { players } = replay.deals[deal - 1]?.lineup ?? replay;
  return onDevice(code) ? seat === replay.you : me.value != null && players[seat] === me.value.player.id;
}

/** The table as it was in that deal. In one that somebody else played for them, the reader is a watcher. */
export function seatingIn(code: string, replay: Replay, deal: number): Seating {
  const { names, players } = replay.deals[deal - 1]?.lineup ?? replay;
  const table = { seats: bySeat((seat) => ({ name: names[seat], player: players[seat] })) };
  // Until the page knows its player, the server's word for the seat stands.
  const seated = me.value === undefined || playedBySelf(code, replay, deal);
  return { sides: replay.sides, you: seated ? replay.you : null, names: bySeat((seat) => nameAt(table, seat)) };
}
