import { request } from "../api";
import type { Listing, Turns } from "../protocol";
import { seats } from "../rules/names";

const hasOnePerson = (table: Listing) => seats.filter((seat) => table.seats[seat]?.player).length === 1;

/** Returns the codes of the matches that wait for this player's move. */
export const fetchTurns = async () => (await request<Turns>("GET", "me/turns")).tables;

/** Puts first the matches where people wait for the player, and then those where only bots do. */
export function yourTurnFirst(tables: Listing[], turns: string[]): Listing[] {
  function rank(table: Listing) {
    if (!turns.includes(table.code)) return 2;
    return hasOnePerson(table) ? 1 : 0;
  }
  return [...tables].sort((a, b) => rank(a) - rank(b));
}
