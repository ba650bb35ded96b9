import { request } from "../api";
import { loadProgram } from "../device/load";
import { onDevice } from "../device/state";
import type { Chances, Replay, Review, Seat } from "../protocol";

async function fromTable<T>(code: string, part: string): Promise<T> {
  const path = `tables/${code}/${part}`;
  return onDevice(code) ? (await loadProgram()).ask<T>(`GET ${path}`) : request<T>("GET", path);
}

/** What can be read of a table, from whoever has it: the server, or this device. Each rejects with a Refused. */
export const tableApi = {
  /** The caller names the record's type: it is the engine's format, not the protocol's. */
  record: <T = unknown>(code: string) => fromTable<T>(code, "record"),
  replay: (code: string) => fromTable<Replay>(code, "replay"),
  review: (code: string, deal: number, seat: Seat) => fromTable<Review>(code, `review?deal=${deal}&seat=${seat}`),
  chances: (code: string, seat: Seat) => fromTable<Chances>(code, `chances?seat=${seat}`),
};
