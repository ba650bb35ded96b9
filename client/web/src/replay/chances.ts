import type { Seating } from "../play/seats";
import type { Chance, ReplayDeal } from "../protocol";
import { language, t } from "../text";

export const percentText = (percent: number) =>
  new Intl.NumberFormat(language.value, { style: "percent" }).format(percent / 100);

export function momentText({ deal, trick }: Chance): string {
  if (deal === 0) return t("review.atStart");
  return trick === 0 ? t("review.afterBids", { deal }) : t("review.afterTrick", { deal, trick });
}

export const chanceText = (moment: Chance) => `${momentText(moment)}: ${percentText(moment.percent)}`;

/** Turning points go by letters, since the graph's numbers are deals. */
export const letterOf = (index: number) => String.fromCharCode(65 + index);

/** The place in the replay that shows a moment. */
export const placeOfMoment = ({ deal, trick }: Chance) => ({ deal: Math.max(deal, 1), step: trick * 4 });

/** The index of the last moment that has passed at a place in the replay. */
export const momentAt = (chances: Chance[], deal: number, step: number) =>
  chances.filter((moment) => moment.deal < deal || (moment.deal === deal && moment.trick * 4 <= step)).length - 1;

/** Returns the index of the turning point within reach of a spot, or else of the nearest moment. */
export function nearestMoment(spots: number[], turning: number[], spot: number, reach: number): number {
  const distance = (index: number) => Math.abs((spots[index] ?? 0) - spot);
  const near = turning.filter((index) => distance(index) <= reach);
  // In a short match the moments lie far enough apart for a finger.
  const crowded = (spots[1] ?? 0) - (spots[0] ?? 0) < reach;
  const candidates = crowded && near.length > 0 ? near : [...spots.keys()];
  return candidates.reduce((best, index) => (distance(index) < distance(best) ? index : best));
}

/** Says how a moment's trick went. It is empty for the bids. */
export function trickText({ names, you }: Seating, { tricks, score }: ReplayDeal, { trick }: Chance): string {
  const winner = tricks[trick - 1]?.winner;
  if (!winner) return "";
  const onNil = score.lines.some(({ nilPoints }) => nilPoints[winner] !== 0);
  const isFirst = tricks.findIndex((one) => one.winner === winner) === trick - 1;
  const who = winner === you ? ".you" : "";
  return t(onNil && isFirst ? `say.nilFailed${who}` : `say.trick${who}`, { name: names[winner] });
}
