import type { Seat, Side, View } from "../protocol";
import { linesOf, wasSet } from "./dealWords";
import { seats, seatsOf } from "./seats";

/** What a table would talk about after a deal. */
export type Highlight = { kind: "boston" | "set"; side: Side } | { kind: "nil"; seat: Seat };

/** Returns the rarest thing that the last scored deal brought, if it brought any. */
export function highlightOf(view: View): Highlight | undefined {
  const scored = view.sheet.at(-1);
  if (!scored) return;
  const lines = linesOf(view, scored);
  const takers = seats.filter((seat) => scored.tricks[seat] > 0);
  const swept = lines.find(({ side }) => takers.every((seat) => seatsOf(view, side).includes(seat)));
  if (swept) return { kind: "boston", side: swept.side };
  const seat = seats.find((seat) => lines.some((line) => line.nilPoints[seat] > 0));
  if (seat) return { kind: "nil", seat };
  const set = lines.find(wasSet);
  return set && { kind: "set", side: set.side };
}
