import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import type { Card, Seat, View } from "../protocol";
import { checkRecord, type Knowledge, type MatchRecord } from "./check";
import { sha256 } from "./sha256";
import { dealtHands, firstDealer, previous } from "./shuffle";
import { noted, type Sighting, type Testimony } from "./witness";

// The test vector of docs/fair-deal.md.
const commitment = "24ad951a749c12e153e6a18ab1da52a4f0c279a16edcc608462c9826ff88768a";
const own = "00112233445566778899aabbccddeeff";
const entropy = { N: "1".repeat(32), E: "", S: own, W: "" };
const first = { seed: "c52c3a8d9b06a3d626847b35af9fbe187650a112952dc0edecf9a4337b7e6a53", entropy };
const second = { seed: "1bfecbb30de581e9e4064c26b0656e5d1f11d600b03751186dfe8fdc56f024b4", entropy };
const third = { seed: "bf733675ce28069542f7e1a299f9a91bc75a0121b810422dfac21958ce211e59", entropy };

test("SHA-256 agrees with Node's at every length around the block edges", () => {
  for (let length = 0; length < 200; length++) {
    const message = Array.from({ length }, (_, i) => (i * 151 + length) % 256);
    expect(sha256(message)).toEqual([...createHash("sha256").update(Buffer.from(message)).digest()]);
  }
});

test("the shuffle gives the documented test vector", () => {
  expect([previous(first.seed), previous(second.seed)]).toEqual([commitment, first.seed]);
  expect(firstDealer(first)).toBe("W");
  expect(dealtHands(first, "standard", "W").N.join(" ")).toBe("2H JD 6C QD 7C KS 8D AC 6S 3H KH 5H TD");
  expect(dealtHands(second, "jokersDeuces", "N").N.join(" ")).toBe("QH 4D LJ 7H 8D 8H AH 3C BJ 6S AC 7S 5S");
  expect(dealtHands(third, "jokersDeuceAce", "E").N.join(" ")).toBe("3C KD 6C 5S 4S 8H 9S JD AC 9C 8C QC 4D");
});

const dealOf = (proof: typeof first, dealer: Seat) => ({ dealer, proof, hands: dealtHands(proof, "standard", dealer) });
const withoutOwn = { ...second, entropy: { ...entropy, S: "" } };
const recordOf = (...more: MatchRecord["deals"]): MatchRecord => ({ deals: [dealOf(first, "W"), ...more] });
const seen: Sighting = { deal: 1, dealer: "W", you: "S", owed: true, held: ["3S", "AD"], played: { "2H": "N" } };
const seenSecond: Sighting = { deal: 2, dealer: "N", you: "S", owed: true, held: [], played: {} };
const known: Knowledge = { commitment, entropy: own, deck: "standard", sightings: [seen, seenSecond] };

test("an honest record holds", () => {
  expect(checkRecord(recordOf(dealOf(second, "N")), known)).toEqual({ checked: 2, withOwnBytes: 2 });
});

test("bytes that came after a deal was dealt are not owed to it", () => {
  expect(
    checkRecord(recordOf(dealOf(withoutOwn, "N")), { ...known, sightings: [{ ...seenSecond, owed: false }] }),
  ).toEqual({
    checked: 2,
    withOwnBytes: 1,
  });
});

test("a card that the partner passed may be played", () => {
  const record = { deals: [{ ...dealOf(first, "W"), passes: { N: ["2H" as Card] } }] };
  expect(checkRecord(record, { ...known, sightings: [{ ...seen, played: { "2H": "S" } }] }).fault).toBeUndefined();
});

const { hands } = dealOf(second, "N");
const swapped = {
  ...hands,
  E: [...hands.E.slice(1), ...hands.W.slice(0, 1)],
  W: [...hands.W.slice(1), ...hands.E.slice(0, 1)],
};

test.each<[string, MatchRecord, Partial<Knowledge>, string, number]>([
  ["another commitment", recordOf(), { commitment: "0".repeat(64) }, "seed", 1],
  ["a seed off the chain", recordOf(dealOf(first, "N")), {}, "seed", 2],
  ["no proof", recordOf({ dealer: "N", hands }), {}, "seed", 2],
  ["two cards swapped", recordOf({ ...dealOf(second, "N"), hands: swapped }), {}, "cards", 2],
  ["the wrong dealer", recordOf(dealOf(second, "E")), {}, "cards", 2],
  [
    "overlong entropy",
    recordOf(dealOf({ ...second, entropy: { ...entropy, E: "ab".repeat(17) } }, "N")),
    {},
    "cards",
    2,
  ],
  ["your bytes left out", recordOf(dealOf(withoutOwn, "N")), {}, "bytes", 2],
  [
    "your bytes in another seat",
    recordOf(dealOf({ ...second, entropy: { ...entropy, S: "", W: own } }, "N")),
    {},
    "bytes",
    2,
  ],
  ["another hand than you held", recordOf(), { sightings: [{ ...seen, held: ["AS"] }] }, "seen", 1],
  ["a card played by another seat", recordOf(), { sightings: [{ ...seen, played: { "2H": "E" } }] }, "seen", 1],
])("a record with %s fails", (_, record, more, fault, deal) => {
  expect(checkRecord(record, { ...known, ...more })).toEqual({ fault, deal });
});

test("the witness keeps the hand as dealt, and owes the bytes to the deals after they showed", () => {
  const view = {
    deal: 0,
    phase: "waiting",
    dealer: "W",
    you: "S",
    proof: { commitment, entropy },
    hand: [],
    received: [],
    trick: [],
  };
  const changes = [
    {},
    { deal: 1, phase: "bidding", hand: ["3S", "AD"] },
    { deal: 1, phase: "playing", hand: ["3S", "KS"], received: ["KS"], trick: [{ seat: "N", card: "2H" }] },
  ];
  let testimony: Testimony = { code: "A", sightings: [] };
  for (const change of changes) testimony = noted(testimony, { ...view, ...change } as unknown as View, own);
  expect(testimony).toEqual({ code: "A", bytesShownIn: 1, sightings: [seen] });

  const unseated = noted(testimony, { ...view, deal: 1, you: null } as unknown as View, own);
  expect(noted(unseated, { ...view, deal: 2 } as unknown as View, own).sightings[1]?.owed).toBe(false);

  const shared = (deal: number) => ({ ...view, deal, sharedCards: true }) as unknown as View;
  expect(noted(noted(testimony, shared(1), own), shared(2), own).sightings[1]?.owed).toBe(false);
});
