import "./event.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { apiUrl } from "../api";
import { clubAddress } from "../club/address";
import { me } from "../identity/me";
import { useWakeLock } from "../play/attention";
import { figure } from "../play/seats";
import type { EventEntrant, EventStanding, EventView, Tally } from "../protocol";
import { isRefusal } from "../refusal";
import { RulesInWords } from "../rules/RulesInWords";
import { Message, Page } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { shareUrl } from "../site";
import { save } from "../storage";
import { isMe } from "../table/roles";
import { listOf, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkField } from "../ui/LinkField";
import { QrCode } from "../ui/QrCode";
import { toastRefusal } from "../ui/toast";
import { EntrantDialog } from "./EntrantDialog";
import { allRows, type Followed, rowsAtFirst, useCallToSeat, useEvent } from "./follow";
import { Organising } from "./Organising";
import { OwnPart, ownLine } from "./OwnPart";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { Status } from "./Status";
import { Tables } from "./Tables";
import { TableTools } from "./TableTools";
import { formatText, hasResults, type Namer, namerOf, orderText, peopleTitle, takesEntrants } from "./words";

/** Stands in for an event that has not come. */
export function NoEvent({ error, retry }: { error: unknown; retry(): void }) {
  if (isRefusal(error, "not_found")) {
    return <Message icon="help" title={t("event.lost.title")} text={t("event.lost.text")} />;
  }
  return <Pending title={t("event.one")} error={error} retry={retry} />;
}

/** Everything at an event's address, from entering to the podium. */
export function EventPage({ code }: { code: string }) {
  const [rows, setRows] = useState(rowsAtFirst);
  const [round, showRound] = useState(0);
  const { event, error, retry, act } = useEvent(code, { rows, round });
  const name = useMemo(() => event && namerOf(event), [event]);
  useCallToSeat(event);
  useEffect(() => save("openedAnEvent", true), []);
  useWakeLock(event?.status === "in" && event.phase !== "finished");
  if (!event || !name || me.value === undefined) return <NoEvent error={error} retry={retry} />;
  const showAll = event.more && (
    <button type="button" class="button small" onClick={() => setRows(allRows)}>
      {t("event.showAll")}
    </button>
  );
  return (
    <Page title={event.name}>
      <Heading event={event} name={name} />
      {error !== undefined && (
        <p class="problem" role="alert">
          {t("event.stale")}
        </p>
      )}
      <Announcements event={event} name={name} />
      <div class={event.organiser && event.round === 0 ? "event-columns inviting" : "event-columns"}>
        <div class="stack">
          {event.organiser && <Organising event={event} act={act} name={name} />}
          <OwnPart event={event} act={act} name={name} />
          <People event={event} act={act} name={name}>
            {showAll}
          </People>
        </div>
        <div class="stack">
          {event.round > 0 && (
            <section class="panel stack">
              <RoundTitle event={event} onChoose={showRound} />
              <Tables
                event={event}
                tables={event.tables}
                name={name}
                tools={(table) => <TableTools event={event} act={act} table={table} name={name} />}
              />
              {showAll}
            </section>
          )}
          <Corrections event={event} name={name} />
          <Invitation event={event} />
        </div>
      </div>
    </Page>
  );
}

type Shown = { event: EventView; name: Namer };

function Heading({ event, name }: Shown) {
  const [rules, showRules] = useState(false);
  return (
    <>
      <section class="event-heading baize">
        <h1>
          <bdi>{event.name}</bdi>
        </h1>
        <Status event={event} />
        <p class="event-format">
          {formatText(event)} ·{" "}
          <button type="button" aria-haspopup="dialog" onClick={() => showRules(true)}>
            {t("event.rules")}
          </button>
        </p>
        {event.phase === "finished" && hasResults(event) && <Podium event={event} name={name} />}
      </section>
      {rules && (
        <Dialog title={t("event.rules")} onClose={() => showRules(false)}>
          <p>{t("event.rules.text", { seconds: event.settings.turnSeconds })}</p>
          {event.duplicate && <p>{t("event.duplicate.text")}</p>}
          <RulesInWords rules={event.rules} allDeals />
          <p class="soft small">{t("event.organisedBy", { names: listOf(event.organisers.map(name)) })}</p>
        </Dialog>
      )}
    </>
  );
}

function Announcements({ event, name }: Shown) {
  return (
    <div class="event-announcements" aria-live="polite">
      {[...event.announcements].reverse().map((said) => (
        <p key={said.at}>
          <Icon name="chat" />
          <span>
            <bdi class="soft">{name(said.by)}:</bdi> <bdi>{said.text}</bdi>
          </span>
        </p>
      ))}
    </div>
  );
}

function People({ event, act, name, children }: Followed & Shown & { children: ComponentChildren }) {
  const [chosen, choose] = useState<{ who: EventEntrant; mayPart?: boolean } | null>(null);
  const results = hasResults(event);
  const own = ownLine(event);
  const seeksPartner = event.partners === "fixed" && takesEntrants(event) && event.status === "in" && !own?.paired;
  const asOrganiser = (who: EventEntrant, line: EventStanding) => (
    <button type="button" aria-haspopup="dialog" onClick={() => choose({ who, mayPart: line.mayPart })}>
      <bdi>{name(who)}</bdi>
    </button>
  );
  const offer = ({ players: [who], paired, played }: EventStanding) =>
    who &&
    !paired &&
    // Two lines that both have results cannot become one.
    !(played && own?.played) &&
    !isMe(who.id) &&
    who.status !== "left" && (
      <button type="button" class="button small" onClick={() => act((api) => api.enter(who.id)).catch(toastRefusal)}>
        {t("event.playWith")}
      </button>
    );
  return (
    <section class="panel stack event-people">
      <h2>{peopleTitle(event)}</h2>
      {event.standings.length === 0 && <p class="soft">{t("event.nobody")}</p>}
      {event.standings.length > 0 && (
        <Standings
          event={event}
          lines={event.standings}
          name={name}
          person={event.organiser ? asOrganiser : undefined}
          extra={seeksPartner ? offer : undefined}
        />
      )}
      {children}
      {results && <p class="soft small">{orderText(event)}</p>}
      {results && (
        <p>
          <a class="button small" href={apiUrl(`events/${event.code}/standings.csv`)} download>
            <Icon name="download" />
            {t("event.csv")}
          </a>
        </p>
      )}
      {chosen && (
        <EntrantDialog event={event} act={act} {...chosen} name={name(chosen.who)} onClose={() => choose(null)} />
      )}
    </section>
  );
}

function RoundTitle({ event, onChoose }: { event: EventView; onChoose(round: number): void }) {
  const shown = event.tables[0]?.round ?? event.round;
  const step = (to: number, icon: "left" | "right") => (
    <button
      type="button"
      class="icon-button"
      data-repeats
      aria-label={t(`event.round.${icon}`)}
      disabled={to < 1 || to > event.round}
      onClick={() => onChoose(to === event.round ? 0 : to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="row">
      <h2 class="grow">{t("event.round", { round: shown })}</h2>
      {event.round > 1 && step(shown - 1, "left")}
      {event.round > 1 && step(shown + 1, "right")}
    </div>
  );
}

function Corrections({ event, name }: Shown) {
  if (event.corrections.length === 0) return null;
  const scoreText = (score: Tally | null) =>
    score ? `${figure(score.NS ?? 0)} : ${figure(score.EW ?? 0)}` : t("event.table.void");
  return (
    <section class="panel stack tight">
      <h2>{t("event.corrections")}</h2>
      {event.corrections.map(({ round, table, was, score, by, at }) => (
        <p key={at} class="small">
          {t("event.correction", { round, table, name: name(by), was: scoreText(was), score: scoreText(score) })}
        </p>
      ))}
    </section>
  );
}

function Invitation({ event }: { event: EventView }) {
  const url = shareUrl(`e/${event.code}`);
  const club = clubAddress(event.club);
  return (
    <section class="panel stack">
      <h2>{t(takesEntrants(event) ? "event.invite" : "event.share")}</h2>
      <LinkField label={t("event.link")} url={url} />
      {takesEntrants(event) && <QrCode text={url} label={t("event.qr")} />}
      <div class="row">
        <a class="button small" href={`e/${event.code}/screen`} target="_blank" rel="noopener">
          <Icon name="eye" />
          {t("event.screen")}
        </a>
        {club && (
          <a class="button small" href={club}>
            {t("event.toClub")}
          </a>
        )}
      </div>
    </section>
  );
}
