import { signal } from "@preact/signals";
import type {
  History,
  Identity,
  Key,
  Leaderboard,
  Me,
  NamedRules,
  Offer,
  Player,
  PlayerData,
  Refusal,
  RuleBook,
  RuleSet,
  Rules,
  Setup,
  Site,
  TableCode,
  TableList,
} from "./protocol";
import { Refused } from "./refusal";

const patienceMs = 20_000;

/** The token is set only in a browser that refuses cookies, and is never stored. */
export const cookieless: { token?: string } = {};

/** The event that a new player comes for. Naming it lets a whole room on one network take their names. */
export const arriving: { event?: string } = {};

/** Returns the absolute address of an API route, under the site's sub-path. */
export const apiUrl = (path: string) => new URL(`api/v1/${path}`, document.baseURI).href;

/** True while the last request got no answer from the server. */
export const outOfReach = signal(false);

let whenUnknown = () => {};

/** Names what to do when the server turns out not to know this browser's player. */
export function onUnknownPlayer(listener: () => void): void {
  whenUnknown = listener;
}

export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const headers: Record<string, string> = {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (cookieless.token) headers.Authorization = `Bearer ${cookieless.token}`;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patienceMs);
  try {
    const response = await fetch(apiUrl(path), { method, headers, body: JSON.stringify(body), signal: abort.signal });
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    outOfReach.value = false;
    const asksWho = method === "GET" && path === "me";
    if (response.status === 401 && !asksWho) whenUnknown();
    if (!response.ok) throw new Refused(answer as Refusal);
    return answer as T;
  } catch (error) {
    if (error instanceof Refused) throw error;
    // A proxy's error page is not JSON, and means the same as no answer.
    outOfReach.value = true;
    throw new Refused({ code: "unavailable", message: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

const get = <T>(path: string) => request<T>("GET", path);
const post = <T>(path: string, body?: unknown) => request<T>("POST", path, body);

const page = (after?: string | null) => (after ? `?after=${encodeURIComponent(after)}` : "");

/** The HTTP routes. Each rejects with a Refused. */
export const api = {
  site: () => get<Site>("site"),
  unlock: (password: string) => post<void>("unlock", { password }),

  newPlayer: (name: string) => post<Identity>(arriving.event ? `players?event=${arriving.event}` : "players", { name }),
  signIn: (key: string) => post<Identity>("sessions", { key }),
  me: () => get<Me>("me"),
  rename: (name: string) => request<Player>("PATCH", "me", { name }),
  erase: () => request<void>("DELETE", "me"),
  oneTimeKey: () => post<Key>("me/link"),
  recoveryKey: () => post<Key>("me/recovery-key"),
  history: (after?: string | null) => get<History>(`me/matches${page(after)}`),
  playerData: () => get<PlayerData>("me/data"),
  leaderboard: () => get<Leaderboard>("leaderboard"),

  ruleBook: () => get<RuleBook>("me/rules"),
  setLastRules: (rules: Rules) => request<RuleBook>("PUT", "me/rules/last", { rules }),
  keepRules: (set: NamedRules) => post<RuleBook>("me/rules/sets", set),
  removeRules: (name: string) => request<RuleBook>("DELETE", `me/rules/sets?name=${encodeURIComponent(name)}`),
  checkRules: (set: NamedRules) => post<RuleSet>("rules/check", set),

  newTable: (setup: Setup) => post<TableCode>("tables", setup),
  tables: (after?: string | null) => get<TableList>(`tables${page(after)}`),
  quickMatch: (preset: string) => post<TableCode>("quick-match", { preset }),
  offer: (preset: string) => get<Offer>(`quick-match/offer?preset=${encodeURIComponent(preset)}`),
};
