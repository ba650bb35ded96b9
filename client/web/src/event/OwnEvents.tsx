import { useState } from "preact/hooks";
import { me } from "../identity/me";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { myEvents } from "./api";

const NewEventDialog = lazy(async () => (await import("./NewEventDialog")).NewEventDialog, { quiet: true });

const mostShown = 3;

/** The home page's line: the player's events that are not over, or else their last, and the way to make one. */
export function OwnEvents() {
  const [making, setMaking] = useState(false);
  const player = me.value?.player.id;
  const all = useFetched(async () => (player ? (await myEvents()).events : []), player).value ?? [];
  const running = all.filter(({ phase }) => phase !== "finished");
  return (
    <p class="row">
      {(running.length > 0 ? running.slice(0, mostShown) : all.slice(0, 1)).map(({ code, name }) => (
        <a key={code} class="button small" href={`e/${code}`}>
          <Icon name="trophy" />
          <bdi>{name}</bdi>
        </a>
      ))}
      <button type="button" class="button quiet small" aria-haspopup="dialog" onClick={() => setMaking(true)}>
        {t("event.new.title")}
      </button>
      {making && <NewEventDialog onClose={() => setMaking(false)} />}
    </p>
  );
}
