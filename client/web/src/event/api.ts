import { request } from "../api";
import type {
  EntrantStatus,
  EventDelays,
  EventList,
  EventOwn,
  EventView,
  NewCorrection,
  NewEvent,
  TableCode,
} from "../protocol";

export const makeEvent = (event: NewEvent) => request<TableCode>("POST", "events", event);

export const myEvents = () => request<EventList>("GET", "me/events");

/** The routes of one event. */
export function eventApi(code: string) {
  const change = (method: string, path: string, body?: unknown) =>
    request<EventOwn>(method, `events/${code}/${path}`, body);
  return {
    get: (rows: number, round = 0) => request<EventView>("GET", `events/${code}?rows=${rows}&round=${round}`),
    delays: () => request<EventDelays>("GET", `events/${code}/delays`),
    enter: (partner?: string) => change("POST", "entrants", { with: partner }),
    setStatus: (player: string, status: EntrantStatus) => change("PATCH", `entrants/${player}`, { status }),
    part: (player: string) => change("DELETE", `entrants/${player}/partner`),
    addOrganiser: (player: string) => change("PUT", `organisers/${player}`),
    dropOrganiser: (player: string) => change("DELETE", `organisers/${player}`),
    startRound: (round: number) => change("POST", "rounds", { round }),
    stop: (round: number, table?: number) => change("POST", "stops", { round, table }),
    correct: (correction: NewCorrection) => change("POST", "corrections", correction),
    announce: (text: string) => change("POST", "announcements", { text }),
    end: () => change("POST", "end"),
  };
}

export type EventApi = ReturnType<typeof eventApi>;
