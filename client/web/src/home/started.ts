import type { Listing } from "../protocol";
import { locale, t } from "../text";
import { spokenCode } from "./code";

function startOf({ created }: Listing): string | undefined {
  if (!created) return undefined;
  const today = new Date(created).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  const time = new Intl.DateTimeFormat(locale(), { ...day, hour: "numeric", minute: "2-digit" }).format(created);
  return t("list.started", { time });
}

/** Tells a table from the player's others: by when it started, and by its code if that is not enough. */
export function tellApart(table: Listing, all: Listing[]): string[] {
  const start = startOf(table);
  const code = spokenCode(table.code).replace(" ", "\u00a0");
  if (!start) return [code];
  return all.some((other) => other !== table && startOf(other) === start) ? [start, code] : [start];
}
