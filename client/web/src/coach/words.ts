import { cardName } from "../cards/names";
import type { Card, Choice, Hint, Suit, SuitCount, Why } from "../protocol";
import { language, lookUp, t } from "../text";

type Naming = (card: Card) => string;

const pips: Record<Suit, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** Keeps a phone from drawing the pip before it as an emoji, which would be black on the felt. */
const asText = "\uFE0E";

/** Names a card as its corner does. */
export function shortName(card: Card): string {
  if (card === "BJ" || card === "LJ") return t(`coach.card.${card}`);
  return card.slice(0, 1).replace("T", "10") + pips[card[1] as Suit] + asText;
}

function moveText({ card, pass, bid, blindNil, blindContract }: Choice, name: Naming): string {
  if (card) return name(card);
  if (pass) return pass.map(name).join(" ");
  if (bid !== undefined) return bid === 0 ? t("coach.nil") : t("coach.bid", { bid });
  if (blindContract) return t("coach.blindBid");
  return t(blindNil ? "coach.blindNil" : "coach.look");
}

/** Names up to three cards, and of more only the highest and the lowest. */
function cardsText(names: string[], joined: "coach.and" | "coach.or"): string {
  const [high = "", last = ""] = [names[0], names.at(-1)];
  if (names.length > 3) return t("coach.run", { count: names.length, low: last, high });
  return names.length > 1 ? t(joined, { first: names.slice(0, -1).join(", "), last }) : last;
}

const numberText = (value: number) =>
  value.toLocaleString(language.value, { maximumFractionDigits: 1, useGrouping: false }).replace("-", "−");

function figureText(count = 0, outOf = 0): string {
  if (outOf === 0) return numberText(count);
  if (count === 0) return t("coach.never");
  return count === outOf ? t("coach.always") : t("coach.times", { count, outOf });
}

const halvesText = (tricks: number) => `${Math.floor(tricks) || ""}${Number.isInteger(tricks) ? "" : "½"}`;

function countText(counts: SuitCount[], name: Naming): string {
  const counting = counts.filter(({ tricks }) => tricks > 0);
  const suits = counting.map(({ suit, tricks, cards }) => {
    const named = cards ? ` (${cards.map(name).join(" ")})` : "";
    return `${t(`card.suit.${suit as Suit}`)} ${halvesText(tricks)}${named}`;
  });
  const total = counting.reduce((sum, { tricks }) => sum + tricks, 0);
  return total > 0 ? t("coach.count", { suits: suits.join(", "), total: halvesText(total) }) : t("coach.countsNothing");
}

/** Returns undefined for a kind of reason that this page is too old to know. */
function whyText(why: Why, hint: Hint, name: Naming): string | undefined {
  const { kind, who = "opponents", suit, card, outOf } = why;
  const names = why.cards?.map(name) ?? [];
  const params = {
    best: moveText(hint, name),
    other: moveText(hint.reasons?.against ?? {}, name),
    card: card ? name(card) : "",
    cards: cardsText(names, "coach.and"),
    anyOf: cardsText(names, "coach.or"),
    who: lookUp(`coach.who.${who}`) ?? "",
    suit: suit ? t(`card.of.${suit as Suit}`) : "",
    with: figureText(why.with, outOf),
    without: figureText(why.without, outOf),
  };
  const text = lookUp(`why.${kind}.${who}`, params) ?? lookUp(`why.${kind}`, params);
  return text && text.slice(0, 1).toUpperCase() + text.slice(1);
}

/** Why the coach advises a move, as sentences in the reader's language. */
export function hintSentences(hint: Hint, name: Naming = shortName): string[] {
  // A server of the first release gives only a general reason.
  if (!hint.reasons) return [lookUp(`hint.${hint.reason}`) ?? hint.text];
  const { count, why } = hint.reasons;
  const sentences = [...(count ? [countText(count, name)] : []), ...why.map((one) => whyText(one, hint, name))];
  return sentences.every((sentence) => sentence !== undefined) ? sentences : [hint.text];
}

/** The same as one paragraph. */
export const hintText = (hint: Hint) => hintSentences(hint).join(" ");

/** The same for a screen reader, with the cards in words. */
export const hintSpeech = (hint: Hint) => hintSentences(hint, cardName).join(" ");
