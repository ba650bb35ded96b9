import type { TableLink } from "../connection";
import { me } from "../identity/me";
import { DevicePlayer, type Seat, type View } from "../protocol";
import { seats } from "../rules/names";

export interface AtTable {
  link: TableLink;
  view: View;
}

export const isMe = (player: string | null | undefined) =>
  player === DevicePlayer || (Boolean(player) && player === me.value?.player.id);

export const isHost = (view: View) => isMe(view.host);

export const waitsForSeat = (view: View) => view.latecomers.some(({ player }) => isMe(player));

/** Tells whether this viewer is more than a watcher. A request for a seat counts once it is granted. */
export const belongsHere = (view: View) =>
  view.you !== null || isHost(view) || view.latecomers.some(({ player, admitted }) => admitted && isMe(player));

/** Tells whether the match ended in a way that a rematch can follow, at a table that has them. */
export const allowsRematch = ({ ending, assigned, practice }: View) =>
  !assigned && !practice && (ending === "played" || ending === "conceded");

/** Returns the host, if there is one and they have a seat. */
export const hostOf = (view: View) => Object.values(view.seats).find((held) => view.host && held?.player === view.host);

/** Returns the seats that people hold. */
export const people = (view: View) => seats.filter((seat) => view.seats[seat]?.player);

/** Returns the seats of the people who do not have the table open. */
export const offlinePeople = (view: View) => people(view).filter((seat) => !view.seats[seat]?.online);

/** Returns the seat of this viewer's partner, if they have a seat and the rules give them a partner. */
export function partnerSeat({ you, sides }: View): Seat | undefined {
  return you ? seats.find((seat) => seat !== you && sides[seat] === sides[you]) : undefined;
}
