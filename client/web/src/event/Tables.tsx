import type { ComponentChildren } from "preact";
import { figure } from "../play/seats";
import type { EventTable, EventView, Seat } from "../protocol";
import { isMe } from "../table/roles";
import { t } from "../text";
import type { Namer } from "./words";

export const sides = { NS: ["N", "S"], EW: ["E", "W"] } as const;

export type TableSide = keyof typeof sides;

export const sideName = (table: EventTable, side: TableSide, name: Namer) =>
  sides[side].map((seat) => name(table.seats[seat])).join(" + ");

export const sitsAt = (table: EventTable) => Object.values(table.seats).some((who) => isMe(who?.id));

function progressText(table: EventTable, deals: number): string {
  if (table.corrected) return t("event.table.corrected");
  if (table.void) return t("event.table.void");
  return table.finished ? t("event.table.done") : t("event.table.deal", { deal: table.deal, deals });
}

interface Props {
  event: EventView;
  tables: EventTable[];
  name: Namer;
  /** What stands under a table's score. */
  tools?(table: EventTable): ComponentChildren;
}

/** A round's tables, each with its score and its deal. */
export function Tables({ event, tables, name, tools }: Props) {
  const person = (table: EventTable, seat: Seat) => (
    <>
      <bdi class={table.seats[seat] ? "" : "bot"}>{name(table.seats[seat])}</bdi>
      {table.away.includes(seat) && <small class="late"> {t("event.away")}</small>}
    </>
  );
  return (
    <ul class="event-tables">
      {tables.map((table) => (
        <li key={table.number} class={sitsAt(table) ? "own" : ""}>
          <header>
            <h3>{t("event.table", { number: table.number })}</h3>
            <span class={table.finished ? "" : "live"}>{progressText(table, event.deals)}</span>
          </header>
          {(["NS", "EW"] as const).map((side) => (
            <p key={side}>
              <span>
                {person(table, sides[side][0])} + {person(table, sides[side][1])}
              </span>
              {!table.void && <b>{figure(table.score[side] ?? 0)}</b>}
            </p>
          ))}
          {tools?.(table)}
        </li>
      ))}
    </ul>
  );
}
