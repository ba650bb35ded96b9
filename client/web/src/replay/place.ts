import { seats } from "../play/seats";
import type { Seat } from "../protocol";
import { lastStep, within } from "./moment";

/** Where the reader is in a replay. With a seat under review and neither step nor move, that is the review's summary. */
export interface Place {
  /** It counts from 1. In the summary it is the deal that comes first, if any does. */
  deal?: number;
  /** How many of the deal's cards have been played. */
  step?: number;
  /** The seat under review. */
  review?: Seat;
  /** The decision to try again: 1 is the bid, 2 the pass, and 3 to 15 are the cards. */
  move?: number;
}

const mostMoves = 15;

/** Reads the query of a link to a replay with that many deals. Whatever it holds, the place exists. "you" is a seat too. */
export function readPlace(search: string, deals: number, you: Seat | null): Place {
  const query = new URLSearchParams(search);
  const read = (name: string, low: number, high: number) =>
    query.has(name) ? within(query.get(name), low, high) : undefined;
  const asked = query.get("review") === "you" ? (you ?? "S") : query.get("review");
  const review = seats.find((seat) => seat === asked);
  return {
    deal: read("deal", 1, deals),
    step: read("step", 0, lastStep),
    review,
    move: review && read("move", 1, mostMoves),
  };
}

export function pathTo(code: string, { deal, step, review, move }: Place): string {
  const known = Object.entries({ deal, step, review, move }).filter(([, value]) => value !== undefined);
  const query = known.map(([name, value]) => `${name}=${value}`).join("&");
  return `t/${code}/replay${query && `?${query}`}`;
}

export function viewOf({ review, step, move }: Place): "table" | "summary" | "exercise" {
  if (review && move) return "exercise";
  return review && step === undefined ? "summary" : "table";
}

/** The ways to another place. Back undoes a visit, and passes over a slide. */
export interface Ways {
  visit(place: Place): void;
  slide(place: Place): void;
}
