import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../api";
import { me } from "../identity/me";
import type { Blocks, Player } from "../protocol";
import { stored } from "../storage";

/** The server's last answer. It is kept so that no line shows while the next is on its way. */
const kept = stored<{ of: string; players: Player[] }>("blocks", { of: "", players: [] });

/** Those whom this browser's player has blocked, the latest first. */
export const blocked = computed(() => (kept.value.of === me.value?.player.id ? kept.value.players : []));

export const isBlocked = (player: string | null | undefined) => blocked.value.some(({ id }) => id === player);

let asked = 0;

async function ask(method: string, path: string): Promise<void> {
  const of = me.peek()?.player.id ?? "";
  const mine = ++asked;
  const { players } = await request<Blocks>(method, path);
  // A list that was read before a change must not undo it.
  if (mine === asked || method !== "GET") kept.value = { of, players };
}

export const block = (player: string) => ask("PUT", `me/blocks/${player}`);
export const unblock = (player: string) => ask("DELETE", `me/blocks/${player}`);

/** Brings the list up to date for a screen that needs it, since another device may have changed it. */
export function useBlocks(): void {
  const player = me.value?.player.id;
  useEffect(() => {
    if (player) ask("GET", "me/blocks").catch(() => {});
  }, [player]);
}
