import { nameAt } from "../players/names";
import type { BySeat, Seat, Side, View } from "../protocol";
import { t } from "../text";

export const seats: Seat[] = ["N", "E", "S", "W"];

/** The seat that many places clockwise. */
export const after = (seat: Seat, places: number) => seats[(seats.indexOf(seat) + places) % 4] as Seat;

/** The order in which bids are told. Partners who bid as a team speak one after the other. */
export const biddingOrder = (dealer: Seat, asTeams: boolean) =>
  (asTeams ? [1, 3, 2, 4] : [1, 2, 3, 4]).map((places) => after(dealer, places));

export const bySeat = <T>(value: (seat: Seat) => T) =>
  Object.fromEntries(seats.map((seat) => [seat, value(seat)])) as BySeat<T>;

/** Which seats play together, and from whose seat the table is seen. A view has both, and so has a replay. */
export type Sides = Pick<View, "sides" | "you">;

/** What it takes to draw a table and to name its players. */
export interface Seating extends Sides {
  names: BySeat<string>;
}

export const seatingOf = (view: View): Seating => ({
  sides: view.sides,
  you: view.you,
  names: bySeat((seat) => nameAt(view, seat)),
});

/** The seats clockwise from the bottom of the screen, which is yours, or South for a watcher. */
export const fromBottom = (you: Seat | null) => [0, 1, 2, 3].map((places) => after(you ?? "S", places));

export const placeOf = (seat: Seat, you: Seat | null) =>
  ["bottom", "left", "top", "right"][fromBottom(you).indexOf(seat)];

export const sideOf = ({ sides }: Sides, seat: Seat): Side => sides[seat] ?? seat;

export const seatsOf = (table: Sides, side: Side) => seats.filter((seat) => sideOf(table, seat) === side);

export const partnerOf = (table: Sides, seat: Seat) =>
  seatsOf(table, sideOf(table, seat)).find((other) => other !== seat);

export const isOwnSide = (table: Sides, side: Side | null) => table.you !== null && sideOf(table, table.you) === side;

/** The sides, that at the bottom first. */
export const sidesOf = (table: Sides) => [...new Set(fromBottom(table.you).map((seat) => sideOf(table, seat)))];

/** The class that gives a side its colour and its shape. */
export const sideClass = (table: Sides, side: Side) => `side-${sidesOf(table).indexOf(side)}`;

export function sideName(seating: Seating, side: Side): string {
  const own = isOwnSide(seating, side);
  if (side !== "NS" && side !== "EW") return own ? t("play.you") : seating.names[side];
  if (!seating.you) return t(`play.side.${side}`);
  return t(own ? "play.us" : "play.them");
}

/** A side's tricks toward its bid in the deal in play, once it has bid any. */
export const progressOf = (view: View, side: Side) => view.progress.find((row) => row.side === side);

export const tricksPlayed = (view: View) => seats.reduce((sum, seat) => sum + view.tricks[seat], 0);

/** Writes a number with a true minus sign. */
export const figure = (n: number) => String(n).replace("-", "−");

export const signed = (n: number) => (n > 0 ? `+${n}` : figure(n));
