import type { EventView } from "../protocol";
import { t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { clockText, phaseText } from "./words";

/** How far the event has come, and the time that is left of a round or a break. */
export function Status({ event }: { event: EventView }) {
  const left = useSecondsUntil(event.stopsAt ?? event.startsAt ?? null);
  const time = { time: clockText(left ?? 0) };
  const ofRound = left ? t("event.timeLeft", time) : t("event.timeUp");
  return (
    <p class="event-status">
      <b role="status">{phaseText(event)}</b>
      {event.phase === "playing" && <span>{t("event.inPlay", { count: event.playing })}</span>}
      {left !== null && (
        <span>
          <Icon name="clock" />
          {event.stopsAt ? ofRound : t("event.nextIn", time)}
        </span>
      )}
    </p>
  );
}
