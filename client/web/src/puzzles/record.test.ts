import { expect, test } from "vitest";
import type { Decision, Puzzle, Theme } from "../protocol";
import {
  blankRecord,
  bounds,
  isOwn,
  nextTask,
  type PuzzleRecord,
  type Task,
  type Topic,
  withAnswer,
  withMistakes,
  withTopicRenewed,
} from "./record";

const themes: Theme[] = ["bid", "nil"];
const file = Array.from(
  { length: 200 },
  (_, i) => ({ id: `p${i}`, difficulty: 1 + (i % 5), theme: themes[i % 2] }) as Puzzle,
);
const mistake = (id: string) => ({ id, decision: { theme: "nil" } as Decision });

/** Answers that many tasks, as the page sets them. */
function solve(record: PuzzleRecord, topic: Topic, count: number, isRight: (task: Task) => boolean) {
  const tasks: Task[] = [];
  for (let i = 0; i < count; i++) {
    record = withTopicRenewed(record, topic, file);
    const task = nextTask(record, topic, file, tasks.at(-1), (i * 0.37) % 1) as Task;
    tasks.push(task);
    record = withAnswer(record, task, isRight(task));
  }
  return { record, tasks, ids: tasks.map(({ id }) => id) };
}

test("puzzles get harder for one who solves them, and easier again after misses", () => {
  const rising = solve(blankRecord, "mixed", 40, () => true);
  const difficulties = rising.tasks.map((task) => (task as Puzzle).difficulty);
  expect(difficulties).toEqual([...difficulties].sort());
  expect([difficulties[0], difficulties.at(-1)]).toEqual([1, 5]);
  expect(solve(rising.record, "mixed", 40, () => false).tasks.at(-1)).toMatchObject({ difficulty: 1 });
});

test("no puzzle of a theme comes twice until all have, nor twice running then", () => {
  const { tasks, ids, record } = solve({ ...blankRecord, seen: ["p0"] }, "nil", 250, ({ id }) => id.length > 3);
  expect(tasks.every((task) => !isOwn(task) && task.theme === "nil")).toBe(true);
  expect([new Set(ids.slice(0, 100)).size, new Set(ids.slice(100, 200)).size]).toEqual([100, 100]);
  expect(ids.filter((id, i) => id === ids[i - 1])).toEqual([]);
  expect(record.seen).toContain("p0");
});

test("a puzzle that is opened again does not count again", () => {
  const once = withAnswer(blankRecord, file[0] as Puzzle, false);
  expect(once.level).toBe(776);
  expect(withAnswer(once, file[0] as Puzzle, true)).toBe(once);
});

test("an own mistake comes back until it is solved, and not after another look at its review", () => {
  const missed = solve(withMistakes(blankRecord, [mistake("m")]), "mixed", 8, () => false);
  expect([...missed.ids.keys()].filter((i) => missed.ids[i] === "m")).toEqual([0, 4]);
  const { record, ids } = solve(missed.record, "mixed", 9, () => true);
  expect(ids.filter((id) => id === "m")).toHaveLength(1);
  expect(withMistakes(record, [mistake("m")]).own).toEqual([]);
  expect(nextTask(record, "own", file, undefined, 0)).toBeUndefined();
});

test("the oldest mistakes make room, for good", () => {
  const many = Array.from({ length: bounds.own + 5 }, (_, i) => mistake(`m${i}`));
  const record = withMistakes(blankRecord, many);
  expect([record.own.length, record.own[0]?.id]).toEqual([bounds.own, "m5"]);
  expect(withMistakes(record, many)).toBe(record);
});
