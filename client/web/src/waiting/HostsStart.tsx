import { useState } from "preact/hooks";
import type { TableLink } from "../connection";
import { nameAt } from "../players/names";
import { isPlainPreset, seats } from "../rules/names";
import { numbersAreRight } from "../rules/numbers";
import { type AtTable, offlinePeople, people } from "../table/roles";
import { listOf, t } from "../text";
import { Confirm } from "../ui/Confirm";
import { toastRefusal } from "../ui/toast";

/** Tells whether the table has the rules that the host's controls show. If one holds a bad value, it points there. */
async function rulesAreAsShown(link: TableLink): Promise<boolean> {
  return numbersAreRight() && link.allAccepted();
}

/** Under the host's felt: the start, and the other ways out of the waiting room. */
export function HostsStart({ link, view }: AtTable) {
  const [asking, ask] = useState<"findPlayers" | "discard" | null>(null);
  const free = seats.filter((seat) => !view.seats[seat]).length;
  const seated = people(view).length;
  const mayFind = view.you && seated < seats.length && isPlainPreset(view.rules);
  const missing = offlinePeople(view).flatMap((seat) => (seat === view.you ? [] : nameAt(view, seat)));
  async function start() {
    if (await rulesAreAsShown(link)) await link.send({ type: "start" }).catch(toastRefusal);
  }
  async function offerToFind() {
    if (await rulesAreAsShown(link)) ask("findPlayers");
  }
  return (
    <>
      <div class="room-start room-bar">
        <button type="button" class="start button primary large" onClick={start}>
          {t("room.start")}
        </button>
      </div>
      <div class="room-start">
        <p class="soft small" aria-live="polite">
          {free > 0 ? t("room.botsFill", { count: free }) : t("room.full")}{" "}
          {missing.length > 0 && t("room.missing", { names: listOf(missing) })}
        </p>
        <div class="row">
          {mayFind && (
            <button type="button" class="button quiet small" onClick={offerToFind}>
              {t("room.findPlayers")}
            </button>
          )}
          {seated <= (view.you ? 1 : 0) && (
            <button type="button" class="button quiet small" onClick={() => ask("discard")}>
              {t("room.discard")}
            </button>
          )}
        </div>
        {asking && (
          <Confirm
            title={t(`room.${asking}`)}
            text={t(`room.${asking}.text`)}
            action={t(`room.${asking}`)}
            harmless={asking === "findPlayers"}
            onConfirm={() => link.send({ type: asking })}
            onClose={() => ask(null)}
          />
        )}
      </div>
    </>
  );
}
