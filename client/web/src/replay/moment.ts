import { bySeat, type Sides, seatsOf, sideOf } from "../play/seats";
import type { Standing } from "../play/standing";
import type { BySeat, Card, PlayedCard, ReplayDeal, Seat } from "../protocol";

export const lastStep = 52;

/** A deal after some of its cards. */
export interface Moment {
  hands: BySeat<Card[]>;
  /** The trick that the last card went to, and its winner once it is whole. */
  trick: PlayedCard[];
  winner?: Seat;
  taken: BySeat<number>;
}

/** Returns a deal after that many cards. At 0 the hands are as dealt, before any passing. */
export function momentOf(deal: ReplayDeal, step: number): Moment {
  const hands = { ...deal.hands };
  for (const { seat, to, cards } of step > 0 ? deal.passes : []) {
    hands[seat] = hands[seat].filter((card) => !cards.includes(card));
    hands[to] = [...hands[to], ...cards];
  }
  const played = deal.tricks.flatMap((trick) => trick.cards).slice(0, step);
  const whole = deal.tricks.slice(0, Math.floor(step / 4));
  return {
    hands: bySeat((seat) => hands[seat].filter((card) => !played.some((play) => play.card === card))),
    trick: played.slice(-(step % 4 || 4)),
    winner: step % 4 === 0 ? whole.at(-1)?.winner : undefined,
    taken: bySeat((seat) => whole.filter((trick) => trick.winner === seat).length),
  };
}

/** Returns what a seat's plate would count at a moment. */
export function standingAt(
  table: Sides,
  { score }: ReplayDeal,
  moment: Moment,
  seat: Seat,
  asTeams: boolean,
): Standing {
  const side = sideOf(table, seat);
  const line = score.lines.find((line) => line.side === side);
  const blind = !!score.bids[seat].blind;
  if (score.bidsItself || asTeams) {
    const tricks = seatsOf(table, side).reduce((sum, partner) => sum + moment.taken[partner], 0);
    return { tricks, bid: line?.contract || null, blind, shared: score.bidsItself ? "noBids" : "contract" };
  }
  const tricks = moment.taken[seat];
  const points = line?.nilPoints[seat] ?? 0;
  return {
    tricks,
    bid: score.bids[seat].tricks,
    blind,
    nil: points ? { failed: points < 0 && tricks > 0 } : undefined,
  };
}

/** Reads a whole number from a link, and brings it within bounds. */
export const within = (text: string | null, low: number, high: number) =>
  Math.min(high, Math.max(low, Math.trunc(Number(text)) || 0));
