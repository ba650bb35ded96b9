// A player's record at puzzles, and the rules by which it changes. Nothing here touches storage.
import type { Decision, Puzzle, Theme } from "../protocol";

/** A puzzle made of one of the player's own mistakes. */
export interface OwnPuzzle {
  id: string;
  decision: Decision;
  /** It is not offered among others until this many puzzles have been answered. */
  due: number;
}

export interface PuzzleRecord {
  level: number;
  answered: number;
  solved: number;
  /** The ids of the file's puzzles that were answered, the latest last. */
  seen: string[];
  own: OwnPuzzle[];
  /** The ids of own mistakes that were solved or crowded out, so that a second look at a review does not bring them back. */
  retired: string[];
}

export const blankRecord: PuzzleRecord = { level: 800, answered: 0, solved: 0, seen: [], own: [], retired: [] };

export const bounds = { lowestLevel: 400, highestLevel: 2400, seen: 3000, own: 50, retired: 1000 };

/** How many other puzzles come before a missed mistake returns. */
const returnsAfter = 3;

/** The most that one answer moves the level. */
const stride = 48;

/** The level at which a player solves half of the puzzles of a difficulty. */
const levelOf = ({ difficulty }: Puzzle) => 600 + 200 * difficulty;

/** What to draw puzzles from. */
export type Topic = Theme | "mixed" | "own";

export type Task = Puzzle | OwnPuzzle;

export const isOwn = (task: Task): task is OwnPuzzle => "decision" in task;

export function withMistakes(record: PuzzleRecord, mistakes: Omit<OwnPuzzle, "due">[]): PuzzleRecord {
  const known = new Set([...record.retired, ...record.own.map(({ id }) => id)]);
  const added = mistakes.filter(({ id }) => !known.has(id)).map((one) => ({ ...one, due: record.answered }));
  if (added.length === 0) return record;
  const all = [...record.own, ...added];
  const crowdedOut = all.slice(0, -bounds.own).map(({ id }) => id);
  return { ...record, own: all.slice(-bounds.own), retired: [...record.retired, ...crowdedOut].slice(-bounds.retired) };
}

export function withoutMistake(record: PuzzleRecord, id: string): PuzzleRecord {
  const own = record.own.filter((one) => one.id !== id);
  return { ...record, own, retired: [...record.retired, id].slice(-bounds.retired) };
}

/** Counts a first try. The level moves as an Elo rating does, and only for a puzzle that is new to the player. */
export function withAnswer(record: PuzzleRecord, task: Task, right: boolean): PuzzleRecord {
  const counted = { ...record, answered: record.answered + 1, solved: record.solved + Number(right) };
  if (isOwn(task)) {
    if (!record.own.some(({ id }) => id === task.id)) return record;
    if (right) return withoutMistake(counted, task.id);
    const due = counted.answered + returnsAfter;
    return { ...counted, own: record.own.map((one) => (one.id === task.id ? { ...one, due } : one)) };
  }
  if (record.seen.includes(task.id)) return record;
  const expected = 1 / (1 + 10 ** ((levelOf(task) - record.level) / 400));
  const moved = record.level + Math.round(stride * (Number(right) - expected));
  const level = Math.max(bounds.lowestLevel, Math.min(bounds.highestLevel, moved));
  return { ...counted, level, seen: [...record.seen, task.id].slice(-bounds.seen) };
}

const fits = (topic: Topic, theme: Theme) => topic === "mixed" || topic === "own" || topic === theme;

const puzzlesOn = (topic: Topic, file: Puzzle[]) => file.filter(({ theme }) => topic !== "own" && fits(topic, theme));

/** Once all of a topic's puzzles have been seen, they count as new again. */
export function withTopicRenewed(record: PuzzleRecord, topic: Topic, file: Puzzle[]): PuzzleRecord {
  const ids = new Set(puzzlesOn(topic, file).map(({ id }) => id));
  const others = record.seen.filter((id) => !ids.has(id));
  const usedUp = ids.size > 0 && new Set(record.seen.filter((id) => ids.has(id))).size === ids.size;
  return usedUp ? { ...record, seen: others } : record;
}

/**
 * Chooses what to set after the last task: an own mistake that is due, though not two running, or else an unseen
 * puzzle of the difficulty nearest the level. chance is from 0 to 1, and picks among equals.
 */
export function nextTask(record: PuzzleRecord, topic: Topic, file: Puzzle[], last: Task | undefined, chance: number) {
  const own = record.own.filter(({ decision }) => fits(topic, decision.theme)).sort((a, b) => a.due - b.due);
  if (topic === "own") return own[0];
  const due = own.find((one) => one.due <= record.answered);
  if (due && !(last && isOwn(last))) return due;
  const seen = new Set(record.seen);
  const unseen = puzzlesOn(topic, file).filter(({ id }) => !seen.has(id));
  const fresh = unseen.length > 1 ? unseen.filter(({ id }) => id !== last?.id) : unseen;
  const distance = (puzzle: Puzzle) => Math.abs(levelOf(puzzle) - record.level);
  const least = Math.min(...fresh.map(distance));
  const nearest = fresh.filter((puzzle) => distance(puzzle) === least);
  return nearest[Math.floor(chance * nearest.length)] ?? own[0];
}
