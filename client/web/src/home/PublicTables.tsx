import { useState } from "preact/hooks";
import { api } from "../api";
import { site } from "../site";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { Failed, Waiting } from "../ui/Waiting";
import { SignsOfLife } from "./SignsOfLife";
import { TableRow } from "./TableRow";

const refreshMs = 4_000;

export function PublicTables() {
  /** Where each page after the first begins, up to the one in sight. */
  const [starts, setStarts] = useState<string[]>([]);
  const after = starts.at(-1);
  const open = site.value?.locked === false;
  const { value, error, retry } = useFetched(
    async () => (open ? api.tables(after) : undefined),
    open && after,
    refreshMs,
  );
  const next = value?.next;
  return (
    <section class="home-list panel" aria-labelledby="public-tables">
      <h2 id="public-tables">{t("list.public")}</h2>
      {value?.activity && <SignsOfLife activity={value.activity} />}
      {!value && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {value?.tables.length === 0 && <p class="empty-list">{t(after ? "list.noMore" : "list.empty")}</p>}
      <ul class="ruled">
        {value?.tables.map((table) => (
          <TableRow key={table.code} table={table} />
        ))}
      </ul>
      {(after || next) && (
        <div class="row spread">
          <button type="button" class="button quiet" disabled={!after} onClick={() => setStarts(starts.slice(0, -1))}>
            <Icon name="left" />
            {t("list.newer")}
          </button>
          <button
            type="button"
            class="button quiet"
            disabled={!next}
            onClick={() => next && next !== after && setStarts([...starts, next])}
          >
            {t("list.older")}
            <Icon name="right" />
          </button>
        </div>
      )}
    </section>
  );
}
