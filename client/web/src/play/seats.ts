import { nameAt } from "../players/names";
import type { BySeat, Rules, Seat, Side, View } from "../protocol";
import { t } from "../text";

export const seats: Seat[] = ["N", "E", "S", "W"];

/** The seat that many places clockwise. */
export const after = (seat: Seat, places: number) => seats[(seats.indexOf(seat) + places) % 4] as Seat;

export const bySeat = <T>(value: (seat: Seat) => T) =>
  Object.fromEntries(seats.map((seat) => [seat, value(seat)])) as BySeat<T>;

/** Who sits at a table, and from whose seat it is seen. A replay is one too. */
export interface Company {
  rules: Rules;
  names: BySeat<string>;
  you: Seat | null;
}

export const companyOf = (view: View): Company => ({
  rules: view.rules,
  names: bySeat((seat) => nameAt(view, seat)),
  you: view.you,
});

/** The seats clockwise from the bottom of the screen, which is yours, or South for a watcher. */
export const fromBottom = (you: Seat | null) => [0, 1, 2, 3].map((places) => after(you ?? "S", places));

export const placeOf = (seat: Seat, you: Seat | null) =>
  ["bottom", "left", "top", "right"][fromBottom(you).indexOf(seat)];

export const sideOf = (rules: Rules, seat: Seat): Side => (rules.partners ? ("NS".includes(seat) ? "NS" : "EW") : seat);

export const seatsOf = (side: Side) => [...side] as Seat[];

/** The sides, that at the bottom first. */
export const sidesOf = ({ rules, you }: Pick<Company, "rules" | "you">) => [
  ...new Set(fromBottom(you).map((seat) => sideOf(rules, seat))),
];

/** The class that gives a side its colour and its shape. */
export const sideClass = (company: Pick<Company, "rules" | "you">, side: Side) =>
  `side-${sidesOf(company).indexOf(side)}`;

export function sideName({ names, you }: Company, side: Side): string {
  if (side !== "NS" && side !== "EW") return side === you ? t("play.you") : names[side];
  if (!you) return t(`play.side.${side}`);
  return t(side.includes(you) ? "play.us" : "play.them");
}

/** A side's tricks toward its contract in the deal in play; null until one of its seats has bid tricks. */
export function progressOf(view: View, side: Side): { tricks: number; contract: number } | null {
  let [tricks, contract] = [0, 0];
  for (const seat of seatsOf(side)) {
    contract += view.bids[seat] ?? 0;
    if (view.bids[seat] !== 0 || view.rules.nilTricksCount) tricks += view.tricks[seat];
  }
  return contract > 0 ? { tricks, contract } : null;
}

export const tricksPlayed = (view: View) => seats.reduce((sum, seat) => sum + view.tricks[seat], 0);

/** Writes a number with a true minus sign. */
export const figure = (n: number) => String(n).replace("-", "−");

export const signed = (n: number) => (n > 0 ? `+${n}` : figure(n));
