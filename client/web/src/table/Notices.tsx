import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableLink } from "../connection";
import { insideApp } from "../identity/carry";
import { CarryDialog, RestoreDialog } from "../identity/dialogs";
import { me } from "../identity/me";
import type { Command, Latecomer } from "../protocol";
import { nameOf, seats } from "../rules/names";
import { stored } from "../storage";
import { refusalText, t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { type Chat, wordsOf } from "./chat";
import { type AtTable, isHost, people, sameSide, seatsToSpare, sender, waitsForSeat } from "./roles";

const Players = lazy(async () => (await import("./Players")).Players, { quiet: true });

const blipMs = 800;
const bubbleMs = 5_000;
const carryOffered = stored("carryOffered", false);

export function Notice(props: { text: ComponentChildren; children?: ComponentChildren; onDismiss?(): void }) {
  return (
    <div class="table-notice">
      <p>{props.text}</p>
      {(props.children || props.onDismiss) && (
        <div class="row end">
          {props.children}
          {props.onDismiss && (
            <button type="button" class="icon-button" aria-label={t("notice.dismiss")} onClick={props.onDismiss}>
              <Icon name="close" />
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function Act({ label, primary, onClick }: { label: string; primary?: boolean; onClick(): void }) {
  return (
    <button type="button" class={primary ? "button small primary" : "button small"} onClick={onClick}>
      {label}
    </button>
  );
}

/** What the table has to tell or ask this viewer, apart from the play itself. */
export function Notices({ link, view, chat }: AtTable & { chat?: Chat }) {
  const [dialog, show] = useState<"players" | "restore" | "carry" | null>(null);
  const [dismissed, dismiss] = useState(false);
  const close = () => show(null);
  const open = view.phase !== "finished";
  const running = open && view.phase !== "waiting";
  const waits = waitsForSeat(view);
  const stranger = open && !view.you && !waits && !dismissed && !isHost(view);
  const spare = running && seatsToSpare(view).length > 0;
  // While seats are free, a newcomer is only a newcomer, and a host who is offline is off sending the invite.
  const closedToThem = running || people(view).length === seats.length;
  const absent = closedToThem && !view.settings.public && people(view).some((seat) => !view.seats[seat]?.online);
  return (
    <>
      <div class="table-notices" aria-live="polite">
        <Connection link={link} view={view} />
        {running && <OwnPause link={link} view={view} />}
        {running && <Concession link={link} view={view} />}
        {open && view.latecomers.map((late) => <Asking key={late.player} link={link} view={view} late={late} />)}
        {stranger && (spare || absent) && (
          <Notice text={t(spare ? "notice.spare" : "notice.yours")} onDismiss={() => dismiss(true)}>
            {absent && <Act label={t("notice.mine")} onClick={() => show("restore")} />}
            {spare && <Act label={t("notice.join")} primary onClick={() => show("players")} />}
          </Notice>
        )}
        {open && view.you && !carryOffered.value && insideApp() && (
          <Notice text={t("notice.inApp")} onDismiss={() => (carryOffered.value = true)}>
            <Act label={t("notice.carry")} primary onClick={() => show("carry")} />
          </Notice>
        )}
        {chat && <Bubble chat={chat} />}
      </div>
      {dialog === "players" && <Players link={link} view={view} onClose={close} />}
      {dialog === "restore" && <RestoreDialog onClose={close} />}
      {dialog === "carry" && <CarryDialog table={view.code} onClose={close} />}
    </>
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
function Connection({ link }: AtTable) {
  const status = link.status.value;
  const lasted = useLasted(status === "open", blipMs);
  if (status === "open" || !lasted) return null;
  const text = whyNotConnected(link) ?? t("notice.reconnecting");
  return (
    <Notice
      text={
        <>
          <span class="spinner" /> {text}
        </>
      }
    />
  );
}

function OwnPause({ link, view }: AtTable) {
  if (view.paused !== "host" || !isHost(view)) return null;
  return (
    <Notice text={t("notice.paused")}>
      <Act label={t("menu.resume")} primary onClick={sender(link, { type: "resume" })} />
    </Notice>
  );
}

function Concession({ link, view }: AtTable) {
  const { you } = view;
  const offerer = you && view.conceding.find((seat) => sameSide(view, seat, you));
  if (!offerer) return null;
  const own = view.conceding.includes(you);
  return (
    <Notice text={own ? t("notice.conceding") : t("notice.concede", { name: nameOf(view.seats[offerer]) })}>
      <Act label={t("notice.playOn")} primary onClick={sender(link, { type: "playOn" })} />
      {!own && <Act label={t("menu.concede")} onClick={sender(link, { type: "concede" })} />}
    </Notice>
  );
}

function Asking({ link, view, late }: AtTable & { late: Latecomer }) {
  const act = (type: Command["type"]) => sender(link, { type, player: late.player });
  // The wait can last a whole deal, which the notice must not hide. The host's answer shows it again.
  const [hidden, hide] = useState<boolean | null>(null);
  if (late.player === me.value?.player.id) {
    if (hidden === late.admitted) return null;
    return (
      <Notice text={t(late.admitted ? "notice.admitted" : "notice.asked")} onDismiss={() => hide(late.admitted)}>
        <Act label={t("menu.withdraw")} onClick={sender(link, { type: "stand" })} />
      </Notice>
    );
  }
  if (late.admitted || !isHost(view)) return null;
  const held = view.seats[late.seat];
  const name = nameOf(late);
  return (
    <Notice text={held ? t("notice.asksFor", { name, other: nameOf(held) }) : t("notice.asks", { name })}>
      <Act label={t("notice.admit")} primary onClick={act("admit")} />
      <Act label={t("notice.decline")} onClick={act("decline")} />
    </Notice>
  );
}

/** The newest line of a closed chat, for a few seconds. */
function Bubble({ chat }: { chat: Chat }) {
  const line = chat.unread.value.at(-1);
  const gone = useLasted(line?.id, bubbleMs);
  if (!line || gone || chat.open.value) return null;
  return (
    <p class="table-bubble">
      <bdi>{nameOf(line)}</bdi> <bdi>{wordsOf(line)}</bdi>
    </p>
  );
}
