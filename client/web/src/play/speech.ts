import { cardName, cardNames } from "../cards/names";
import { arranged, suitOf } from "../cards/order";
import { nameAt } from "../players/names";
import { preferences } from "../preferences";
import type { Card, Line, PlayedCard, Seat, Side, View } from "../protocol";
import { t } from "../text";
import { bidAndTaken, dealNotes, hasTrickPoints, linesOf, wasSet } from "./dealWords";
import type { TableEvent } from "./events";
import { fromBottom, seatingOf, sideName, sidesOf } from "./seats";
import { bidName, bidsAsTeams, standingOf, standingText } from "./standing";
import { teamWords } from "./teamWords";

/** A hand in the order that the reader wants it. */
export const inOrder = (hand: Card[], trumps: Card[]) =>
  arranged(hand, trumps, preferences.spadesLeft.value, preferences.highLeft.value);

/** The limit of a match that is meant to end on points. */
const mostDeals = 100;

/** Names the deal in play, and the last one if the table has set it. */
export const dealTitle = ({ deal, rules: { maxDeals } }: Pick<View, "deal" | "rules">) =>
  t(maxDeals < mostDeals ? "play.dealOf" : "sheet.deal", { deal, maxDeals });

export const ledSuitName = (view: View) => t(`card.suit.${suitOf(view.trick[0]?.card ?? "AS", view.trumps)}`);

/** What the table waits for. */
export function turnText(view: View): string {
  const { turn, legal, phase } = view;
  if (!turn) return "";
  if (turn.seat !== view.you) {
    const doing = phase === "bidding" || phase === "passing" ? phase : "playing";
    return t(`play.turn.${doing}`, { name: nameAt(view, turn.seat) });
  }
  if (legal?.blindNil) return t("play.yourBlind");
  if (legal && phase === "bidding" && bidsAsTeams(view)) return teamWords.value?.teamTurnText(view) ?? "";
  if (legal?.pass) return t("play.yourPass", { count: legal.pass });
  if (phase === "bidding") return t("play.yourBid");
  return view.trick.length === 0 ? t("play.yourLead") : t("play.yourCard", { suit: ledSuitName(view) });
}

const playsText = (view: View, plays: PlayedCard[]) =>
  plays
    .map(({ seat, card }) => `${seat === view.you ? t("play.you") : nameAt(view, seat)}: ${cardName(card)}.`)
    .join(" ");

const takesText = (view: View, seat: Seat) =>
  t(seat === view.you ? "say.trick.you" : "say.trick", { name: nameAt(view, seat) });

export const claimText = (view: View, seat: Seat) =>
  t(seat === view.you ? "say.claimed.you" : "say.claimed", { name: nameAt(view, seat) });

function seatText(view: View, seat: Seat): string {
  const talk = view.phase === "bidding" && bidsAsTeams(view) && teamWords.value?.talkOf(view, seat);
  return talk ? `${talk}.` : standingText(standingOf(view, seat));
}

function scoreText(view: View, side: Side): string {
  const name = sideName(seatingOf(view), side);
  const score = t("say.score", { side: name, score: view.score[side] ?? 0, count: view.bags[side] ?? 0 });
  const most = view.rules.setsToLose;
  return most > 0 ? `${score} ${t("say.sets", { sets: view.sets[side] ?? 0, most })}` : score;
}

/** What the letter keys read out. */
export const readouts = {
  hand: (view: View) =>
    view.hand.length > 0
      ? t("say.hand", { cards: cardNames(inOrder(view.hand, view.trumps)) })
      : t(view.mayLook ? "play.faceDown" : "say.noHand"),
  trick: (view: View) => playsText(view, view.trick) || t("say.noTrick"),
  lastTrick: (view: View) =>
    view.lastTrick
      ? `${playsText(view, view.lastTrick.cards)} ${takesText(view, view.lastTrick.winner)}`
      : t("say.noLastTrick"),
  bids: (view: View) =>
    fromBottom(view.you)
      .map((seat) => `${nameAt(view, seat)}: ${seatText(view, seat)}`)
      .join(" "),
  score: (view: View) =>
    sidesOf(view)
      .map((side) => scoreText(view, side))
      .join(" "),
};

function lineText(line: Line): string {
  const score = t("say.line", { points: line.points, score: line.score });
  const bid = hasTrickPoints(line) && `${bidAndTaken(line)}.`;
  return [bid, wasSet(line) && t("say.set"), score].filter(Boolean).join(" ");
}

/** The sentence for an event, given the view that brought it. */
export function sentence(event: TableEvent, view: View): string {
  const seat = "seat" in event ? event.seat : (view.dealer ?? "N");
  const name = nameAt(view, seat);
  const who = seat === view.you ? ".you" : "";
  switch (event.kind) {
    case "dealt":
      return `${t(`say.dealt${who}`, { deal: view.deal, name })}${view.bidsItself ? ` ${t("play.noBids")}` : ""}`;
    case "shown":
      return readouts.hand(view);
    case "bid":
      if (bidsAsTeams(view)) return teamWords.value?.talkSentence(view, seat) ?? "";
      return t(`say.bid${who}`, { name, bid: bidName(view.bids[seat] ?? 0, view.blind.includes(seat)) });
    case "received":
      return t("say.received", { cards: cardNames(event.cards) });
    case "played":
      return t(`say.played${who}`, { name, card: cardName(event.card) });
    case "trick":
      return takesText(view, event.trick.winner);
    case "claimed":
      return claimText(view, event.claim.by);
    case "blindDropped":
      return teamWords.value?.blindDroppedText() ?? "";
    case "undone":
    case "nilFailed":
    case "away":
    case "back":
      return t(`say.${event.kind}${who}`, { name });
    case "hinted":
      return who ? "" : t("say.hinted", { name });
    case "scored": {
      const seating = seatingOf(view);
      const said = linesOf(view, event.deal).map((line) => `${sideName(seating, line.side)}: ${lineText(line)}`);
      return [t("say.scored"), ...said, ...dealNotes(seating, view.sheet, view.sheet.length)].join(" ");
    }
    case "turn":
      // A bot moves within a breath, and its move says whose turn it was.
      return view.turn && !view.seats[view.turn.seat]?.bot ? turnText(view) : "";
    default:
      return t(`say.${event.kind}`);
  }
}
