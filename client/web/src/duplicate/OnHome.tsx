import { QuietWay } from "../home/QuietWay";
import { me } from "../identity/me";
import type { Daily } from "../protocol";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { requests } from "./requests";

const refreshMs = 60_000;

function standing(daily?: Daily): string {
  if (daily?.result) return t("daily.placed", { place: daily.result.place, of: daily.result.of });
  return t(daily?.table ? "daily.underWay" : "daily.notPlayed");
}

/** Where the player stands with today's deals. A visitor has not played them, so the server is not asked. */
export function DailyWay() {
  const player = me.value?.player.id;
  const { value } = useFetched(async () => (player ? requests.daily() : undefined), player, refreshMs);
  return <QuietWay href="d/daily" icon="clock" title={t("daily.title")} text={standing(value)} />;
}
