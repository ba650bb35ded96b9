import type { ComponentChildren } from "preact";
import { signed } from "../play/seats";
import type { EventEntrant, EventStanding, EventView } from "../protocol";
import { isMe } from "../table/roles";
import { t } from "../text";
import { hasResults, type Namer } from "./words";

interface Props {
  event: EventView;
  lines: EventStanding[];
  name: Namer;
  /** Shows a person's name, if that is to be more than text. */
  person?(who: EventEntrant, line: EventStanding): ComponentChildren;
  /** What follows the names of a line. */
  extra?(line: EventStanding): ComponentChildren;
}

/** The standings, or only who has entered while there are no results. */
export function Standings({ event, lines, name, person, extra }: Props) {
  const names = (line: EventStanding) => (
    <div class="event-names">
      {line.players.map((who) => (
        <span key={who.id}>
          {person?.(who, line) ?? <bdi>{name(who)}</bdi>}
          {who.status && <small> {t(`event.status.${who.status}`)}</small>}
          {who.missing && event.phase !== "finished" && <small class="late"> {t("event.missing")}</small>}
        </span>
      ))}
      {extra?.(line)}
    </div>
  );
  const own = (line: EventStanding) => (line.players.some((who) => isMe(who.id)) ? "own" : "");
  if (!hasResults(event)) {
    return (
      <ul class="event-entrants">
        {lines.map((line) => (
          <li key={line.players[0]?.id} class={own(line)}>
            {names(line)}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <table class="event-standings">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t("event.place")}</span>
          </th>
          <th scope="col">{t("event.who")}</th>
          {event.duplicate && <th scope="col">{t("event.matchPoints")}</th>}
          <th scope="col">{t("event.wins")}</th>
          <th scope="col">{t("event.points")}</th>
          <th scope="col" class="wide-only">
            {t("event.opponentWins")}
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.players[0]?.id} class={own(line)}>
            <td>{line.place}</td>
            <th scope="row">{names(line)}</th>
            {event.duplicate && <td class="first">{line.matchPoints}</td>}
            <td class={event.duplicate ? "" : "first"}>{line.wins}</td>
            <td>{signed(line.points)}</td>
            <td class="wide-only">{line.opponentWins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
