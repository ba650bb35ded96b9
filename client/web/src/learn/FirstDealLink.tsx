import { deviceHolds } from "../device/state";
import { me } from "../identity/me";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { firstDealDone, firstDealProgress } from "./progress";

/** Tells whether this visitor is known to have no match, finished or not, and has not been through the guided deal. */
function isNewcomer(): boolean {
  const player = me.value;
  const hasPlayed = player && player.stats.matches + player.tables.length > 0;
  return player !== undefined && !hasPlayed && deviceHolds() === "nothing" && !firstDealDone.value;
}

/** The home page's quiet way to the guided first deal. */
export function FirstDealLink() {
  if (!isNewcomer()) return null;
  return (
    <a class="button quiet small" href="first-deal">
      <Icon name="book" />
      {t(firstDealProgress.value.moves?.length > 0 ? "first.resume" : "first.link")}
    </a>
  );
}
