import { after, bySeat, seats } from "../play/seats";
import type { BySeat, Card, Deck, Seat } from "../protocol";
import { sha256 } from "./sha256";

// The steps of docs/fair-deal.md.

export interface DealProof {
  seed: string;
  entropy: BySeat<string>;
}

const bytesOf = (hex: string) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** The seed of the deal before, or for the first deal the commitment. */
export const previous = (seed: string) =>
  sha256(bytesOf(seed))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** Opens a stream, and returns the function that draws from it a number below n. */
function stream(label: string, { seed, entropy }: DealProof): (n: number) => number {
  const added = seats.flatMap((seat) => bytesOf(entropy[seat] || "00".repeat(16)));
  const prefix = [...new TextEncoder().encode(label), ...bytesOf(seed), ...added];
  let unread: number[] = [];
  let block = 0;
  return (n) => {
    for (;;) {
      if (unread.length === 0) {
        unread = sha256([...prefix, ...[24, 16, 8, 0].map((shift) => (block >>> shift) & 255)]);
        block++;
      }
      const byte = unread.shift() ?? 0;
      if (byte < 256 - (256 % n)) return byte % n;
    }
  };
}

export const firstDealer = (proof: DealProof) => after("N", stream("spades-dealer/1", proof)(4));

const leftOut: Record<Deck, Card[]> = {
  standard: ["LJ", "BJ"],
  jokers: ["2C", "2D"],
  jokersDeuces: ["2C", "2H"],
  jokersDeuceAce: ["2D", "2H"],
};

/** Each seat's cards, in the order dealt. */
export function dealtHands(proof: DealProof, deck: Deck, dealer: Seat): BySeat<Card[]> {
  const all = [...[..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)), "LJ", "BJ"] as Card[];
  const cards = all.filter((card) => !leftOut[deck].includes(card));
  const below = stream("spades-cards/1", proof);
  for (let i = cards.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [cards[i], cards[j]] = [cards[j] as Card, cards[i] as Card];
  }
  return bySeat((seat) => cards.filter((_, i) => after(dealer, i + 1) === seat));
}
