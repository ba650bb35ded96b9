import { onUnknownPlayer } from "../api";
import { route } from "../router";
import { changes, me, refreshMe } from "./me";

const recheckMs = 60_000;

/** Keeps up with what happens to the player elsewhere: a new name, or being deleted, in another tab or on another device. */
export function startWatchingMe(): void {
  const refresh = () => void refreshMe().catch(() => {});
  const recheck = () => {
    if (me.peek() && !document.hidden) refresh();
  };
  const otherTabs = new BroadcastChannel(document.baseURI);
  changes.subscribe((count) => count > 0 && otherTabs.postMessage(null));
  otherTabs.addEventListener("message", refresh);
  addEventListener("visibilitychange", recheck);
  onUnknownPlayer(recheck);
  // A table has its socket to tell it.
  setInterval(() => route.peek().page === "table" || recheck(), recheckMs);
}
