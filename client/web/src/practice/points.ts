import { biddingOrder } from "../play/seats";
import type { Practice, ReplayDeal, Seat } from "../protocol";

export type Point = Pick<Practice, "stage" | "made">;

/** A point from which a deal can be played on, and whose move comes next. Nobody's does after the last card. */
export interface Start extends Point {
  next?: Seat;
}

/** Lists a deal's points in their order: before each bid, each pass and each card, and after the last if play goes on. */
export function startsOf(deal: ReplayDeal, asTeams: boolean, goesOn: boolean): Start[] {
  const cards = deal.tricks.flatMap((trick) => trick.cards);
  const before = (stage: Point["stage"], seats: Seat[]) => seats.map((next, made) => ({ stage, made, next }));
  const seatsOf = (moves: { seat: Seat }[]) => moves.map(({ seat }) => seat);
  return [
    ...before("bidding", deal.score.bidsItself ? [] : biddingOrder(deal.dealer, asTeams)),
    ...before("passing", seatsOf(deal.passes)),
    ...before("playing", seatsOf(cards)),
    ...(goesOn ? [{ stage: "playing" as const, made: cards.length }] : []),
  ];
}

/** Returns the place of a point among a deal's starts. The deal's beginning stands in for one that it lacks. */
export const placeOf = (starts: Start[], { stage, made }: Point) =>
  Math.max(
    0,
    starts.findIndex((start) => start.stage === stage && start.made === made),
  );

/** Returns the address of the replay that a practice came from, at its point. */
export const replayOf = ({ table, deal, stage, made }: Practice) =>
  `t/${table}/replay?deal=${deal}&step=${stage === "playing" ? made : 0}`;
