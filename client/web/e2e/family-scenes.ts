import type { Line, Rules, ScoredDeal, Side, View } from "../src/protocol";
import { cards, each, person, plays, scenes } from "./play-scenes";

// The fullest screens of the family game, of undo and of a claim.

const rules: Rules = {
  ...scenes.bidding.rules,
  preset: "family",
  deck: "jokersDeuceAce",
  bidding: "team",
  nilValue: 0,
  minContract: 4,
  bagLimit: 0,
  firstDeal: "bidsItself",
  blindContract: 6,
  setsToLose: 2,
  setsInARow: true,
};

const from = (least: number) => [...Array(14).keys()].slice(least);
const settings = { ...scenes.bidding.settings, undo: true };

const table: View = {
  ...scenes.bidding,
  rules,
  settings,
  deal: 3,
  trumps: cards("BJ LJ 2S AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"),
  hand: cards("LJ 2S AS 4S KH TH 7H 3H JD 8D KC TC 5C"),
  sets: { NS: 1, EW: 0 },
  bags: { NS: 0, EW: 0 },
  nils: [],
  bids: each(null, null, null, null),
  progress: [],
};

const theirs = { said: each(null, { sure: 4, possible: 2 }, null, null), bids: each(null, null, null, 10) };
const faceDown = { hand: [], mayLook: true };

function line(side: Side, more: Partial<Line>): Line {
  const blank = { contract: 0, tricks: 0, contractPoints: 0, newBags: 0, penalty: 0, bostonPoints: 0, points: 0 };
  return { side, nilPoints: each(0, 0, 0, 0), score: 0, bags: 0, ...blank, ...more };
}

const firstDeal: ScoredDeal = {
  bidsItself: true,
  bids: each({ tricks: 0 }, { tricks: 0 }, { tricks: 0 }, { tricks: 0 }),
  tricks: each(1, 6, 1, 5),
  lines: [
    line("NS", { tricks: 2, contractPoints: 20, points: 20, score: 20 }),
    line("EW", { tricks: 11, contractPoints: 110, points: 110, score: 110 }),
  ],
};

const blindDeal: ScoredDeal = {
  bids: each({ tricks: 0, blind: true }, { tricks: 0 }, { tricks: 6, blind: true }, { tricks: 6 }),
  tricks: each(2, 4, 3, 4),
  lines: [
    line("NS", { contract: 6, blind: true, tricks: 5, contractPoints: -60, points: -60, score: -40, sets: 2 }),
    line("EW", { contract: 6, tricks: 8, contractPoints: 60, newBags: 2, points: 40, score: 150 }),
  ],
};

const boston: ScoredDeal = {
  ...blindDeal,
  tricks: each(6, 0, 7, 0),
  lines: [
    line("NS", { contract: 6, blind: true, tricks: 13, contractPoints: 120, newBags: 7, points: 127, score: 147 }),
    line("EW", { contract: 6, contractPoints: -60, points: -60, score: 50, sets: 1 }),
  ],
};

const playing: View = {
  ...scenes.playing,
  rules: { ...rules, bagLimit: 10 },
  settings,
  trumps: table.trumps,
  hand: table.hand.slice(0, 12),
  legal: { cards: table.hand.slice(4, 8) },
  sets: table.sets,
  nils: [],
  bids: each(null, null, 10, 5),
  blind: ["N", "S"],
  progress: [
    { side: "NS", contract: 10, tricks: 0 },
    { side: "EW", contract: 5, tricks: 1 },
  ],
  undos: each(0, 1, 2, 0),
  mayUndo: true,
};

const between: View = { ...playing, rules, turn: null, legal: null, hand: [], trick: [], mayUndo: false };

export const familyScenes = {
  firstDeal: {
    ...table,
    deal: 1,
    phase: "playing",
    bidsItself: true,
    legal: { cards: table.hand.slice(4) },
    progress: [
      { side: "NS", contract: 0, tricks: 0 },
      { side: "EW", contract: 0, tricks: 0 },
    ],
  },
  saying: { ...table, ...theirs, dealer: "N", legal: { say: true } },
  contract: {
    ...table,
    said: each({ sure: 4, possible: 1 }, null, null, { sure: 11, possible: 2 }),
    bids: each(null, 13, null, null),
    legal: { bids: from(4) },
  },
  offerBlind: { ...table, ...theirs, ...faceDown, dealer: "N", legal: { blindContract: true } },
  awaitBlind: { ...table, ...faceDown, dealer: "N", legal: null, turn: { id: 1, seat: "E", msLeft: null } },
  bidBlind: { ...table, ...theirs, ...faceDown, blind: ["N"], legal: { bids: from(6) } },
  hasSaid: {
    ...table,
    dealer: "E",
    said: each(null, null, { sure: 3, possible: 1 }, null),
    legal: null,
    turn: { id: 1, seat: "N", msLeft: null },
  },
  playing,
  asked: {
    ...playing,
    rules,
    seats: { ...playing.seats, E: person("Александра") },
    mayUndo: false,
    proposal: { kind: "undo", by: "E", waitsFor: ["S", "N"] },
  },
  claim: { ...playing, trick: [], hand: cards("LJ 2S AS"), legal: { cards: cards("LJ 2S AS") }, mayClaim: true },
  firstScored: { ...between, deal: 1, sheet: [firstDeal] },
  set: { ...between, deal: 2, sheet: [firstDeal, blindDeal] },
  boston: {
    ...between,
    deal: 2,
    sheet: [firstDeal, boston],
    lastTrick: { cards: plays("S:5C W:2C N:QC E:3C"), winner: "N" },
  },
  setOut: {
    ...between,
    phase: "finished",
    deal: 2,
    ending: "played",
    winner: "EW",
    decidedBy: "sets",
    sets: { NS: 2, EW: 0 },
    score: { NS: -40, EW: 150 },
    sheet: [firstDeal, blindDeal],
  },
} satisfies Record<string, View>;
