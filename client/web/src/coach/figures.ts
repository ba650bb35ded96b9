import { request } from "../api";
import { refreshDeviceMatches } from "../device/load";
import { deviceMatches, onDevice } from "../device/state";
import { findPlayer } from "../identity/me";
import type { FigureHistory, Marks, MatchFigures, Review } from "../protocol";
import { load, save } from "../storage";

// A player's figures for bidding and play. A server keeps those of its matches, and this browser those played on the device.

const storageKey = "deviceFigures";
const mostKept = 200;

const byEnd = (a: MatchFigures, b: MatchFigures) => a.ended - b.ended;

const isMarks = (marks?: Partial<Marks>) => Number.isFinite(marks?.sum) && Number.isFinite(marks?.count);

const isSound = (match: Partial<MatchFigures> | null): match is MatchFigures =>
  typeof match?.code === "string" && Number.isFinite(match.ended) && isMarks(match.bidding) && isMarks(match.play);

export const deviceFigures = () => load<(Partial<MatchFigures> | null)[]>(storageKey, []).filter(isSound);

const added = (all: Marks[]): Marks =>
  all.reduce((a, b) => ({ sum: a.sum + b.sum, count: a.count + b.count }), { sum: 0, count: 0 });

/** Keeps the figures of the player's own finished match, given the review of each of its deals. A repeat changes nothing. */
export async function keepFigures(code: string, reviews: Review[]): Promise<void> {
  if (!onDevice(code)) {
    await request<MatchFigures>("POST", `tables/${code}/figures`);
    return;
  }
  await refreshDeviceMatches();
  // A practice is not among the past matches.
  const ended = deviceMatches.peek()?.past.find((match) => match.code === code)?.ended;
  const kept = deviceFigures();
  if (ended === undefined || kept.some((match) => match.code === code)) return;
  const bidding = added(reviews.map((review) => review.bidding));
  const play = added(reviews.map((review) => review.play));
  save(storageKey, [...kept, { code, ended, bidding, play }].sort(byEnd).slice(-mostKept));
}

export async function serverFigures(): Promise<MatchFigures[]> {
  return (await findPlayer()) ? (await request<FigureHistory>("GET", "me/figures")).matches : [];
}

export const eraseDeviceFigures = () => save(storageKey, []);
