import { useEffect, useState } from "preact/hooks";
import { me } from "../identity/me";
import type { EventView } from "../protocol";
import { isRefusal } from "../refusal";
import { navigate } from "../router";
import { load, save } from "../storage";
import { type EventApi, eventApi } from "./api";

export const rowsAtFirst = 50;
export const allRows = 2000;

const retryMs = 3_000;
const afterTheEndMs = 30_000;

/** An event as a screen has it. Its times are by this device's clock. */
export interface Followed {
  event: EventView;
  /** Makes a change, and then fetches the event again. It rejects with the refusal. */
  act(change: (api: EventApi) => Promise<unknown>): Promise<void>;
}

interface Wanted {
  rows: number;
  /** The round whose tables are wanted, or 0 for the last. */
  round?: number;
  /** Asks that many times less often than the server allows. */
  slower?: number;
}

function byOwnClock(event: EventView): EventView {
  const own = (time?: number) => time && time - event.now + Date.now();
  return { ...event, stopsAt: own(event.stopsAt), startsAt: own(event.startsAt) };
}

/** Keeps asking for an event. Out of sight, it does so only for someone who may be called to a seat. */
export function useEvent(code: string, { rows, round, slower = 1 }: Wanted) {
  const [state, setState] = useState<{ event?: EventView; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt((n) => n + 1);
  useEffect(() => {
    const done = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function askAgainIn(ms: number, evenHidden: boolean) {
      timer = setTimeout(() => (evenHidden || !document.hidden) && retry(), ms);
      addEventListener("visibilitychange", () => document.hidden || retry(), { signal: done.signal });
    }
    eventApi(code)
      .get(rows, round)
      .then(
        (event) => {
          if (done.signal.aborted) return;
          setState({ event: byOwnClock(event) });
          const over = event.phase === "finished";
          askAgainIn(over ? afterTheEndMs : event.pollMs * slower, !over && event.status === "in");
        },
        (error) => {
          if (done.signal.aborted) return;
          const gone = isRefusal(error, "not_found");
          setState(({ event }) => ({ event: gone ? undefined : event, error }));
          if (!gone) askAgainIn(retryMs, true);
        },
      );
    return () => {
      done.abort();
      clearTimeout(timer);
    };
  }, [code, rows, round, slower, attempt, me.value?.player.id, me.value?.player.name]);
  const act: Followed["act"] = (change) =>
    change(eventApi(code))
      .then(() => {})
      .finally(retry);
  return { ...state, retry, act };
}

/** The tables that this page has been at. Whoever comes back from one to the standings may stay there. */
const visited = new Set<string>();

const mostRemembered = 10;

/** The latest tables that any of this browser's pages has been at. */
export const visitedByBrowser = () => load<string[]>("eventSeats", []);

export const seatIn = (event?: EventView) => (event?.seated ? event.table : null);

/** Takes an entrant to their seat when a round begins. here is the table whose page this is, if any. */
export function useCallToSeat(event: EventView | undefined, here?: string): void {
  const seat = seatIn(event);
  useEffect(() => {
    if (!seat || visited.has(seat)) return;
    visited.add(seat);
    // A tab that is out of sight must not keep the one in sight from being called.
    if (!document.hidden) save("eventSeats", [seat, ...visitedByBrowser()].slice(0, mostRemembered));
    if (seat !== here) navigate(`t/${seat}`);
  }, [seat]);
}
