import { useEffect, useState } from "preact/hooks";
import type { TableLink } from "../connection";
import { onDevice, readyOffline, unsaved } from "../device/state";
import { insideApp } from "../identity/carry";
import { CarryDialog } from "../identity/dialogs";
import { Name } from "../players/Name";
import { nameAt, nameAtTable } from "../players/names";
import { stored } from "../storage";
import { refusalText, t } from "../text";
import { lazy } from "../ui/lazy";
import { sender } from "./actions";
import { type Chat, wordsOf } from "./chat";
import { MissingHost, OwnPause, RulesChanged } from "./HostNotices";
import { Notice, NoticeButton } from "./Notice";
import { type AtTable, partnerSeat, people } from "./roles";
import { Losses, SeatRequest, WayToASeat } from "./SeatNotices";
import type { Visit } from "./visit";

const UndoProposal = lazy(async () => (await import("./UndoProposal")).UndoProposal, { quiet: true });
const EventNotices = lazy(async () => (await import("../event/EventNotices")).EventNotices, { quiet: true });
const UnsavedNotice = lazy(async () => (await import("../device/Notices")).UnsavedNotice, { quiet: true });
const Meanwhile = lazy(async () => (await import("../device/Notices")).Meanwhile, { quiet: true });

const CallOffer = lazy(async () => (await import("../calls/CallOffer")).CallOffer, { quiet: true });

const longClockSeconds = 300;
const blipMs = 800;
const bubbleMs = 5_000;
const carryOffered = stored("carryOffered", false);

/** What the table has to tell or ask this viewer, apart from the play itself. */
export function Notices({ link, view, visit, chat }: AtTable & { visit: Visit; chat?: Chat }) {
  const open = view.phase !== "finished";
  const running = open && view.phase !== "waiting";
  return (
    <div class="table-notices" aria-live="polite">
      <Connection link={link} view={view} />
      {unsaved.value && onDevice(view.code) && <UnsavedNotice />}
      <Losses link={link} view={view} />
      {view.parent?.kind === "event" && <EventNotices code={view.parent.code} view={view} />}
      {running && <OwnPause link={link} view={view} />}
      {running && <MissingHost link={link} view={view} />}
      {running && <Concession link={link} view={view} />}
      {view.proposal && <UndoProposal link={link} view={view} proposal={view.proposal} />}
      {open && <RulesChanged view={view} changed={visit.changed} />}
      {view.latecomers.map((late) => (
        <SeatRequest key={late.player} link={link} view={view} late={late} />
      ))}
      {open && <WayToASeat link={link} view={view} />}
      {open && view.you && <InsideApp code={view.code} />}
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
    view.you && view.phase !== "finished" && people(view).length === 1 && !view.settings.turnSeconds && !view.parent;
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

function Concession({ link, view }: AtTable) {
  const partner = partnerSeat(view);
  const own = view.you !== null && view.conceding.includes(view.you);
  const offered = partner !== undefined && view.conceding.includes(partner);
  if (!own && !offered) return null;
  const text = offered && !own ? t("notice.concede", { name: nameAt(view, partner) }) : t("notice.conceding");
  return (
    <Notice text={text}>
      <NoticeButton label={t("notice.playOn")} primary onClick={sender(link, { type: "playOn" })} />
      {!own && <NoticeButton label={t("menu.concede")} onClick={sender(link, { type: "concede" })} />}
    </Notice>
  );
}

/** An app's own browser keeps its own cookies, so the seat would not be there in the usual one. */
function InsideApp({ code }: { code: string }) {
  const [carrying, setCarrying] = useState(false);
  if (carryOffered.value || !insideApp()) return null;
  return (
    <>
      <Notice text={t("notice.inApp")} onDismiss={() => (carryOffered.value = true)}>
        <NoticeButton label={t("notice.carry")} primary onClick={() => setCarrying(true)} />
      </Notice>
      {carrying && <CarryDialog table={code} onClose={() => setCarrying(false)} />}
    </>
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
