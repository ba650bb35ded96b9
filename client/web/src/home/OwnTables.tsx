import { useState } from "preact/hooks";
import { refreshDeviceMatches } from "../device/load";
import { deviceHolds, deviceMatches, onDevice } from "../device/state";
import { me, refreshMe } from "../identity/me";
import { OwnName } from "../identity/OwnName";
import type { Listing } from "../protocol";
import { seats } from "../rules/names";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { lazy } from "../ui/lazy";
import { removeTable } from "./removeTable";
import { tellApart } from "./started";
import { TableRow } from "./TableRow";
import { fetchTurns, yourTurnFirst } from "./turns";

const Confirm = lazy(async () => (await import("../ui/Confirm")).Confirm, { quiet: true });

const refreshMs = 4_000;
const shownAtFirst = 3;

/** The one try at a duplicate cannot be thrown away. */
const mayRemove = (table: Listing) =>
  table.parent?.kind !== "duplicate" && seats.filter((seat) => table.seats[seat]?.player).length === 1;

/** The unfinished matches where the player sits: the way back from any tab. */
export function OwnTables({ onlyOnDevice = false }) {
  const [all, showAll] = useState(false);
  const [removing, setRemoving] = useState<{ code: string; facts: string } | null>(null);
  const onServer = (!onlyOnDevice && me.value?.tables) || [];
  const any = onServer.length > 0;
  useFetched(async () => me.peek() && refreshMe(), any, any ? refreshMs : 2 * refreshMs);
  const asksDevice = () => onlyOnDevice || deviceHolds() === "unfinished" || deviceMatches.peek() !== null;
  useFetched(async () => asksDevice() && refreshDeviceMatches(), null, refreshMs);
  const here = deviceMatches.value?.tables ?? [];
  const inPlay = onServer.some((table) => table.phase !== "waiting");
  const turns =
    useFetched(async () => (inPlay ? fetchTurns() : []), inPlay, inPlay ? refreshMs : undefined).value ?? [];
  const newestFirst = [...here, ...onServer].sort((a, b) => (b.created ?? 0) - (a.created ?? 0));
  const tables = yourTurnFirst(newestFirst, turns);
  if (tables.length === 0 && !removing) return null;
  return (
    <section class="home-list panel" aria-labelledby="own-tables">
      <div class="row spread">
        <h2 id="own-tables">{t("list.own")}</h2>
        <OwnName onlyUnnamed />
      </div>
      <ul class="ruled">
        {tables.slice(0, all ? undefined : shownAtFirst).map((table) => (
          <TableRow
            key={table.code}
            table={table}
            yourTurn={turns.includes(table.code)}
            more={onDevice(table.code) ? [t("device.here"), ...tellApart(table, [])] : tellApart(table, tables)}
            onRemove={mayRemove(table) ? (facts) => setRemoving({ code: table.code, facts }) : undefined}
          />
        ))}
      </ul>
      {!all && tables.length > shownAtFirst && (
        <button type="button" class="button quiet small" onClick={() => showAll(true)}>
          {t("list.all", { total: tables.length })}
        </button>
      )}
      {removing && (
        <Confirm
          title={t("list.remove")}
          text={t("list.removeText")}
          action={t("list.removeNow")}
          onConfirm={() => removeTable(removing.code)}
          onClose={() => setRemoving(null)}
        >
          <p class="soft small">{removing.facts}</p>
        </Confirm>
      )}
    </section>
  );
}
