import { api } from "../api";
import { OwnName } from "../identity/OwnName";
import { nameAt } from "../players/names";
import type { Quick } from "../protocol";
import { seats } from "../rules/names";
import { joinQueue, sender } from "../table/actions";
import { goToTable } from "../table/intent";
import { Notice } from "../table/Notice";
import { type AtTable, people } from "../table/roles";
import { listOf, t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { useFetched } from "../ui/fetched";
import { toastRefusal } from "../ui/toast";

const offerEveryMs = 3_000;

/** Under the felt of a quick match: your place in the queue, or the way to one. */
export function QuickStart({ link, view, quick }: AtTable & { quick: Quick }) {
  return view.you ? <InQueue link={link} view={view} quick={quick} /> : <OutOfQueue link={link} view={view} />;
}

/** The countdown, the vote, and for someone alone a running match to join. */
function InQueue({ link, view, quick }: AtTable & { quick: Quick }) {
  const seconds = useSecondsUntil(quick.startsIn === null ? null : link.receivedAt("quick") + quick.startsIn);
  const waiting = people(view).length;
  const voted = view.you !== null && quick.votes.includes(view.you);
  return (
    <>
      <div class="room-start room-bar">
        <p class="room-status" role="timer">
          {seconds ? t("quick.countdown", { seconds }) : t("quick.starting")}
        </p>
        <button
          type="button"
          class="start button primary large"
          aria-disabled={voted}
          onClick={sender(link, { type: "start" })}
        >
          {t(voted ? "quick.voted" : "quick.vote")}
        </button>
      </div>
      <div class="room-start">
        {waiting > 1 && (
          <p class="soft small" aria-live="polite">
            {t("quick.votes", { votes: quick.votes.length, people: waiting })}
          </p>
        )}
        {waiting === 1 && <RunningMatch link={link} view={view} />}
        <div class="row">
          <OwnName />
          <a class="button quiet small" href="./">
            {t("quick.leave")}
          </a>
        </div>
      </div>
    </>
  );
}

function OutOfQueue({ view }: AtTable) {
  return (
    <div class="room-start room-bar">
      <p class="room-status" role="status">
        {t("quick.out")}
      </p>
      <button type="button" class="start button primary large" onClick={() => joinQueue(view)}>
        {t("quick.join")}
      </button>
    </div>
  );
}

function RunningMatch({ link, view }: AtTable) {
  const table = useFetched(() => api.offer(view.rules.preset), view.rules.preset, offerEveryMs).value?.table;
  const join = (code: string) =>
    link.send({ type: "stand" }).then(() => goToTable(code, "sit", { replace: true }), toastRefusal);
  const names = seats.flatMap((seat) => (table?.seats[seat]?.player ? nameAt(table, seat) : []));
  return (
    <div aria-live="polite">
      {table && (
        <Notice text={t("quick.offer", { names: listOf(names) })}>
          <button type="button" class="button small" onClick={() => join(table.code)}>
            {t("quick.takeOffer")}
          </button>
        </Notice>
      )}
    </div>
  );
}
