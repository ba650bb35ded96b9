import "./event.css";
import "./projector.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWakeLock } from "../play/attention";
import { shareUrl } from "../site";
import { t } from "../text";
import { QrCode } from "../ui/QrCode";
import { NoEvent } from "./EventPage";
import { allRows, useEvent } from "./follow";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { Status } from "./Status";
import { Tables } from "./Tables";
import { formatText, hasResults, namerOf, orderText, peopleTitle, takesEntrants } from "./words";

const turnPageMs = 8_000;
const fits = { entrants: 36, lines: 12, tables: 6, large: 8 };

/** Returns the part of a list that is up after so many turns of the page. Its pages are as even as can be. */
function pageOf<T>(list: T[], most: number, turns: number): T[] {
  const pages = Math.max(1, Math.ceil(list.length / most));
  const size = Math.ceil(list.length / pages);
  const first = (turns % pages) * size;
  return list.slice(first, first + size);
}

/** The event for a whole room: it has no controls, and what does not fit comes round by itself. */
export function Projector({ code }: { code: string }) {
  const { event, error, retry } = useEvent(code, { rows: allRows });
  const name = useMemo(() => event && namerOf(event), [event]);
  const [turns, setTurns] = useState(0);
  useWakeLock(true);
  useEffect(() => {
    const timer = setInterval(() => setTurns((n) => n + 1), turnPageMs);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (event) document.title = event.name;
  }, [event?.name]);
  if (!event || !name) return <NoEvent error={error} retry={retry} />;
  const url = shareUrl(`e/${code}`);
  const results = hasResults(event);
  const said = event.announcements.at(-1);
  const qr = <QrCode text={url} label={t("event.qr")} />;
  return (
    <main class={`projector baize ${event.partners} ${event.entrants <= fits.large ? "few" : ""}`}>
      <header>
        <div>
          <h1>
            <bdi>{event.name}</bdi>
          </h1>
          <Status event={event} />
        </div>
        {event.round > 0 && takesEntrants(event) && qr}
      </header>
      <section>
        <h2>{peopleTitle(event)}</h2>
        <Standings
          event={event}
          lines={pageOf(event.standings, results ? fits.lines : fits.entrants, turns)}
          name={name}
        />
      </section>
      {event.phase === "waiting" && (
        <section class="projector-invite">
          <h2>{t("event.scan")}</h2>
          {qr}
          <p>{url.replace(/^https?:\/\//, "")}</p>
        </section>
      )}
      {event.phase === "finished" && results && <Podium event={event} name={name} />}
      {(event.phase === "playing" || event.phase === "break") && (
        <section>
          <h2>{t("event.round", { round: event.round })}</h2>
          <Tables event={event} tables={pageOf(event.tables, fits.tables, turns)} name={name} />
        </section>
      )}
      <footer>
        {error !== undefined && <p role="alert">{t("event.stale")}</p>}
        {said && (
          <p class="projector-said">
            <bdi>{said.text}</bdi>
          </p>
        )}
        <p>{results ? orderText(event) : formatText(event)}</p>
      </footer>
    </main>
  );
}
