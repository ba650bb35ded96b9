import { deviceHolds } from "../device/state";
import { QuietWay } from "../home/QuietWay";
import { me } from "../identity/me";
import { t } from "../text";
import { firstDealDone, firstDealProgress } from "./progress";

/** Tells whether this visitor is known to have no match, finished or not, and has not been through the guided deal. */
function isNewcomer(): boolean {
  const player = me.value;
  const hasPlayed = player && player.stats.matches + player.tables.length > 0;
  return player !== undefined && !hasPlayed && deviceHolds() === "nothing" && !firstDealDone.value;
}

export function FirstDealWay() {
  if (!isNewcomer()) return null;
  const text = t(firstDealProgress.value.moves?.length > 0 ? "home.firstBegun" : "home.firstText");
  return <QuietWay href="first-deal" icon="book" title={t("home.first")} text={text} />;
}
