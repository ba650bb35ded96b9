import type { BySeat, Card, Line, Occupant, PlayedCard, Rules, ScoredDeal, Side, View } from "../src/protocol";

// Views written by hand: real play would take long to reach the fullest screens.

export const cards = (text: string) => text.split(" ") as Card[];
export const plays = (text: string) =>
  text.split(" ").map((play) => ({ seat: play[0], card: play.slice(2) }) as PlayedCard);
export const each = <T>(N: T, E: T, S: T, W: T): BySeat<T> => ({ N, E, S, W });
export const person = (name: string, more: Partial<Occupant> = {}): Occupant => ({
  name,
  player: name,
  bot: null,
  online: true,
  away: false,
  ...more,
});

const rules: Rules = {
  preset: "classic",
  target: 500,
  losingScore: null,
  maxDeals: 100,
  nilValue: 100,
  nilTricksCount: false,
  blindNil: "off",
  nilPass: 0,
  blindNilPass: 0,
  bagLimit: 10,
  bagPenalty: 100,
  minContract: 0,
  tenFor200: false,
  boston: "off",
  spadesLead: "broken",
  deck: "standard",
  bidding: "free",
  partners: true,
  firstDeal: "bid",
  blindContract: 0,
  blindLoss: "single",
  setsToLose: 0,
  setsInARow: false,
  bagValue: 1,
};

function line(side: Side, score: number, more: Partial<Line>): Line {
  const made = { contract: 4, tricks: 6, contractPoints: 40, newBags: 2, penalty: 0, bostonPoints: 0, points: 42 };
  return { side, score, bags: 2, nilPoints: each(0, 0, 0, 0), ...made, ...more };
}

const scored = (...lines: Line[]): ScoredDeal => ({
  bids: each({ tricks: 0 }, { tricks: 4 }, { tricks: 4 }, { tricks: 4 }),
  tricks: each(1, 3, 6, 3),
  lines,
});
const down = { contract: 8, tricks: 6, contractPoints: -80, newBags: 0, points: -80 };
const failedNil = { nilPoints: each(-100, 0, 0, 0), newBags: 3, bags: 0, penalty: -100, points: -157 };
const pairDeal = (ours: number, theirs: number) => scored(line("NS", ours, failedNil), line("EW", theirs, down));
const soloDeal = scored(line("N", -157, failedNil), line("E", -180, down), line("S", 242, {}), line("W", 142, {}));

const hand = cards("AS QS 9S 4S KH TH 7H 2H JD 8D KC TC 5C");
const [north, east, south, west] = [
  "Александра Константинова",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "Maximiliana Featherstone",
  "Щщщщщщщщщщщщщщщщщщщщщщщщ",
];

const bidding: View = {
  code: "SCENE",
  rules,
  settings: { public: false, spectators: true, turnSeconds: 0, pace: "calm", botLevel: "normal", undo: false },
  trumps: cards("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"),
  host: south,
  takeHostIn: null,
  seats: each(person(north), person(east), person(south), person(west)),
  sides: each("NS", "EW", "NS", "EW"),
  openSeats: [],
  latecomers: [],
  visitors: [],
  losses: [],
  conceded: null,
  decidedBy: null,
  terms: null,
  nils: [{ seat: "N", failed: false }],
  sets: { NS: 0, EW: 0 },
  bidsItself: false,
  said: each(null, null, null, null),
  parent: null,
  assigned: false,
  sharedCards: false,
  practice: null,
  hintsOn: true,
  undos: each(0, 0, 0, 0),
  proposal: null,
  claim: null,
  mayUndo: false,
  mayClaim: false,
  progress: [{ side: "EW", contract: 7, tricks: 0 }],
  watchers: 0,
  quick: null,
  rated: false,
  paused: null,
  deal: 1,
  dealer: "S",
  score: { NS: -157, EW: 1280 },
  bags: { NS: 9, EW: 2 },
  sheet: [],
  hints: each(0, 0, 0, 0),
  conceding: [],
  proof: { commitment: "ab".repeat(32), entropy: each("", "", "cd".repeat(16), "") },
  winner: null,
  ending: null,
  ratingChanges: each(null, null, null, null),
  evening: 0,
  next: null,
  phase: "bidding",
  turn: { id: 1, seat: "S", msLeft: null },
  bids: each(0, 4, null, 3),
  blind: [],
  tricks: each(0, 0, 0, 0),
  trick: [],
  lastTrick: null,
  spadesBroken: false,
  you: "S",
  hand,
  legal: { bids: [...Array(14).keys()] },
  blocked: null,
  mayLook: false,
  received: [],
};

const playing: View = {
  ...bidding,
  phase: "playing",
  watchers: 1000,
  hints: each(0, 2, 0, 0),
  blind: ["N"],
  spadesBroken: true,
  progress: [
    { side: "NS", contract: 4, tricks: 0 },
    { side: "EW", contract: 5, tricks: 1 },
  ],
  settings: { ...bidding.settings, turnSeconds: 86_400 },
  turn: { id: 2, seat: "S", msLeft: 60_000_000 },
  seats: { ...bidding.seats, E: person(east, { away: true }), W: person(west, { online: false }) },
  dealer: "E",
  bids: each(0, 4, 4, 1),
  tricks: each(0, 0, 0, 1),
  hand: hand.slice(0, 12),
  trick: plays("W:9H N:3H E:QH"),
  lastTrick: { cards: plays("S:5C W:2S N:QC E:AC"), winner: "W" },
  legal: { cards: hand.slice(4, 8) },
  blocked: "must_follow_suit",
};

const solo = {
  sides: each<Side>("N", "E", "S", "W"),
  progress: [],
  rules: { ...rules, partners: false },
  score: each(-157, -180, 242, 142),
  bags: each(9, 0, 2, 2),
};
const between: View = {
  ...playing,
  turn: null,
  legal: null,
  hand: [],
  trick: [],
  tricks: each(1, 3, 6, 3),
  sheet: [pairDeal(-157, 1280)],
};
const change = { before: 1500, after: 1524 };
const finished: View = {
  ...between,
  phase: "finished",
  deal: 7,
  winner: "EW",
  ending: "played",
  score: { NS: 243, EW: 521 },
  evening: 3,
  ratingChanges: each(change, null, change, change),
  sheet: [
    pairDeal(72, 61),
    pairDeal(213, -9),
    pairDeal(143, 132),
    pairDeal(204, 283),
    pairDeal(336, 345),
    pairDeal(400, 410),
    pairDeal(243, 521),
  ],
};

export const scenes = {
  bidding,
  blind: { ...bidding, hand: [], mayLook: true, legal: { blindNil: true }, terms: { blindNilValue: 200 } },
  passing: {
    ...bidding,
    phase: "passing",
    bids: playing.bids,
    legal: { pass: 2 },
    terms: { passTo: "N" },
    received: cards("AS KH"),
  },
  playing,
  jokers: {
    ...playing,
    ...solo,
    trumps: [...cards("BJ LJ 2D"), ...bidding.trumps],
    hand: [...cards("BJ LJ 2D"), ...hand.slice(3, 12)],
    tricks: each(1, 0, 0, 0),
    nils: [{ seat: "N", failed: true }],
  },
  away: { ...playing, paused: "away", seats: { ...playing.seats, S: person(south, { away: true }) } },
  cover: { ...playing, legal: null, trick: plays("W:9H"), turn: { id: 3, seat: "N", msLeft: null, coverIn: 0 } },
  watching: { ...playing, you: null, hand: [], legal: null, blocked: null },
  scored: between,
  soloScored: { ...between, ...solo, sheet: [soloDeal] },
  finished,
  soloFinished: {
    ...finished,
    ...solo,
    winner: "S",
    evening: 1,
    ratingChanges: bidding.ratingChanges,
    sheet: [soloDeal],
  },
} satisfies Record<string, View>;
