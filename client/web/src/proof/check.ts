import { after, seats } from "../play/seats";
import type { BySeat, Card, Deck, Seat } from "../protocol";
import { type DealProof, dealtHands, firstDealer, previous } from "./shuffle";
import type { Sighting } from "./witness";

/** The parts of a match record that the check reads. */
export interface MatchRecord {
  proof?: { commitment: string };
  deals: { dealer: Seat; hands: BySeat<Card[]>; passes?: Partial<BySeat<Card[]>>; proof?: DealProof }[];
}

/** What this browser knows without asking the server again. */
export interface Knowledge {
  sightings: Sighting[];
  commitment: string;
  entropy: string | null;
  deck: Deck;
}

export type Fault = "seed" | "cards" | "bytes" | "seen";

/** Either the first fault, or how many deals hold, and into how many of them this browser's bytes went. */
export type Verdict = { fault: Fault; deal: number } | { fault?: undefined; checked: number; withOwnBytes: number };

/** Checks every deal of a record, by the six steps of docs/fair-deal.md. */
export function checkRecord(record: MatchRecord, known: Knowledge): Verdict {
  let link = known.commitment;
  let dealer: Seat | undefined;
  let withOwnBytes = 0;
  for (const [index, written] of record.deals.entries()) {
    const deal = index + 1;
    const { proof } = written;
    if (!proof || !/^[\da-f]{64}$/.test(proof.seed) || previous(proof.seed) !== link) return { fault: "seed", deal };
    link = proof.seed;
    // Bytes of another length would let the server shift the others' bytes about.
    if (seats.some((seat) => !/^([\da-f]{32})?$/.test(proof.entropy?.[seat]))) return { fault: "cards", deal };

    dealer = dealer ? after(dealer, 1) : firstDealer(proof);
    const hands = dealtHands(proof, known.deck, dealer);
    const sorted = (cards: Card[] = []) => [...cards].sort().join();
    if (written.dealer !== dealer || seats.some((seat) => sorted(hands[seat]) !== sorted(written.hands?.[seat]))) {
      return { fault: "cards", deal };
    }

    const sighting = known.sightings.find((seen) => seen.deal === deal);
    if (sighting && !agrees(sighting, written)) return { fault: "seen", deal };
    if ((sighting ? [sighting.you] : seats).some((seat) => proof.entropy[seat] === known.entropy)) withOwnBytes++;
    else if (sighting?.owed) return { fault: "bytes", deal };
  }
  return { checked: record.deals.length, withOwnBytes };
}

function agrees(
  { dealer, you, held, played }: Sighting,
  { hands, passes, ...written }: MatchRecord["deals"][number],
): boolean {
  const passedTo = (seat: Seat) =>
    (passes?.[after(seat, 2)] ?? []).filter((card) => hands[after(seat, 2)].includes(card));
  const couldPlay = (seat: Seat, card: Card) => hands[seat].includes(card) || passedTo(seat).includes(card);
  return (
    dealer === written.dealer &&
    held.every((card) => hands[you].includes(card)) &&
    Object.entries(played).every(([card, seat]) => couldPlay(seat, card as Card))
  );
}
