import { nameAmong } from "../players/names";
import type { EventListing, EventStanding, EventView, Player } from "../protocol";
import { listOf, t } from "../text";

export type Namer = (who: Player | null) => string;

/** Names an event's people, and tells namesakes apart. Nobody is a bot. */
export function namerOf(event: EventView): Namer {
  const seated = event.tables.flatMap((table) => Object.values(table.seats));
  const byName = new Map<string, Player[]>();
  for (const who of [...event.standings.flatMap((line) => line.players), ...seated]) {
    if (who) byName.set(who.name.toLowerCase(), [...(byName.get(who.name.toLowerCase()) ?? []), who]);
  }
  return (who) => (who ? nameAmong(who, byName.get(who.name.toLowerCase()) ?? []) : t("event.bot"));
}

export const lineName = (line: EventStanding, name: Namer) => listOf(line.players.map(name));

export function phaseText({ phase, round, rounds }: Pick<EventListing, "phase" | "round" | "rounds">): string {
  return t(`event.phase.${phase}`, { round, rounds });
}

/** Says in one line what kind of event it is. */
export function formatText(event: EventView): string {
  return [
    t("event.rounds", { count: event.rounds }),
    t("event.dealsEach", { count: event.deals }),
    t(`event.partners.${event.partners}`),
    event.duplicate && t("event.duplicate"),
    event.minutes > 0 && t("event.minutesEach", { count: event.minutes }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export const orderText = (event: EventView) => t(event.duplicate ? "event.order.duplicate" : "event.order.plain");

/** Writes a span as 4:05, or 1:04:05. */
export function clockText(seconds: number): string {
  const twoDigits = (n: number) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** Tells whether someone who enters now will have a round to play. */
export const takesEntrants = (event: EventView) => event.phase !== "finished" && event.round < event.rounds;

export const hasResults = (event: EventView) => event.standings.some((line) => line.played > 0);

export function peopleTitle(event: EventView): string {
  if (hasResults(event)) return t("event.standings");
  return event.entrants > 0 ? t("event.entrants", { count: event.entrants }) : t("event.noEntrants");
}
