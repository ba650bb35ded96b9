// The stored form of a PuzzleRecord. testdata/format1.json must always open.
import { seats } from "../play/seats";
import { blankRecord, bounds, type OwnPuzzle, type PuzzleRecord } from "./record";

const version = 1;

export const encode = (record: PuzzleRecord) => ({ version, ...record });

/** Tells whether a later release wrote this, which must then not be written over. */
export const isLater = (stored: unknown) => isObject(stored) && isNumber(stored.version) && stored.version > version;

/** Reads whatever was stored. Each part that is damaged starts afresh, and the rest is kept. */
export function decode(stored: unknown): PuzzleRecord {
  if (!isObject(stored) || stored.version !== version) return blankRecord;
  const count = (value: unknown) => (isNumber(value) && value > 0 ? value : 0);
  const list = <T>(value: unknown, isSound: Check, most: number) =>
    (Array.isArray(value) ? value.filter(isSound).slice(-most) : []) as T[];
  const level = isNumber(stored.level) ? stored.level : blankRecord.level;
  return {
    level: Math.max(bounds.lowestLevel, Math.min(bounds.highestLevel, level)),
    answered: Math.max(count(stored.answered), count(stored.solved)),
    solved: count(stored.solved),
    seen: list<string>(stored.seen, isText, bounds.seen),
    own: list<OwnPuzzle>(stored.own, isOwnPuzzle, bounds.own),
    retired: list<string>(stored.retired, isText, bounds.retired),
  };
}

type Check = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isNumber = (value: unknown): value is number => Number.isSafeInteger(value);
const isText: Check = (value) => typeof value === "string";
const matches = (pattern: RegExp) => (value: unknown) => typeof value === "string" && pattern.test(value);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const orNull = (check: Check) => (value: unknown) => value === null || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const shaped = (fields: Record<string, Check>) => (value: unknown) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
const bySeat = (check: Check) => shaped(Object.fromEntries(seats.map((seat) => [seat, check])));

const isSeat = matches(/^[NESW]$/);
const isCard = matches(/^([2-9TJQKA][SHCD]|[BL]J)$/);
const isCards = listOf(isCard);
const isPlays = listOf(shaped({ seat: isSeat, card: isCard }));
const isTally: Check = (value) => isObject(value) && Object.values(value).every(isNumber);
const choice = { card: optional(isCard), bid: optional(isNumber), pass: optional(isCards) };

const isSeen = shaped({
  rules: shaped({ preset: isText }),
  trumps: isCards,
  sides: bySeat(matches(/^(NS|EW|[NESW])$/)),
  score: isTally,
  bags: isTally,
  bids: bySeat(orNull(isNumber)),
  said: optional(bySeat(orNull(shaped({ sure: isNumber, possible: isNumber })))),
  blind: optional(listOf(isSeat)),
  tricks: bySeat(isNumber),
  progress: listOf(isObject),
  earlier: listOf(shaped({ cards: isPlays, winner: isSeat })),
  trick: isPlays,
  you: isSeat,
  hand: isCards,
  legal: isObject,
  gave: optional(isCards),
  received: optional(isCards),
});

const isOptions: Check = (value) =>
  listOf(shaped({ ...choice, lost: isNumber }))(value) && (value as { good?: unknown }[]).some(({ good }) => good);

/** It checks all that the table and the answers are drawn from. The coach's reasons are the coach's to read. */
const isOwnPuzzle = shaped({
  id: isText,
  due: isNumber,
  decision: shaped({
    seen: isSeen,
    made: shaped(choice),
    best: shaped({ ...choice, text: isText }),
    options: isOptions,
    theme: matches(/^(bid|nil|cover|set|bags|tricks)$/),
  }),
});
