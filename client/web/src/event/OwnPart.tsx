import { useEffect, useRef, useState } from "preact/hooks";
import { arriving } from "../api";
import { CallSwitch } from "../calls/CallSwitch";
import { hasOwnName, me, takeName } from "../identity/me";
import { focusIsFree } from "../play/keys";
import type { EntrantStatus, EventView } from "../protocol";
import { isMe } from "../table/roles";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { LineForm } from "../ui/LineForm";
import { toastRefusal } from "../ui/toast";
import type { Followed } from "./follow";
import { hasResults, type Namer, takesEntrants } from "./words";

export const ownLine = (event: EventView) => event.standings.find((line) => line.players.some((who) => isMe(who.id)));

function situationText(event: EventView): string {
  if (event.seated) return t("event.you.seated");
  if (event.status === "out") return t("event.you.out");
  if (!takesEntrants(event)) return t("event.you.done");
  return t(event.phase === "playing" ? "event.you.next" : "event.you.in");
}

/** The reader's own part: the way in, the way to their seat, and the ways to sit out or leave. */
export function OwnPart({ event, act, name }: Followed & { name: Namer }) {
  const [leaving, setLeaving] = useState(false);
  const { status } = event;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that entered or sat out is gone, and a screen reader is told what came of it.
  useEffect(() => {
    if (focusIsFree()) heading.current?.focus({ preventScroll: true });
  }, [status]);
  if (status === "removed") return <p class="panel">{t("refusal.removed_from_event")}</p>;
  if (event.phase === "finished") return null;
  if (!status || status === "left") return takesEntrants(event) ? <WayIn event={event} act={act} /> : null;
  const become = (to: EntrantStatus) => act((api) => api.setStatus("me", to));
  const line = ownLine(event);
  const partner = line?.players.find((who) => !isMe(who.id));
  const quiet = (label: string, onClick: () => unknown) => (
    <button type="button" class="button quiet small" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section class="panel stack tight event-own">
      <h2 ref={heading} tabIndex={-1}>
        {hasResults(event) ? t("event.you.place", { place: event.place }) : t("event.you.title")}
      </h2>
      <p role="status">{situationText(event)}</p>
      {line && event.partners === "fixed" && (
        <p class="soft">
          {partner
            ? t("event.you.partner", { name: name(partner) })
            : t(line.paired ? "event.you.partnerRemoved" : "event.you.alone")}
        </p>
      )}
      <div class="row">
        {event.seated && (
          <a class="button primary" href={`t/${event.table}`}>
            {t("event.toSeat")}
          </a>
        )}
        {takesEntrants(event) && status === "out" && (
          <button type="button" class="button primary" onClick={() => become("in").catch(toastRefusal)}>
            {t("event.comeBack")}
          </button>
        )}
        {takesEntrants(event) && status === "in" && quiet(t("event.sitOut"), () => become("out").catch(toastRefusal))}
        {line?.mayPart && quiet(t("event.part"), () => act((api) => api.part("me")).catch(toastRefusal))}
        {(takesEntrants(event) || event.seated) && quiet(t("event.leave"), () => setLeaving(true))}
      </div>
      {takesEntrants(event) && <CallSwitch />}
      {leaving && (
        <Confirm
          title={t("event.leave")}
          text={t(event.seated ? "event.leave.seated" : "event.leave.text")}
          action={t("event.leave")}
          onConfirm={() => become("left")}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}

function WayIn({ event, act }: Followed) {
  const enter = () => act((api) => api.enter());
  async function nameAndEnter(name: string) {
    arriving.event = event.code;
    await takeName(name);
    await enter().catch(toastRefusal);
  }
  return (
    <section class="panel stack event-own">
      <div class="stack tight">
        <h2>{t("event.enter.title")}</h2>
        <p class="soft">{t(event.round > 0 ? "event.enter.late" : `event.enter.${event.partners}`)}</p>
      </div>
      {hasOwnName() ? (
        <button
          type="button"
          class={event.organiser ? "button" : "button primary"}
          onClick={() => enter().catch(toastRefusal)}
        >
          {t("event.enter.as", { name: me.value?.player.name ?? "" })}
        </button>
      ) : (
        <LineForm kind="name" label={t("name.label")} action={t("event.enter")} onSubmit={nameAndEnter} />
      )}
    </section>
  );
}
