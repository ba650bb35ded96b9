import type { Listing } from "../protocol";
import { t } from "../text";
import { timeText } from "../ui/time";
import { spokenCode } from "./code";

const startOf = ({ created }: Listing) => (created ? t("list.started", { time: timeText(created) }) : undefined);

/** Tells a table from the player's others: by when it started, and by its code if that is not enough. */
export function tellApart(table: Listing, all: Listing[]): string[] {
  const start = startOf(table);
  const code = spokenCode(table.code).replace(" ", "\u00a0");
  if (!start) return [code];
  return all.some((other) => other !== table && startOf(other) === start) ? [start, code] : [start];
}
