import { effect, signal } from "@preact/signals";
import { me } from "../identity/me";
import { site } from "../site";
import { t } from "../text";
import { toast } from "../ui/toast";
import { alwaysOnDevice, deviceHolds, lastName, readyOffline } from "./state";

/** Long enough for a first match's own files to come first. */
const quietMs = 5_000;
const againMs = 60_000;

export const keeping = signal<"notAsked" | "fetching" | "done" | "failed">("notAsked");

/** Has the service worker fetch what it lacks of the build that the server has. */
export async function keepFiles(): Promise<void> {
  if (keeping.peek() === "fetching" || !navigator.serviceWorker) return;
  keeping.value = "fetching";
  try {
    await navigator.serviceWorker.register("sw.js");
    (await navigator.serviceWorker.ready).active?.postMessage("keep");
  } catch {
    keeping.value = "failed";
  }
}

function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return connection?.saveData === true && deviceHolds() === "nothing" && !alwaysOnDevice.peek();
}

/** Gets the site ready to open with no connection, quietly, once it has loaded. */
export function startKeeping(): void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const keepQuietly = () => savesData() || keepFiles();
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<{ kept?: boolean; ready: boolean }>) => {
    if (data?.kept === undefined) return;
    if (data.ready && !readyOffline.peek()) toast(t("device.ready"));
    readyOffline.value = data.ready;
    keeping.value = data.kept ? "done" : "failed";
    clearTimeout(retry);
    if (!data.kept) retry = setTimeout(keepQuietly, againMs);
  });
  me.subscribe((known) => {
    if (known !== undefined) lastName.value = known?.player.name ?? "";
  });
  const stop = effect(() => {
    if (site.value?.locked !== false) return;
    setTimeout(keepQuietly, quietMs);
    queueMicrotask(() => stop());
  });
}
