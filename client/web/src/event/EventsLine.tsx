import { useState } from "preact/hooks";
import { me } from "../identity/me";
import { load } from "../storage";
import { t } from "../text";
import { lazy } from "../ui/lazy";

const NewEventDialog = lazy(async () => (await import("./NewEventDialog")).NewEventDialog, { quiet: true });
const OwnEvents = lazy(async () => (await import("./OwnEvents")).OwnEvents, { quiet: true });

/** The home page's line. It is in the first load, so the player's events come only to a browser that has opened one. */
export function EventsLine() {
  const [making, setMaking] = useState(false);
  return (
    <div class="row home-events">
      {me.value && load("openedAnEvent", false) && <OwnEvents player={me.value.player.id} />}
      <button type="button" class="button quiet" aria-haspopup="dialog" onClick={() => setMaking(true)}>
        {t("event.new.title")}
      </button>
      {making && <NewEventDialog onClose={() => setMaking(false)} />}
    </div>
  );
}
