import type { Card, ClaimedTricks, PlayedCard, ScoredDeal, Seat, View, WholeTrick } from "../protocol";
import { biddingOrder, seats, tricksPlayed } from "./seats";
import { bidsAsTeams } from "./standing";

/** Something that happened at the table. Motion, sound and speech all follow these. */
export type TableEvent =
  | { kind: "dealt" | "shown" | "broken" | "turn" | "finished" | "paused" | "resumed" | "undoLapsed" }
  | { kind: "bid" | "nilFailed" | "hinted" | "away" | "back" | "undone" | "blindDropped"; seat: Seat }
  | { kind: "received"; cards: Card[] }
  | ({ kind: "played" } & PlayedCard)
  | { kind: "trick"; trick: WholeTrick }
  | { kind: "claimed"; claim: ClaimedTricks }
  | { kind: "scored"; deal: ScoredDeal };

/** Lists what leads from one view to the next, in the order that it happened, as far as the two can tell. */
export function eventsBetween(before: View | null, now: View): TableEvent[] {
  const sameDeal = before?.deal === now.deal ? before : null;
  const scored = now.sheet.slice(before?.sheet.length ?? now.sheet.length).slice(-1);
  const scoring = scored.map((deal): TableEvent => ({ kind: "scored", deal }));
  if (now.phase === "finished" && (!before || before.phase === "finished")) return before ? [] : [{ kind: "finished" }];

  const events: TableEvent[] = sameDeal ? [] : [...scoring, { kind: "dealt" }];
  if (now.hand.length > 0 && (!sameDeal || sameDeal.mayLook)) events.push({ kind: "shown" });
  if (before) events.push(...seatEvents(before, now));
  events.push(...bidEvents(sameDeal, now));
  if (now.received.length > (sameDeal?.received.length ?? 0)) events.push({ kind: "received", cards: now.received });
  // What lies on the felt after an undo was played before it, so no card is told as played.
  const undone = sameDeal && seats.find((seat) => now.undos[seat] > sameDeal.undos[seat]);
  if (undone) events.push({ kind: "undone", seat: undone });
  else events.push(...cardEvents(sameDeal, now));
  if (sameDeal?.proposal && !now.proposal && !undone && now.turn) events.push({ kind: "undoLapsed" });
  if (sameDeal) events.push(...scoring);
  if (now.phase === "finished") events.push({ kind: "finished" });
  else if (isNewTurn(sameDeal, now)) events.push({ kind: "turn" });
  return events;
}

/** A turn also begins anew after a pause, and once you have looked at your cards. */
function isNewTurn(before: View | null, now: View): boolean {
  if (!now.turn || now.paused === "host") return false;
  const looked = before?.mayLook && !now.mayLook && now.legal;
  return now.turn.id !== before?.turn?.id || before.paused === "host" || !!looked;
}

function seatEvents(before: View, now: View): TableEvent[] {
  const events: TableEvent[] = [];
  for (const seat of seats) {
    const away = now.seats[seat]?.away;
    if (away !== before.seats[seat]?.away) events.push({ kind: away ? "away" : "back", seat });
    if (now.hints[seat] > before.hints[seat]) events.push({ kind: "hinted", seat });
  }
  if (!now.paused !== !before.paused && now.phase !== "finished")
    events.push({ kind: now.paused ? "paused" : "resumed" });
  return events;
}

function bidEvents(before: View | null, now: View): TableEvent[] {
  const hasSpoken = (view: View | null, seat: Seat) =>
    !!view && (view.bids[seat] !== null || !!view.said[seat] || view.blind.includes(seat));
  const events: TableEvent[] = [];
  for (const seat of biddingOrder(now.dealer ?? "N", bidsAsTeams(now))) {
    const dropped = before?.blind.includes(seat) && !now.blind.includes(seat);
    if (dropped) events.push({ kind: "blindDropped", seat });
    if (hasSpoken(now, seat) && (dropped || !hasSpoken(before, seat))) events.push({ kind: "bid", seat });
  }
  return events;
}

function cardEvents(before: View | null, now: View): TableEvent[] {
  const known = new Set(before?.trick.map(({ card }) => card));
  const plays = (cards: PlayedCard[]) =>
    cards.filter(({ card }) => !known.has(card)).map((play): TableEvent => ({ kind: "played", ...play }));
  const events: TableEvent[] = [];
  if (before && now.claim && !before.claim) events.push({ kind: "claimed", claim: now.claim });
  else if (before && now.lastTrick && tricksPlayed(now) > tricksPlayed(before)) {
    events.push(...plays(now.lastTrick.cards), { kind: "trick", trick: now.lastTrick });
  }
  for (const { seat, failed } of now.nils) {
    if (failed && before?.nils.some((nil) => nil.seat === seat && !nil.failed))
      events.push({ kind: "nilFailed", seat });
  }
  events.push(...plays(now.trick));
  if (before && now.spadesBroken && !before.spadesBroken && now.rules.spadesLead !== "any")
    events.push({ kind: "broken" });
  return events;
}
