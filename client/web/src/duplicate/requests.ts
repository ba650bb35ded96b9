import { request } from "../api";
import type { Daily, Duplicate, DuplicateHistory, NewDuplicate, Pace, Partings, TableCode } from "../protocol";

const page = (after?: string | null) => (after ? `?after=${encodeURIComponent(after)}` : "");

/** The routes of duplicates, which stay out of the first load. */
export const requests = {
  daily: () => request<Daily>("GET", "daily"),
  duplicate: (code: string, after?: string | null) => request<Duplicate>("GET", `duplicates/${code}${page(after)}`),
  partings: (code: string, rival: string) => request<Partings>("GET", `duplicates/${code}/partings?with=${rival}`),
  playDuplicate: (code: string, pace: Pace) => request<TableCode>("POST", `duplicates/${code}/play`, { pace }),
  newDuplicate: (body: NewDuplicate) => request<TableCode>("POST", "duplicates", body),
  duplicateHistory: (after?: string | null) => request<DuplicateHistory>("GET", `me/duplicates${page(after)}`),
};
