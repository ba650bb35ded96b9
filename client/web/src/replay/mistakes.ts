import type { Decision, Marks, Review, Seat } from "../protocol";
import { t } from "../text";

/** A decision that went wrong. Its deal and its move, which count from 1, are as in a Place. */
export interface Mistake {
  deal: number;
  move: number;
  decision: Decision;
}

/** Numbers a decision by its place in the deal. Its place in the review would not do: a hurried one may list fewer. */
function moveOf({ play, made }: Decision): number {
  if (play > 0) return 2 + Math.ceil(play / 4);
  return made.pass ? 2 : 1;
}

/** The mistakes of the reviews that have come, in the order made. */
export const mistakesIn = (deals: (Review | undefined)[]): Mistake[] =>
  deals.flatMap((review, i) =>
    (review?.decisions ?? []).flatMap((decision) =>
      decision.mistake ? [{ deal: i + 1, move: moveOf(decision), decision }] : [],
    ),
  );

export const mistakeId = (code: string, seat: Seat, { deal, move }: Mistake) => `${code}-${deal}${seat}${move}`;

/** About what being set costs. */
const bigLoss = 50;

export const isBig = ({ lost }: Decision) => lost >= bigLoss;

export const costText = (decision: Decision) =>
  t(isBig(decision) ? "review.bigMistake" : "review.mistake", { count: decision.lost });

export function whenText({ play, made }: Decision): string {
  if (play > 0) return t("review.trick", { trick: Math.ceil(play / 4) });
  return t(made.pass ? "review.passing" : "review.bidding");
}

/** Adds marks up to a figure from 0 to 100. There is none if nothing was marked. */
export function figureOf(all: Marks[]): number | undefined {
  const count = all.reduce((total, marks) => total + marks.count, 0);
  return count > 0 ? Math.round(all.reduce((total, marks) => total + marks.sum, 0) / count) : undefined;
}
