import { useEffect, useRef, useState } from "preact/hooks";
import type { TableLink } from "../connection";
import { onDevice, readyOffline, unsaved } from "../device/state";
import { insideApp } from "../identity/carry";
import { Name } from "../players/Name";
import { nameAtTable } from "../players/names";
import type { View } from "../protocol";
import { seats } from "../rules/names";
import { refusalText, t } from "../text";
import { lazy } from "../ui/lazy";
import { type Chat, wordsOf } from "./chat";
import { Notice } from "./Notice";
import { type AtTable, people } from "./roles";
import type { Visit } from "./visit";

const RareNotices = lazy(async () => (await import("./RareNotices")).RareNotices, { quiet: true });
const UndoProposal = lazy(async () => (await import("./UndoProposal")).UndoProposal, { quiet: true });
const EventNotices = lazy(async () => (await import("../event/EventNotices")).EventNotices, { quiet: true });
const PracticeLine = lazy(async () => (await import("../practice/PracticeLine")).PracticeLine, { optional: true });
const UnsavedNotice = lazy(async () => (await import("../device/Notices")).UnsavedNotice, { quiet: true });
const Meanwhile = lazy(async () => (await import("../device/Notices")).Meanwhile, { optional: true });

const CallOffer = lazy(async () => (await import("../calls/CallOffer")).CallOffer, { optional: true });

const longClockSeconds = 300;
const blipMs = 800;
const bubbleMs = 5_000;

/** False only if RareNotices has nothing to say. */
function mayHaveRareNotice(view: View, visit: Visit): boolean {
  const shutOut = !view.you && (view.phase !== "waiting" || people(view).length === seats.length);
  const news = view.losses.length + view.latecomers.length + view.conceding.length > 0;
  return shutOut || news || view.paused === "host" || visit.changed.value !== null || insideApp();
}

/** What the table has to tell or ask this viewer, apart from the play itself. */
export function Notices({ link, view, visit, chat }: AtTable & { visit: Visit; chat?: Chat }) {
  const open = view.phase !== "finished";
  // Once there, they stay: one may have a dialog open.
  const eventful = useRef(false);
  eventful.current ||= mayHaveRareNotice(view, visit);
  // Among people they are fetched with the first trick, long before they are likely.
  if (view.lastTrick && people(view).length > 1) RareNotices.preload();
  return (
    <div class="table-notices" aria-live="polite">
      <Connection link={link} view={view} />
      {open && view.practice && <PracticeLine from={view.practice} />}
      {unsaved.value && onDevice(view.code) && <UnsavedNotice />}
      {eventful.current && <RareNotices link={link} view={view} visit={visit} />}
      {view.parent?.kind === "event" && <EventNotices code={view.parent.code} view={view} />}
      {view.proposal && <UndoProposal link={link} view={view} proposal={view.proposal} />}
      {open && view.you && view.settings.turnSeconds >= longClockSeconds && <CallOffer />}
      {chat && <Bubble link={link} view={view} chat={chat} />}
    </div>
  );
}

/** Tells whether key has stayed the same for that long. */
function useLasted(key: unknown, ms: number): boolean {
  const [lasted, setLasted] = useState<unknown>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(key), ms);
    return () => {
      clearTimeout(timer);
      setLasted(undefined);
    };
  }, [key]);
  return lasted === key;
}

/** Says why the link is not open, if the server has said. */
export function whyNotConnected({ status, refusal }: TableLink): string | undefined {
  if (status.value === "storeAway") return t("notice.storeAway");
  return refusal.value ? refusalText(refusal.value) : undefined;
}

/** A connection that is back within a moment is never mentioned. */
function Connection({ link, view }: AtTable) {
  const status = link.status.value;
  const lasted = useLasted(status === "open", blipMs);
  if (status === "open" || !lasted) return null;
  const text = whyNotConnected(link) ?? t("notice.reconnecting");
  // Among people, or on a clock, the match goes on.
  const waits =
    view.you &&
    view.phase !== "finished" &&
    people(view).length === 1 &&
    !view.settings.turnSeconds &&
    view.parent?.kind !== "event";
  return (
    <Notice
      text={
        <>
          <span class="spinner" /> {text} {waits && t("device.willWait")}
        </>
      }
    >
      {readyOffline.value && !onDevice(view.code) && <Meanwhile />}
    </Notice>
  );
}

/** The newest line of a closed chat, for a few seconds. It keeps its room afterwards, so that the table lies still. */
function Bubble({ link, view, chat }: AtTable & { chat: Chat }) {
  const line = chat.unread.value.at(-1);
  const gone = useLasted(line?.id, bubbleMs);
  if (!line || chat.open.value) return null;
  return (
    <p class={gone ? "table-bubble gone" : "table-bubble"}>
      <Name text={nameAtTable(view, line, link.chat.value)} /> <bdi class="clipped">{wordsOf(line)}</bdi>
    </p>
  );
}
