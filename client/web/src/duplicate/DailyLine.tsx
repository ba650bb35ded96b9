import { me } from "../identity/me";
import type { Daily } from "../protocol";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { requests } from "./requests";

const refreshMs = 60_000;

function standing(daily?: Daily): string {
  if (daily?.result) return t("daily.placed", { place: daily.result.place, of: daily.result.of });
  return t(daily?.table ? "daily.underWay" : "daily.notPlayed");
}

/** Where the player stands with today's deals. A visitor has not played them, so the server is not asked. */
export function DailyLine() {
  const player = me.value?.player.id;
  const { value } = useFetched(async () => (player ? requests.daily() : undefined), player, refreshMs);
  const known = me.value === null || value;
  return (
    <a href="d/daily">
      <Icon name="clock" />
      <span>
        <b>{t("daily.title")}</b>
        {known && <span class="soft"> · {standing(value)}</span>}
      </span>
    </a>
  );
}
