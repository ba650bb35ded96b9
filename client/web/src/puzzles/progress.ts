// Keeps the PuzzleRecord in this browser. Each change starts from what is stored, so no tab undoes another's.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { load, save } from "../storage";
import { decode, encode, isLater } from "./format";
import { blankRecord, type OwnPuzzle, type PuzzleRecord, withMistakes } from "./record";

const key = "puzzles";

const changes = signal(0);

/** Stands in for a later release's record, until a reload brings that release. */
let standIn = blankRecord;

export const keptByLaterRelease = () => isLater(load<unknown>(key, null));

export const readRecord = () => (keptByLaterRelease() ? standIn : decode(load<unknown>(key, null)));

export function changeRecord(change: (record: PuzzleRecord) => PuzzleRecord): PuzzleRecord {
  const before = readRecord();
  const after = change(before);
  if (after === before) return after;
  if (keptByLaterRelease()) standIn = after;
  else save(key, encode(after));
  changes.value++;
  return after;
}

export function eraseRecord(): void {
  standIn = blankRecord;
  save(key, null);
  changes.value++;
}

export function keepMistakes(mistakes: Omit<OwnPuzzle, "due">[]): void {
  if (mistakes.length > 0) changeRecord((record) => withMistakes(record, mistakes));
}

/** Returns the record, and follows its changes in this tab and in others. */
export function useRecord(): PuzzleRecord {
  useEffect(() => {
    const changed = () => changes.value++;
    addEventListener("storage", changed);
    return () => removeEventListener("storage", changed);
  }, []);
  return useMemo(readRecord, [changes.value]);
}
