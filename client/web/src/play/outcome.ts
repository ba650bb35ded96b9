import { nameAt } from "../players/names";
import type { Side, View } from "../protocol";
import { listOf, t } from "../text";
import { isOwnSide, seatsOf, sidesOf } from "./seats";

const playersOf = (view: View, side: Side) => seatsOf(view, side).map((seat) => nameAt(view, seat));

export function outcomeText(view: View): string {
  const { winner, ending } = view;
  if (ending === "discarded" || ending === "closed") return t(`result.${ending}`);
  if (!winner) return t("result.draw");
  if (isOwnSide(view, winner)) return t("result.youWin");
  const names = playersOf(view, winner);
  return t(names.length > 1 ? "result.pairWins" : "result.oneWins", { names: listOf(names) });
}

function concededText(view: View): string {
  if (!view.conceded) return "";
  const names = playersOf(view, view.conceded);
  if (isOwnSide(view, view.conceded)) return t(names.length > 1 ? "result.yourTeamConceded" : "result.youConceded");
  return t("result.conceded", { names: listOf(names), count: names.length });
}

function decidedText(view: View): string {
  if (view.decidedBy !== "sets") return view.decidedBy ? t("result.boston") : "";
  const count = view.rules.setsToLose;
  const [loser, alsoSetOut] = sidesOf(view).filter((side) => (view.sets[side] ?? 0) >= count);
  if (!loser || alsoSetOut) return t("result.bothSetOut", { sets: count });
  return t(isOwnSide(view, loser) ? "result.setOut.you" : "result.setOut", {
    names: listOf(playersOf(view, loser)),
    sets: count,
  });
}

/** How long a finished match was and, where its score would not show it, what ended it. */
export function endingText(view: View): string {
  const count = view.sheet.length;
  return [concededText(view), decidedText(view), count > 0 && t("result.deals", { count })].filter(Boolean).join(" · ");
}
