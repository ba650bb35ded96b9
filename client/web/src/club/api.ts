import { request } from "../api";
import type {
  Club,
  ClubChange,
  ClubChat,
  ClubCode,
  ClubMatches,
  ClubPresence,
  ClubRole,
  ClubStandings,
  HeadToHead,
  Membership,
  NewClub,
  Occasions,
  TableCode,
} from "../protocol";

export type Span = "season" | "all";
export type Ranked = "player" | "partnership";

export const foundClub = (club: NewClub) => request<ClubCode>("POST", "clubs", club);

/** The routes of one club. Each rejects with a Refused. */
export function clubApi(code: string) {
  const call = <T = void>(method: string, path: string, body?: unknown) =>
    request<T>(method, `clubs/${code}${path}`, body);
  const page = <T>(path: string, query: Record<string, string>) =>
    call<T>("GET", `${path}?${new URLSearchParams(query)}`);
  return {
    get: () => call<Club>("GET", ""),
    here: () => call<ClubPresence>("GET", "/presence"),
    standings: (by: Ranked, span: Span, after: string) => page<ClubStandings>("/standings", { by, span, after }),
    places: (after: string) => page<ClubStandings>("/places", { after }),
    rivals: (player: string, span: Span, after: string) => page<HeadToHead>(`/head-to-head/${player}`, { span, after }),
    matches: (after: string) => page<ClubMatches>("/matches", { after }),
    occasions: (after: string) => page<Occasions>("/occasions", { after }),

    join: () => call<Membership>("POST", "/members"),
    visit: () => call<ClubPresence>("POST", "/presence"),
    say: (line: ClubChat) => call("POST", "/chat", line),
    newTable: () => call<TableCode>("POST", "/tables"),
    newDuplicate: (deals: number) => call<TableCode>("POST", "/duplicates", { deals }),

    change: (change: ClubChange) => call("PATCH", "", change),
    close: () => call("DELETE", ""),
    newLink: () => call<ClubCode>("POST", "/link"),
    beginSeason: (number: number) => call("POST", "/seasons", { number }),
    setRole: (player: string, role: ClubRole) => call("PUT", `/members/${player}`, { role }),
    remove: (player: string) => call("DELETE", `/members/${player}`),
    givePlace: (member: string, former: string) => call("POST", `/members/${member}/place`, { player: former }),
  };
}
