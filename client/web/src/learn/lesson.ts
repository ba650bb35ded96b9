// What the guide says in the first deal, and when. The deal itself is in views.ts, as a real table showed it.
import { suitOf } from "../cards/order";
import type { Card, View } from "../protocol";
import { beginning, type Progress } from "./progress";
import { views } from "./views";

export type Note = "partners" | "trick" | "team" | "lost" | "count" | "score" | "bags" | "nil";
export type Task = "bid" | "follow" | "lead" | "lose" | "cut" | "club" | "partner" | "choose" | "queen" | "claim";

/** A step begins with the learner's last move. Its notes are read once no trick is under way, and its task comes last. */
const steps: { notes?: Note[]; task?: Task }[] = [
  { notes: ["partners", "trick"], task: "bid" },
  { notes: ["team"], task: "follow" },
  { task: "lead" },
  { notes: ["lost"], task: "lose" },
  { task: "cut" },
  { task: "club" },
  { task: "partner" },
  { notes: ["count"], task: "choose" },
  { task: "queen" },
  { task: "claim" },
  { notes: ["score", "bags", "nil"] },
];

/** The table as it is shown for a while: until a note is read, a task is done, or else the next seat has moved. */
export interface Moment {
  view: View;
  note?: Note;
  task?: Task;
}

const patchesAfter = (moves: string[]) => views[moves.join(" ")] ?? [];

/** Lists what follows the last of the learner's moves. */
export function momentsAfter(moves: string[]): Moment[] {
  const earlier = moves.flatMap((_, made) => patchesAfter(moves.slice(0, made)));
  let view: View = Object.assign({}, ...earlier);
  let { notes = [], task } = steps[moves.length] ?? {};
  const moments: Moment[] = [];
  for (const patch of patchesAfter(moves)) {
    view = { ...view, ...patch };
    const read = view.trick.length === 0 ? notes : [];
    // A claim is laid out before its score is explained.
    if (read.length === 0 || view.claim) moments.push({ view, task: view.legal ? task : undefined });
    moments.push(...read.map((note) => ({ view, note })));
    if (read.length > 0) notes = [];
  }
  return moments;
}

/** Lists the moves that go on with the deal, the one to suggest first. A move is a bid, a card or "claim". */
export function choicesAfter(moves: string[]): string[] {
  const ways = Object.keys(views).map((way) => way.split(" "));
  const onward = ways.filter((way) => way.slice(0, -1).join() === moves.join());
  return onward.flatMap((way) => way.at(-1) || []);
}

/** Returns what was stored if it is a place in this deal, and otherwise the beginning. */
export function checked(progress: Progress): Progress {
  const { moves, moment } = progress;
  const followed =
    Array.isArray(moves) && moves.every((move, made) => choicesAfter(moves.slice(0, made)).includes(move));
  return followed && Number.isInteger(moment) && momentsAfter(moves)[moment] ? progress : beginning;
}

/** Says why the guide would rather have another bid than this one. */
export function answerToBid(bid: number, wanted: number) {
  if (bid === 0) return "nil";
  return bid < wanted ? "low" : "high";
}

/** Says why the guide would rather have another card than this one. */
export function answerToCard({ view, task }: Moment, card: Card) {
  const spade = suitOf(card, view.trumps) === "S";
  if (!view.legal?.cards?.includes(card)) return view.blocked === "spades_not_broken" ? "spadeLead" : "suit";
  if (task === "cut") return spade ? "highSpade" : "noCut";
  if (task === "partner" && spade) return "overPartner";
  return task === "follow" || task === "choose" || task === "claim" ? task : "allowed";
}
