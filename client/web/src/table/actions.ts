import { api } from "../api";
import type { TableLink } from "../connection";
import { ensurePlayer } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import type { Command, Seat, View } from "../protocol";
import { toastRefusal } from "../ui/toast";
import { goToTable } from "./intent";
import type { AtTable } from "./roles";

/** Returns a click handler that sends a command, and shows its refusal. */
export const sender = (link: TableLink, command: Omit<Command, "id">) => () => link.send(command).catch(toastRefusal);

/** Takes or asks for a seat, after a name if the table's people would want one. */
export async function sitDown({ link, view }: AtTable, seat?: Seat): Promise<void> {
  try {
    if (view.quick) await ensurePlayer();
    else if (!view.you && !(await ensureName())) return;
    await link.send({ type: "sit", seat });
  } catch (error) {
    toastRefusal(error);
  }
}

/** Joins the queue for a quick match by this table's rules, which may be at this table or another. */
export async function joinQueue(view: View): Promise<void> {
  try {
    await ensurePlayer();
    const { code } = await api.quickMatch(view.rules.preset);
    goToTable(code, undefined, { replace: true });
  } catch (error) {
    toastRefusal(error);
  }
}
