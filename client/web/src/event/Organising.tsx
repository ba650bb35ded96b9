import { useState } from "preact/hooks";
import { isMe } from "../table/roles";
import { listOf, t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { LineForm } from "../ui/LineForm";
import { toastRefusal } from "../ui/toast";
import { eventApi } from "./api";
import { droppable } from "./EntrantDialog";
import type { Followed } from "./follow";
import type { Namer } from "./words";

/** A move that has taken this long is worth the organiser's notice. */
const slowSeconds = 10;
const delaysEveryMs = 4_000;

/** The organiser's panel: one button a round, who holds things up, and the rest. */
export function Organising({ event, act, name }: Followed & { name: Namer }) {
  const [open, show] = useState<"speak" | "endRound" | "endEvent" | null>(null);
  // The round is kept with the question, so that a late yes cannot end the next one.
  const [askedIn, setAskedIn] = useState(0);
  const close = () => show(null);
  const tool = (which: NonNullable<typeof open>) => (
    <button
      type="button"
      class="button small"
      onClick={() => {
        setAskedIn(event.round);
        show(which);
      }}
    >
      {t(`event.${which}`)}
    </button>
  );
  const between = event.phase === "waiting" || event.phase === "break";
  const enough = event.present >= (event.round === 0 ? 2 : 1);
  const missing = event.standings.flatMap((line) => line.players.filter((who) => who.missing));
  const listed = (id: string) => event.standings.some((line) => line.players.some((who) => who.id === id));
  return (
    <section class="panel stack event-organising">
      <h2>{t("event.organising")}</h2>
      {between && (
        <div class="stack tight">
          <button
            type="button"
            class="button primary large"
            disabled={!enough}
            onClick={() => act((api) => api.startRound(event.round + 1)).catch(toastRefusal)}
          >
            <Icon name="play" />
            {t("event.start", { round: event.round + 1 })}
          </button>
          <p class="soft small">
            {enough ? t("event.willSeat", { count: event.present }) : t("refusal.too_few_entrants")}
          </p>
          {missing.length > 0 && <p class="small">{t("event.missed", { names: listOf(missing.map(name)) })}</p>}
        </div>
      )}
      {event.phase === "playing" && <Delays event={event} name={name} />}
      <div class="row">
        {tool("speak")}
        {event.phase === "playing" && tool("endRound")}
        {event.phase !== "finished" && tool("endEvent")}
      </div>
      {event.removed.map((who) => (
        <p key={who.id} class="row spread small">
          {t("event.wasRemoved", { name: name(who) })}
          <button
            type="button"
            class="button quiet small"
            onClick={() => act((api) => api.setStatus(who.id, "left")).catch(toastRefusal)}
          >
            {t("event.letBack")}
          </button>
        </p>
      ))}
      {/* The other organisers are reached through their names in the standings. */}
      {droppable(event)
        .filter(({ id }) => !listed(id) && !isMe(id))
        .map((who) => (
          <p key={who.id} class="row spread small">
            <bdi>{name(who)}</bdi>
            <button
              type="button"
              class="button quiet small"
              onClick={() => act((api) => api.dropOrganiser(who.id)).catch(toastRefusal)}
            >
              {t("event.demote")}
            </button>
          </p>
        ))}
      {open === "speak" && (
        <Dialog title={t("event.speak")} onClose={close}>
          <LineForm
            kind="title"
            label={t("event.speak.label")}
            action={t("event.speak.send")}
            onSubmit={async (text) => (text.trim() ? act((api) => api.announce(text)).then(close) : close())}
          />
        </Dialog>
      )}
      {(open === "endRound" || open === "endEvent") && (
        <Confirm
          title={t(`event.${open}`)}
          text={t(`event.${open}.text`)}
          action={t(`event.${open}`)}
          onConfirm={() => act((api) => (open === "endRound" ? api.stop(askedIn) : api.end()))}
          onClose={close}
        />
      )}
    </section>
  );
}

function Delays({ event, name }: Pick<Followed, "event"> & { name: Namer }) {
  const { value } = useFetched(eventApi(event.code).delays, event.round, delaysEveryMs);
  const slow = (value?.delays ?? []).filter(({ seconds }) => seconds >= slowSeconds);
  const lines = [
    ...slow.map(({ table, player, seconds }) => t("event.slow", { table, name: name(player), seconds })),
    ...event.tables.flatMap(({ number, away, seats }) =>
      away.map((seat) => t("event.covered", { table: number, name: name(seats[seat]) })),
    ),
  ];
  if (lines.length === 0) return <p class="soft">{t("event.noDelays")}</p>;
  return (
    <ul class="event-delays">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
