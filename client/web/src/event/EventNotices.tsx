import { useEffect, useRef, useState } from "preact/hooks";
import type { EventView, View } from "../protocol";
import { navigate } from "../router";
import { stored } from "../storage";
import { Notice, NoticeButton } from "../table/Notice";
import { t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { useCallToSeat, useEvent } from "./follow";

const readResultMs = 10_000;
const warnAtSeconds = 120;

/** When the last announcement that was dismissed was made. */
const heard = stored("eventHeard", 0);

/** What an event has to say at one of its tables. It also takes the player back to the standings, or on to their next seat. */
export function EventNotices({ code, view }: { code: string; view: View }) {
  const finished = view.phase === "finished";
  const { event } = useEvent(code, { rows: 0, slower: finished ? 1 : 3 });
  useCallToSeat(event, view.code);
  // Only whoever saw their match end is taken back: a later visit is to look at the result.
  const played = useRef(false);
  played.current ||= !finished && view.you !== null;
  const said = event?.announcements.at(-1);
  return (
    <>
      {said && said.at > heard.value && (
        <Notice text={t("event.says", { text: said.text })} onDismiss={() => (heard.value = said.at)} />
      )}
      {event && !finished && <TimeLimit event={event} />}
      {played.current && (finished || view.you === null) && <WayBack code={code} />}
    </>
  );
}

/** Tells once that the round's time is nearly up, and again when it is. */
function TimeLimit({ event }: { event: EventView }) {
  const [dismissed, dismiss] = useState<"soon" | "up" | null>(null);
  const left = useSecondsUntil(event.stopsAt ?? null);
  const stage = left === 0 ? "up" : "soon";
  if (left === null || left > warnAtSeconds || dismissed === stage) return null;
  const text = stage === "up" ? t("event.timeUp") : t("event.timeSoon");
  return <Notice text={text} onDismiss={() => dismiss(stage)} />;
}

function WayBack({ code }: { code: string }) {
  const [at, setAt] = useState<number | null>(() => Date.now() + readResultMs);
  const left = useSecondsUntil(at);
  useEffect(() => {
    if (left === 0) navigate(`e/${code}`, { replace: true });
  }, [left]);
  if (at === null) return null;
  return (
    <Notice text={t("event.goingBack")}>
      <NoticeButton label={t("event.stay")} onClick={() => setAt(null)} />
    </Notice>
  );
}
