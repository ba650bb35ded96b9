import { nameAt } from "../players/names";
import type { View } from "../protocol";
import { t } from "../text";

/** A phone that has lost its signal looks online for a while, so the end of any long wait is counted down. */
const lastSeconds = 30;

/**
 * Says why the table waits for whoever is on turn, and what comes of it, or returns null for an ordinary turn.
 * botIn is the seconds until the others may let a bot play, at a table with no clock.
 */
export function turnWaitText(view: View, botIn: number | null): string | null {
  const { turn, you } = view;
  const occupant = turn && view.seats[turn.seat];
  if (!turn || turn.seat === you || !occupant?.player || occupant.away) return null;
  const name = nameAt(view, turn.seat);
  if (you && botIn && !occupant.online) return t("wait.offline", { name, seconds: botIn });
  if (you && botIn && botIn <= lastSeconds) return t("wait.slow", { name, seconds: botIn });
  if (occupant.online) return null;
  return t(turn.msLeft === null ? "wait.offlineWatched" : "wait.offlineTimed", { name });
}
