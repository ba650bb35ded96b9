import { signal } from "@preact/signals";
import type { Outcome } from "../puzzles/Exercise";

/** How the reader has done at each mistake since the page loaded, by its id. */
export const outcomes = signal<Record<string, Outcome | undefined>>({});
