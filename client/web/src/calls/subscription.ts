import { computed, effect } from "@preact/signals";
import { request } from "../api";
import { ensurePlayer, me } from "../identity/me";
import { preferences } from "../preferences";
import type { PushKey, Subscriptions } from "../protocol";
import { isRefusal } from "../refusal";
import { site } from "../site";
import { language, loadRefusalText, t } from "../text";
import { toast } from "../ui/toast";
import { calledAs } from "./called";

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));

async function currentSubscription() {
  const worker = await navigator.serviceWorker.getRegistration();
  return worker?.pushManager.getSubscription();
}

/** Subscribes if the browser has not, and tells the server. A browser may end or replace a subscription unasked. */
async function subscribe(): Promise<void> {
  await navigator.serviceWorker.register("sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = bytesOf((await request<PushKey>("GET", "push/key")).key);
  const earlier = await pushManager.getSubscription();
  const earlierKey = new Uint8Array(earlier?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (earlier && earlierKey.join() !== key.join()) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await request<Subscriptions>("PUT", "me/push", { ...subscription.toJSON(), language: language.peek() });
}

/** Asks for leave to notify, so it must be called from a tap. It says what went wrong by itself. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return toast(t("prefs.notifyBlocked"));
  try {
    await ensurePlayer();
    await subscribe();
  } catch (error) {
    return toast(isRefusal(error) ? await loadRefusalText(error) : t("calls.failed"));
  }
  calledAs.value = me.peek()?.player.id ?? "";
  // The server spares a table that is open, so a tab that is out of sight must tell of the turn itself.
  preferences.notify.value = true;
  keepSubscribed({ upToDate: true });
}

/** Works with no connection too: the server drops a subscription once it finds that it has ended. */
export async function turnOff(): Promise<void> {
  calledAs.value = "";
  const subscription = await currentSubscription();
  if (!subscription) return;
  const forget = () => request("DELETE", `me/push?endpoint=${encodeURIComponent(subscription.endpoint)}`);
  await Promise.allSettled([subscription.unsubscribe(), me.peek() && forget()]);
}

let stopKeeping: (() => void) | undefined;

/** Keeps the server told of this browser's subscription and language, and ends it when the browser changes hands. */
export function keepSubscribed({ upToDate = false } = {}): void {
  const player = computed(() => me.value?.player.id);
  let told = upToDate ? language.peek() : undefined;
  stopKeeping?.();
  stopKeeping = effect(() => {
    // A site that is locked, or out of reach, does not say whose browser this is.
    const isNobodys = site.value?.known === false && !site.value.locked;
    if (!calledAs.value || !(player.value || isNobodys)) return;
    if (player.value !== calledAs.value || Notification.permission !== "granted") {
      turnOff().catch(() => {});
    } else if (told !== language.value) {
      told = language.value;
      // After a failure, the next visit tries again.
      subscribe().catch(() => {});
    }
  });
}
