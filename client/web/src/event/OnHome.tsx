import { useState } from "preact/hooks";
import { QuietWay } from "../home/QuietWay";
import { me } from "../identity/me";
import { load } from "../storage";
import { t } from "../text";
import { lazy } from "../ui/lazy";

const NewEventDialog = lazy(async () => (await import("./NewEventDialog")).NewEventDialog, { quiet: true });
const EventList = lazy(async () => (await import("./EventList")).EventList, { optional: true });

/** Only a browser that has opened an event loads the list. */
export const OwnEvents = () =>
  me.value && load("openedAnEvent", false) ? <EventList player={me.value.player.id} /> : null;

export function EventWay() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <QuietWay icon="trophy" title={t("event.new.title")} text={t("home.event")} opensDialog={() => setOpen(true)} />
      {open && <NewEventDialog onClose={() => setOpen(false)} />}
    </>
  );
}
