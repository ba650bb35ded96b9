import type { TableLink } from "../connection";
import { goToTable } from "./intent";

/** The codes of the tables at which this page awaits the rematch that it asked for. */
export const askedForRematch = new Set<string>();

/** Asks for a rematch and goes there. Against bots alone it starts at once. */
export async function askForRematch(link: TableLink): Promise<void> {
  askedForRematch.add(link.code);
  try {
    await link.send({ type: "rematch" });
  } finally {
    askedForRematch.delete(link.code);
  }
  const next = link.view.peek()?.next;
  if (next) goToTable(next, "start");
}
