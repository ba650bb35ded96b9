import type { EventListing } from "../protocol";
import { useFetched } from "../ui/fetched";
import { myEvents } from "./api";
import { useCallToSeat, useEvent } from "./follow";

const refreshMs = 10_000;

export const useOwnEvents = (player: string): EventListing[] =>
  useFetched(myEvents, player, refreshMs).value?.events ?? [];

/** Takes an entrant who waits on another page than their event's to their seat. */
export function SeatCalls({ events }: { events: EventListing[] }) {
  return <>{events.map(({ code, phase }) => phase === "playing" && <SeatCall key={code} code={code} />)}</>;
}

/** SeatCalls, for a page that does not list the player's events. */
export const OwnSeatCalls = ({ player }: { player: string }) => <SeatCalls events={useOwnEvents(player)} />;

/** Takes an entrant of one event to their seat. */
export function SeatCall({ code }: { code: string }) {
  useCallToSeat(useEvent(code, { rows: 0, slower: 3 }).event);
  return null;
}
