import type { Line, ScoredDeal, Seat } from "../protocol";
import { t } from "../text";
import { type Seating, type Sides, seatsOf, sideName, sidesOf } from "./seats";
import { bidName } from "./standing";

// These put a scored deal into words. Every figure is read from the score sheet, and none from the rules.

/** A deal's lines, the reader's side first. */
export const linesOf = (table: Sides, scored: ScoredDeal) =>
  sidesOf(table).flatMap((side) => scored.lines.filter((line) => line.side === side));

export const nilBidders = (table: Sides, line: Line) =>
  seatsOf(table, line.side).filter((seat) => line.nilPoints[seat]);

/** Tells whether a side's tricks scored: for a contract, or in a deal with no bids. */
export const hasTrickPoints = (line: Line) => line.contract > 0 || line.contractPoints > 0;

export const bidAndTaken = ({ contract, tricks, blind }: Line) =>
  t(contract > 0 ? "sheet.took" : "sheet.tookUnbid", { bid: bidName(contract, blind), tricks });

/** What a side's new bags scored, which is all of its points that no other item has. */
export function bagPoints(line: Line): number {
  const nils = Object.values(line.nilPoints).reduce((sum, points) => sum + points);
  return line.points - line.contractPoints - nils - line.penalty - line.bostonPoints;
}

export const wasSet = (line: Line) => line.contractPoints < 0;

/** The bags that a side brought into a deal, counted from 1. */
const bagsBefore = (sheet: ScoredDeal[], deal: number, { side }: Line) =>
  sheet[deal - 2]?.lines.find((line) => line.side === side)?.bags ?? 0;

/** How many bags a line's penalty was for. */
export const bagsPaid = (sheet: ScoredDeal[], deal: number, line: Line) =>
  bagsBefore(sheet, deal, line) + line.newBags - line.bags;

/** What a deal's figures leave unsaid: whose nil it was, what became of its tricks, and which bags cost a penalty. */
export function dealNotes(seating: Seating, sheet: ScoredDeal[], deal: number): string[] {
  const scored = sheet[deal - 1];
  if (!scored) return [];
  return linesOf(seating, scored).flatMap((line) => {
    const nils = nilBidders(seating, line).map((seat) => nilNote(seating, scored, line, seat));
    if (line.penalty === 0) return nils;
    const before = bagsBefore(sheet, deal, line);
    const penalty = t("sheet.bagsPaid", {
      side: sideName(seating, line.side),
      before,
      after: before + line.newBags,
      paid: bagsPaid(sheet, deal, line),
      penalty: -line.penalty,
      left: line.bags,
    });
    return [...nils, penalty];
  });
}

function nilNote(seating: Seating, { tricks }: ScoredDeal, line: Line, seat: Seat): string {
  const who = seat === seating.you ? ".you" : "";
  const name = seating.names[seat];
  if (line.nilPoints[seat] > 0) return t(`sheet.nil.made${who}`, { name });
  const taken = seatsOf(seating, line.side).reduce((sum, member) => sum + tricks[member], 0);
  const helped = line.contract > 0 && line.tricks === taken;
  const fate = t(helped ? "sheet.nil.helped" : "sheet.nil.bags", { count: tricks[seat] });
  return `${t(`say.nilFailed${who}`, { name })} ${fate}`;
}
