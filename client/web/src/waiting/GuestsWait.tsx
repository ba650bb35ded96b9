import { nameAtTable } from "../players/names";
import { sender } from "../table/actions";
import { type AtTable, hostOf, people } from "../table/roles";
import { useTakeOverIn } from "../table/takeOver";
import { t } from "../text";

/** Under the felt, for all but the host: the wait for the start, and taking over if the host has gone. */
export function GuestsWait({ link, view }: AtTable) {
  const seconds = useTakeOverIn({ link, view });
  const host = hostOf(view);
  const waiting = host ? t("room.waitingFor", { name: nameAtTable(view, host) }) : t("room.waitingForHost");
  return (
    <>
      <div class="room-start room-bar">
        <p class="room-status" aria-live="polite">
          {view.you ? waiting : t(people(view).length < 4 ? "room.pick" : "room.watching")}
        </p>
        {seconds !== null && seconds > 0 && (
          <p class="soft small">
            {t("room.hostOffline")} {t("notice.takeOverIn", { seconds })}
          </p>
        )}
        {seconds === 0 && (
          <button type="button" class="button primary" onClick={sender(link, { type: "takeHost" })}>
            {t("room.takeHost")}
          </button>
        )}
      </div>
      {view.you && (
        <div class="room-start">
          <button type="button" class="button quiet small" onClick={sender(link, { type: "stand" })}>
            {t("room.stand")}
          </button>
        </div>
      )}
    </>
  );
}
