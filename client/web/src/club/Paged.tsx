import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";

interface Props<Page, Row> {
  fetch(after: string): Promise<Page>;
  rowsOf(page: Page): Row[];
  /** The rows are fetched again when this changes. */
  version: string;
  /** How many rows show before any more are asked for. */
  first: number;
  empty: string;
  children(rows: Row[]): ComponentChildren;
}

const moreAtOnce = 30;

/** A list that the server gives in pages, with a button for more. */
export function Paged<Page extends { next: string | null }, Row>(props: Props<Page, Row>) {
  const [wanted, want] = useState(props.first);
  async function fetchWanted() {
    const rows: Row[] = [];
    let next: string | null = "";
    while (next !== null && rows.length < wanted) {
      const page: Page = await props.fetch(next);
      rows.push(...props.rowsOf(page));
      next = page.next;
    }
    return { rows: rows.slice(0, wanted), more: next !== null || rows.length > wanted };
  }
  const { value, error, retry } = useFetched(fetchWanted, `${props.version} ${wanted}`);
  if (error) return <Failed text={refusalText(error)} retry={retry} />;
  if (!value) return <Waiting />;
  if (value.rows.length === 0) return <p class="empty-list">{props.empty}</p>;
  return (
    <>
      {props.children(value.rows)}
      {value.more && (
        <button type="button" class="button quiet small" onClick={() => want(wanted + moreAtOnce)}>
          {t("past.more")}
        </button>
      )}
    </>
  );
}
