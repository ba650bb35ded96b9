import { nameAt } from "../players/names";
import type { Side, View } from "../protocol";
import { listOf, t } from "../text";
import { isOwnSide, seatsOf } from "./seats";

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

/** How long a finished match was and, since its score would not show it, who conceded. */
export function endingText(view: View): string {
  const count = view.sheet.length;
  return [concededText(view), count > 0 && t("result.deals", { count })].filter(Boolean).join(" · ");
}
