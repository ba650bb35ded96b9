import type { EventListing } from "../protocol";
import { useFetched } from "../ui/fetched";
import { myEvents } from "./api";
import { seatIn, useCallToSeat, useEvent, visitedByBrowser } from "./follow";

const refreshMs = 10_000;

export const useOwnEvents = (player: string): EventListing[] =>
  useFetched(myEvents, player, refreshMs).value?.events ?? [];

/** Takes an entrant who waits on another page than their event's to their seat. */
export function SeatCalls({ events }: { events: EventListing[] }) {
  return <>{events.map(({ code, phase }) => phase === "playing" && <SeatCall key={code} code={code} />)}</>;
}

/** SeatCalls, for a page that does not list the player's events. */
export const OwnSeatCalls = ({ player }: { player: string }) => <SeatCalls events={useOwnEvents(player)} />;

/** Takes an entrant of one event to their seat, unless they have been there and chosen to be here. */
export function SeatCall({ code }: { code: string }) {
  const { event } = useEvent(code, { rows: 0, slower: 3 });
  useCallToSeat(visitedByBrowser().includes(seatIn(event) ?? "") ? undefined : event);
  return null;
}
