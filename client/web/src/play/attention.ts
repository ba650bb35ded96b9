import { useEffect } from "preact/hooks";
import { preferences } from "../preferences";
import { t } from "../text";
import { toast } from "../ui/toast";

/** Browsers offer notifications only over HTTPS, and iPhones only to an installed page. */
export const canNotify = () => isSecureContext && typeof Notification !== "undefined";

/** Tells of your turn when the table is out of sight: in a hidden tab, or behind a dialog. */
export function callToTurn(code: string, body: string): void {
  if (document.querySelector("dialog[open]")) toast(body);
  if (!document.hidden || !preferences.notify.peek() || !canNotify() || Notification.permission !== "granted") return;
  const shown = notify(code, body);
  document.addEventListener("visibilitychange", () => shown.then(closeAll), { once: true });
}

/** Shows a table's notification in place of its last one, and returns what there is to close. */
async function notify(code: string, body: string): Promise<Notification[]> {
  // Without renotify, one that replaces another makes no sound.
  const options = { body, tag: code, renotify: true, icon: "icon-180.png" };
  try {
    const notification = new Notification(t("app.name"), options);
    notification.onclick = () => focus();
    return [notification];
  } catch {
    // Phones show notifications only through a service worker.
    const worker = await navigator.serviceWorker?.getRegistration();
    await worker?.showNotification(t("app.name"), options);
    return (await worker?.getNotifications({ tag: code })) ?? [];
  }
}

function closeAll(notifications: Notification[]) {
  for (const notification of notifications) notification.close();
}

export function useTurnTitle(yourTurn: boolean): void {
  const title = `● ${t("play.yourTurn")} · ${t("app.name")}`;
  useEffect(() => {
    if (!yourTurn) return;
    const before = document.title;
    document.title = title;
    return () => {
      if (document.title === title) document.title = before;
    };
  }, [yourTurn, title]);
}

/**
 * Keeps the screen on. The browser lets go whenever the tab is hidden, and Safari grants the lock only just after
 * a tap, so each return and each tap asks again unless it is held.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const listening = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let asking = false;
    async function request() {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      asking = false;
      if (listening.signal.aborted) lock?.release();
    }
    request();
    // A card that is dragged ends in a pointerup, with no click.
    for (const type of ["visibilitychange", "pointerup", "click", "keydown"])
      document.addEventListener(type, request, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      lock?.release();
    };
  }, [wanted]);
}
