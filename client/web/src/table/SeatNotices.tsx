import { useState } from "preact/hooks";
import { RestoreDialog } from "../identity/dialogs";
import { hasOwnName } from "../identity/me";
import { nameAt, nameAtTable } from "../players/names";
import type { Command, Latecomer, View } from "../protocol";
import { seats } from "../rules/names";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { joinQueue, sender } from "./actions";
import { acknowledge, freshLosses, lostSeat } from "./losses";
import { Notice, NoticeButton } from "./Notice";
import { type AtTable, allowsRematch, isHost, isMe, offlinePeople, people, waitsForSeat } from "./roles";

const Players = lazy(async () => (await import("./Players")).Players, { quiet: true });

const isRunning = (view: View) => view.phase !== "waiting" && view.phase !== "finished";

/** Leads to the seats that can be asked for in a running match. */
function AskForSeat({ link, view }: AtTable) {
  const [choosing, setChoosing] = useState(false);
  if (!isRunning(view) || view.you || view.openSeats.length === 0) return null;
  return (
    <>
      <NoticeButton label={t("notice.join")} primary onClick={() => setChoosing(true)} />
      {choosing && <Players link={link} view={view} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** Tells a player that they lost their seat or hosting, and why. The seat matters more, and speaks for both. */
export function Losses({ link, view }: AtTable) {
  const losses = freshLosses(view);
  const loss = losses.find(({ what }) => what === "seat") ?? losses[0];
  if (!loss || waitsForSeat(view)) return null;
  const missedMatch = loss.why === "absent" && view.phase !== "waiting";
  return (
    <Notice text={t(`loss.${loss.why}`)} onDismiss={() => acknowledge(losses)}>
      {missedMatch ? (
        <NoticeButton label={t("quick.join")} primary onClick={() => joinQueue(view)} />
      ) : (
        <AskForSeat link={link} view={view} />
      )}
    </Notice>
  );
}

/** Tells whether a seat here might be this viewer's own, from before their browser forgot them. */
function mayHaveLostIdentity(view: View): boolean {
  // While seats are free, a newcomer is only a newcomer, and a host who is offline is off sending the invite.
  const closedToThem = isRunning(view) || people(view).length === seats.length;
  // Most who watch a public table are passers-by, and one who has a name of their own has not been forgotten.
  const passerBy = view.settings.public && hasOwnName();
  return closedToThem && !passerBy && offlinePeople(view).length > 0;
}

/** Offers a watcher a bot's seat, or the way back to their own. */
export function WayToASeat({ link, view }: AtTable) {
  const [restoring, setRestoring] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const watcher = !view.you && !waitsForSeat(view) && !isHost(view) && !lostSeat(view);
  const forgotten = mayHaveLostIdentity(view);
  const spare = isRunning(view) && view.openSeats.length > 0;
  return (
    <>
      {watcher && !dismissed && (forgotten || spare) && (
        <Notice text={t(forgotten ? "notice.yours" : "notice.spare")} onDismiss={() => setDismissed(true)}>
          {forgotten && <NoticeButton label={t("notice.mine")} onClick={() => setRestoring(true)} />}
          <AskForSeat link={link} view={view} />
        </Notice>
      )}
      {restoring && <RestoreDialog onClose={() => setRestoring(false)} />}
    </>
  );
}

/** A latecomer's request, as they and the host see it. */
export function SeatRequest({ link, view, late }: AtTable & { late: Latecomer }) {
  const send = (type: Command["type"]) => sender(link, { type, player: late.player });
  // The wait can last a whole deal, which the notice must not hide. The host's answer shows it again.
  const [hiddenWhileAdmitted, hide] = useState<boolean | null>(null);
  if (view.phase === "finished") {
    return isMe(late.player) && allowsRematch(view) ? <Notice text={t("notice.tooLate")} /> : null;
  }
  if (isMe(late.player)) {
    if (hiddenWhileAdmitted === late.admitted) return null;
    return (
      <Notice text={t(late.admitted ? "notice.admitted" : "notice.asked")} onDismiss={() => hide(late.admitted)}>
        <NoticeButton label={t("menu.withdraw")} onClick={send("stand")} />
      </Notice>
    );
  }
  if (late.admitted || !isHost(view)) return null;
  const name = nameAtTable(view, late);
  const other = view.seats[late.seat] && nameAt(view, late.seat);
  return (
    <Notice text={other ? t("notice.asksFor", { name, other }) : t("notice.asks", { name })}>
      <NoticeButton label={t("notice.admit")} primary onClick={send("admit")} />
      <NoticeButton label={t("notice.decline")} onClick={send("decline")} />
    </Notice>
  );
}
