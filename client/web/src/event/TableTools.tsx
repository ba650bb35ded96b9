import { useState } from "preact/hooks";
import type { EventTable } from "../protocol";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { toastRefusal } from "../ui/toast";
import type { Followed } from "./follow";
import { sideName, sitsAt } from "./Tables";
import type { Namer } from "./words";

type Props = Followed & { table: EventTable; name: Namer };

const largestScore = 20_000;

/** The way to a table, if the reader may go there, and what an organiser can do about it. */
export function TableTools({ event, act, table, name }: Props) {
  const [open, show] = useState<"endTable" | "correct" | null>(null);
  // The round is kept with the question, which must not come back for the next round's table of this number.
  const [askedIn, setAskedIn] = useState(0);
  const close = () => show(null);
  const sealed = event.duplicate && event.phase === "playing" && table.round === event.round;
  const mayVisit = event.settings.spectators || sitsAt(table);
  const mayReplay = table.finished && !table.void && (event.duplicate ? !sealed : mayVisit);
  const tool = table.finished ? "correct" : "endTable";
  return (
    <footer class="row end">
      {table.code && !table.finished && mayVisit && (
        <a class="button quiet small" href={`t/${table.code}`}>
          {t(sitsAt(table) && event.seated ? "event.toSeat" : "event.watch")}
        </a>
      )}
      {mayReplay && (
        <a class="button quiet small" href={`t/${table.code}/replay`}>
          {t("replay.title")}
        </a>
      )}
      {event.organiser && (
        <button
          type="button"
          class="button quiet small"
          onClick={() => {
            setAskedIn(table.round);
            show(tool);
          }}
        >
          {t(`event.${tool}`)}
        </button>
      )}
      {open === "endTable" && !table.finished && askedIn === table.round && (
        <Confirm
          title={t("event.table", { number: table.number })}
          text={t("event.endTable.text")}
          action={t("event.endTable")}
          onConfirm={() => act((api) => api.stop(table.round, table.number))}
          onClose={close}
        />
      )}
      {open === "correct" && <Correcting event={event} act={act} table={table} name={name} onClose={close} />}
    </footer>
  );
}

function Correcting({ act, table: shown, name, onClose }: Props & { onClose(): void }) {
  // The next round may begin while this is open.
  const [table] = useState(shown);
  function submit(sent: SubmitEvent & { currentTarget: HTMLFormElement }) {
    sent.preventDefault();
    const typed = new FormData(sent.currentTarget);
    const score = { NS: Number(typed.get("NS")), EW: Number(typed.get("EW")) };
    act((api) => api.correct({ round: table.round, table: table.number, score })).then(onClose, toastRefusal);
  }
  return (
    <Dialog title={t("event.correct.title", { round: table.round, table: table.number })} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="soft">{t("event.correct.text")}</p>
        {(["NS", "EW"] as const).map((side) => (
          <label key={side} class="setting">
            <span>{sideName(table, side, name)}</span>
            <input
              class="input"
              type="number"
              name={side}
              required
              min={-largestScore}
              max={largestScore}
              defaultValue={table.score[side]}
            />
          </label>
        ))}
        <button type="submit" class="button primary">
          {t("event.correct.save")}
        </button>
      </form>
    </Dialog>
  );
}
