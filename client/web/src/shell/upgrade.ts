import { effect, signal } from "@preact/signals";
import { cookieless } from "../api";
import { unsaved } from "../device/state";
import type { Site } from "../protocol";
import { refreshSite, site } from "../site";

/** True while the table waits for this player, who is then never interrupted by a reload. */
export const onTurn = signal(false);

/** The build of the page that is running. */
export const ownPage = () => document.querySelector<HTMLMetaElement>("meta[name=spades-page]")?.content;

// During a rolling upgrade, a reload may fetch the old page again.
const betweenReloadsMs = 30_000;
const checkEveryMs = 1_000;

function inTheMiddleOfSomething() {
  const focused = document.activeElement;
  const typing = focused instanceof HTMLInputElement && focused.value !== "" && !focused.readOnly;
  return onTurn.value || typing || document.querySelector("dialog[open]") !== null;
}

function reloadIfFree() {
  // A reload would lose a player who has no cookie, and moves that the device could not store.
  if (inTheMiddleOfSomething() || cookieless.token || unsaved.peek()) return;
  if (Date.now() - (history.state?.reloaded ?? 0) < betweenReloadsMs) return;
  // The history entry outlasts a reload even where storage is blocked.
  history.replaceState({ ...history.state, reloaded: Date.now() }, "");
  location.reload();
}

/** Asks the server which page it serves now. */
export const checkForUpgrade = () => void refreshSite().catch(() => {});

/** Reloads at a quiet moment once the server serves another page, or answers again after a part of this one failed to load. */
export function startUpgrades(): void {
  addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
  let siteAtFailure: Site | null | undefined;
  addEventListener("vite:preloadError", () => {
    siteAtFailure = site.peek();
    checkForUpgrade();
  });
  effect(() => {
    const mendable = siteAtFailure !== undefined && site.value !== siteAtFailure;
    if (!site.value || (site.value.page === ownPage() && !mendable)) return;
    reloadIfFree();
    const timer = setInterval(reloadIfFree, checkEveryMs);
    return () => clearInterval(timer);
  });
}
