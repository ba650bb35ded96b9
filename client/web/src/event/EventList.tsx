import { PlaceRow } from "../home/PlaceRow";
import { t } from "../text";
import { SeatCalls, useOwnEvents } from "./SeatCalls";
import { phaseText } from "./words";

const mostShown = 3;

/** The player's events that are not over, or else their last. */
export function EventList({ player }: { player: string }) {
  const all = useOwnEvents(player);
  const running = all.filter(({ phase }) => phase !== "finished");
  if (all.length === 0) return null;
  return (
    <section class="home-list panel" aria-labelledby="own-events">
      <h2 id="own-events">{t("event.own")}</h2>
      <ul class="ruled">
        {(running.length > 0 ? running.slice(0, mostShown) : all.slice(0, 1)).map((event) => (
          <PlaceRow
            key={event.code}
            icon="trophy"
            name={event.name}
            facts={phaseText(event)}
            href={`e/${event.code}`}
            lively={event.phase !== "finished"}
          />
        ))}
      </ul>
      <SeatCalls events={running} />
    </section>
  );
}
