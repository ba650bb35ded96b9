import { signal } from "@preact/signals";
import { api, cookieless } from "../api";
import type { Identity, Me } from "../protocol";
import { isRefusal, Refused } from "../refusal";
import { refreshSite, site } from "../site";
import { load, save, stored } from "../storage";
import { t } from "../text";
import { toastRefusal } from "../ui/toast";

/** This browser's player: null if it has none, and undefined until the server has said. */
export const me = signal<Me | null | undefined>(undefined);

/** The id of a player whose name the page made up. */
const unnamed = stored("unnamed", "");

export const hasOwnName = () => Boolean(me.value) && me.value?.player.id !== unnamed.value;

/** Counts this page's own changes to the player, so that an answer from before one does not undo it. */
export const changes = signal(0);

function change(to: Me | null) {
  me.value = to;
  changes.value++;
}

/** Asks the server for the player. If the one that this page knew is gone, it says so. */
export async function refreshMe(): Promise<Me | null> {
  const before = changes.peek();
  try {
    const found = await api.me();
    if (changes.peek() === before) me.value = found;
  } catch (error) {
    if (!isRefusal(error, "unauthorized")) throw error;
    if (changes.peek() === before) {
      if (me.peek() && !error.reason) toastRefusal(error);
      me.value = null;
    }
  }
  return me.peek() ?? null;
}

const greetAgainMs = 3_000;
let greeting: Promise<void> | undefined;

/** Learns of the site and of this browser's player. It never rejects, and keeps trying by itself. */
export function greet(): Promise<void> {
  greeting = refreshSite()
    .then(async ({ locked, known }) => {
      if (known && !locked) await refreshMe();
      else me.value ??= null;
    })
    .catch((error) => {
      if (isRefusal(error, "unavailable", "rate_limited")) setTimeout(greet, greetAgainMs);
      else me.value = null;
    });
  return greeting;
}

async function become(identity: Identity): Promise<void> {
  cookieless.token = undefined;
  save("known", true);
  const found = await api.me().catch((error) => (isRefusal(error, "unauthorized") ? null : Promise.reject(error)));
  if (found?.player.id !== identity.player.id) cookieless.token = identity.token;
  change(cookieless.token ? await api.me() : found);
}

/** Returns the player. Another tab may have made one since this page asked, and a second would replace it. */
export async function findPlayer(): Promise<Me | null> {
  await greeting;
  return me.peek() ?? (site.peek()?.known !== false || load("known", false) ? refreshMe() : null);
}

/** Renames the player, or makes one if this page knows of none. A player who was deleted elsewhere is not made anew. */
export async function takeName(name: string): Promise<void> {
  if (await findPlayer()) {
    const known = await refreshMe();
    if (!known) throw new Refused({ code: "unauthorized" });
    change({ ...known, player: await api.rename(name) });
  } else {
    await become(await api.newPlayer(name));
  }
  unnamed.value = "";
}

/** Sees that there is a player, without asking for a name. */
export async function ensurePlayer(): Promise<void> {
  if (await findPlayer()) return;
  await become(await api.newPlayer(t("player.guest", { number: 1000 + Math.floor(Math.random() * 9000) })));
  unnamed.value = me.peek()?.player.id ?? "";
}

/** Becomes the player that a recovery key or a one-time key belongs to. */
export const signIn = async (key: string) => become(await api.signIn(key));

export async function erasePlayer(): Promise<void> {
  await api.erase();
  cookieless.token = undefined;
  save("known", false);
  change(null);
}
