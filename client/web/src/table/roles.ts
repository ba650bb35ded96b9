import type { TableLink } from "../connection";
import { ensurePlayer, me } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import type { Command, Seat, View } from "../protocol";
import { seats } from "../rules/names";
import { toastRefusal } from "../ui/toast";

export interface AtTable {
  link: TableLink;
  view: View;
}

export const isHost = (view: View) => view.host !== null && view.host === me.value?.player.id;

export const waitsForSeat = (view: View) => view.latecomers.some(({ player }) => player === me.value?.player.id);

/** Tells whether this viewer is more than a watcher. */
export const belongsHere = (view: View) => view.you !== null || isHost(view) || waitsForSeat(view);

/** Returns the host, if there is one and they have a seat. */
export const hostOf = (view: View) => Object.values(view.seats).find((held) => view.host && held?.player === view.host);

/** Returns the seats that people hold. */
export const people = (view: View) => seats.filter((seat) => view.seats[seat]?.player);

export const opposite = (seat: Seat): Seat => seats[(seats.indexOf(seat) + 2) % 4] ?? seat;

export const sameSide = (view: View, a: Seat, b: Seat) => a === b || (view.rules.partners && opposite(a) === b);

/** Returns the seats that a watcher could ask for in a running match. */
export function seatsToSpare(view: View): Seat[] {
  return seats.filter((seat) => {
    const held = view.seats[seat];
    const asked = view.latecomers.some((late) => late.seat === seat);
    return !asked && (held?.bot || (held?.away && !view.settings.public));
  });
}

/** Returns a click handler that sends a command, and shows its refusal. */
export const sender = (link: TableLink, command: Omit<Command, "id">) => () => link.send(command).catch(toastRefusal);

/** Takes or asks for a seat, after a name if the table's people would want one. */
export async function sitDown({ link, view }: AtTable, seat?: Seat): Promise<void> {
  try {
    if (view.quick) await ensurePlayer();
    else if (!view.you && !(await ensureName())) return;
    await link.send({ type: "sit", seat });
  } catch (error) {
    toastRefusal(error);
  }
}
