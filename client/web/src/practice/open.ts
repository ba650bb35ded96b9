import { request } from "../api";
import { loadProgram } from "../device/load";
import { alwaysOnDevice, onDevice } from "../device/state";
import { asPlayer, botMatch } from "../home/ways";
import { ensurePlayer } from "../identity/me";
import type { NewPractice, Practice, Seat, TableCode } from "../protocol";
import { goToTable } from "../table/intent";
import { tableApi } from "../table/requests";

/** The device gets a server's match from its record, which the server gives only to those who may read it. */
async function openOnDevice(wish: NewPractice) {
  const record = onDevice(wish.table) ? {} : await tableApi.record<object>(wish.table);
  const program = await loadProgram();
  goToTable((await program.ask<TableCode>("POST practice", { ...record, ...wish })).code);
}

const openOnServer = (wish: NewPractice) =>
  asPlayer(async () => {
    await ensurePlayer();
    goToTable((await request<TableCode>("POST", "practice", wish)).code);
  });

/** Opens a practice table, with the bots and the pace that this player likes, and goes there. */
export function openPractice(from: Practice, seat: Seat, botLevel = botMatch.peek().botLevel): Promise<void> {
  const wish = { ...from, seat, botLevel, pace: botMatch.peek().pace };
  return onDevice(from.table) || alwaysOnDevice.peek() ? openOnDevice(wish) : openOnServer(wish);
}
