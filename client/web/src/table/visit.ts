import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { clubOf } from "../club/address";
import type { TableLink } from "../connection";
import { onDevice } from "../device/state";
import { me } from "../identity/me";
import { witness } from "../proof/witness";
import type { View } from "../protocol";
import { navigate } from "../router";
import { rememberPlayed } from "../rules/wanted";
import { checkForUpgrade, onTurn } from "../shell/upgrade";
import { t } from "../text";
import { toast, toastRefusal } from "../ui/toast";
import { goToTable, takeIntent } from "./intent";
import { lostSeat } from "./losses";
import { askedForRematch } from "./rematch";
import { belongsHere, isHost, people, waitsForSeat } from "./roles";

const farewellMs = 3_000;

export type HostsChange = "rules" | "settings";

export interface Visit {
  /** True while a match against bots starts by itself, so that its waiting room never shows. */
  starting: ReadonlySignal<boolean>;
  /** What the host has changed since this player last dismissed the notice of it. The rules speak for both. */
  changed: Signal<HostsChange | null>;
  /** Leaves the table's page, and closes the link. */
  end(): void;
}

/** Does what a table's page does unasked: on arriving, as the view changes, and on leaving. */
export function beginVisit(link: TableLink): Visit {
  witness(link);
  // A device has no waiting room, however one comes to it.
  const intent = takeIntent(link.code) ?? (onDevice(link.code) ? "start" : undefined);
  const starting = signal(intent === "start");
  const changed = signal<HostsChange | null>(null);

  async function arrive(view: View) {
    if (intent === "sit") await link.send({ type: "sit" });
    const alone = view.you && people(view).length === 1;
    if (intent === "start" && view.phase === "waiting" && alone) await link.send({ type: "start" });
  }

  const stops = [
    onChange(link.view, (view, before) => {
      if (!view) return;
      onTurn.value = view.legal !== null;
      if (before && changed.value !== "rules") changed.value = hostsChange(view, before) ?? changed.value;
      if (before?.deal === 0 && view.deal > 0 && byOwnRules(view)) rememberPlayed(view.rules);
      if (before) remark(view, before);
      else {
        arrive(view)
          .catch(toastRefusal)
          .then(() => (starting.value = false));
      }
      followTable(view, before);
    }),
    onChange(link.status, (status, before) => {
      if (status === "open" && before && before !== "connecting") checkForUpgrade();
    }),
    // A socket is the player whose cookie opened it.
    onChange(
      computed(() => (me.value ? me.value.player.id : me.value)),
      (_, before) => before !== undefined && link.reopen(),
    ),
  ];

  function end() {
    for (const stop of stops) stop();
    onTurn.value = false;
    const view = link.view.peek();
    if (!view?.you || !view.quick || view.phase !== "waiting") return link.close();
    // Strangers must not start a rated match with someone who has walked off.
    toast(t("quick.left"));
    link.send({ type: "stand" }).then(link.close, link.close);
    setTimeout(link.close, farewellMs);
  }
  return { starting, changed, end };
}

function onChange<T>(source: ReadonlySignal<T>, react: (now: T, before: T | undefined) => void) {
  let last: T | undefined;
  return effect(() => {
    const [now, before] = [source.value, last];
    last = now;
    untracked(() => react(now, before));
  });
}

/** Leaves a table that is gone, and tells of a rematch. Nobody is taken from a result that they may be reading. */
function followTable(view: View, before: View | null | undefined) {
  if (view.ending === "discarded" && before?.ending === null && before.you)
    navigate(clubOf(view) ?? "./", { replace: true });
  if (!view.next || before?.next) return;
  if (view.ending === "closed") goToTable(view.next, undefined, { replace: true });
  else if (before && belongsHere(view) && !askedForRematch.has(view.code)) toast(t("remark.rematch"));
}

/** Tells whether this player sits down to rules of their own or their friends', and not a stranger's or an organiser's. */
const byOwnRules = (view: View) => view.you && !view.quick && !view.parent && (isHost(view) || !view.settings.public);

/** Says which part of what this player sat down to is no longer the same, if any. */
function hostsChange(view: View, before: View): HostsChange | null {
  if (before.phase !== "waiting" || view.quick || !view.you || isHost(view) || isHost(before)) return null;
  const differs = (part: HostsChange) => JSON.stringify(view[part]) !== JSON.stringify(before[part]);
  if (differs("rules")) return "rules";
  return differs("settings") ? "settings" : null;
}

/** Says what has happened to this player at the hands of others, which the screen alone would not explain. */
function remark(view: View, before: View) {
  if (view.phase === "finished") return;
  // A seat that was taken away has a notice of its own, and one that was given up in a queue has its screen.
  const gaveUpSeat = before.you && !view.you && !lostSeat(view) && !(view.quick && view.phase === "waiting");
  if (isHost(view) && !isHost(before)) toast(t("remark.host"));
  else if (gaveUpSeat) toast(t("remark.unseated"));
  else if (waitsForSeat(before) && !waitsForSeat(view)) toast(t(view.you ? "remark.seated" : "remark.declined"));
}
