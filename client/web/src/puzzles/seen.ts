// What a player at the table would have kept in mind, worked out from the cards that they saw.
import { suitOf } from "../cards/order";
import { sideOf } from "../play/seats";
import { bidsAsTeams, type Standing } from "../play/standing";
import type { Seat, Seen, Suit } from "../protocol";

export const suits: Suit[] = ["S", "H", "C", "D"];

/** The suits that a seat has failed to follow. */
export function voidsOf({ earlier, trick, trumps }: Seen, seat: Seat): Suit[] {
  const unfollowed = [...earlier.map(({ cards }) => cards), trick].flatMap((cards) => {
    const [led, own] = [cards[0], cards.find((play) => play.seat === seat)];
    const suit = led && suitOf(led.card, trumps);
    return suit && own && suitOf(own.card, trumps) !== suit ? [suit] : [];
  });
  return suits.filter((suit) => unfollowed.includes(suit));
}

export function standingIn(seen: Seen, seat: Seat): Standing {
  const blind = seen.blind?.includes(seat) ?? false;
  if (seen.bidsItself || bidsAsTeams(seen)) {
    const progress = seen.progress.find(({ side }) => side === sideOf(seen, seat));
    const shared = seen.bidsItself ? "noBids" : "contract";
    return { tricks: progress?.tricks ?? 0, bid: progress?.contract || null, blind, shared };
  }
  const [tricks, bid] = [seen.tricks[seat], seen.bids[seat]];
  return { tricks, bid, blind, nil: bid === 0 ? { failed: tricks > 0 } : undefined };
}
