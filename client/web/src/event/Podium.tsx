import { signed } from "../play/seats";
import type { EventView } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lineName, type Namer } from "./words";

const mostOnAStep = 4;

/** The first three places. Those whom no tie-break parts share a step. */
export function Podium({ event, name }: { event: EventView; name: Namer }) {
  return (
    <ol class="event-podium" aria-label={t("event.podium")}>
      {[1, 2, 3].map((place) => {
        const lines = event.standings.filter((line) => line.place === place && line.played > 0);
        const [first] = lines;
        if (!first) return null;
        return (
          <li key={place} class={`place-${place}`}>
            {place === 1 && <Icon name="trophy" />}
            {lines.slice(0, mostOnAStep).map((line) => (
              <bdi key={line.players[0]?.id}>{lineName(line, name)}</bdi>
            ))}
            {lines.length > mostOnAStep && <span>+{lines.length - mostOnAStep}</span>}
            <div class="step">
              <b>{place}</b>
              <small>
                {event.duplicate
                  ? t("event.matchPointsCount", { count: first.matchPoints })
                  : t("event.winsCount", { count: first.wins })}
              </small>
              <small>{signed(first.points)}</small>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
