import { useState } from "preact/hooks";
import type { EventEntrant, EventView } from "../protocol";
import { isMe } from "../table/roles";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { toastRefusal } from "../ui/toast";
import type { EventApi } from "./api";
import type { Followed } from "./follow";
import { takesEntrants } from "./words";

interface Props extends Followed {
  who: EventEntrant;
  name: string;
  mayPart?: boolean;
  onClose(): void;
}

/** Returns the organisers whose powers the reader may take: their own, and those of all who came later. One must stay. */
export const droppable = ({ organisers }: EventView) =>
  organisers.length > 1 ? organisers.slice(organisers.findIndex(({ id }) => isMe(id))) : [];

/** What an organiser can do about one entrant. */
export function EntrantDialog({ event, act, who, name, mayPart, onClose }: Props) {
  const [removing, setRemoving] = useState(false);
  if (removing) {
    return (
      <Confirm
        title={t("event.remove.title", { name })}
        text={t("event.remove.text")}
        action={t("event.remove")}
        onConfirm={() => act((api) => api.setStatus(who.id, "removed"))}
        onClose={onClose}
      />
    );
  }
  const action = (label: string, change: (api: EventApi) => Promise<unknown>) => (
    <button type="button" class="button" onClick={() => act(change).then(onClose, toastRefusal)}>
      {label}
    </button>
  );
  const organises = event.organisers.some(({ id }) => id === who.id);
  const mayDrop = droppable(event).some(({ id }) => id === who.id);
  const open = takesEntrants(event);
  return (
    <Dialog title={name} onClose={onClose}>
      {open && !who.status && action(t("event.sitThemOut"), (api) => api.setStatus(who.id, "out"))}
      {open && who.status === "out" && action(t("event.seatThem"), (api) => api.setStatus(who.id, "in"))}
      {mayPart && action(t("event.part"), (api) => api.part(who.id))}
      {!organises && who.status !== "left" && action(t("event.promote"), (api) => api.addOrganiser(who.id))}
      {mayDrop && action(t("event.demote"), (api) => api.dropOrganiser(who.id))}
      {(!organises || mayDrop) && (
        <button type="button" class="button danger" onClick={() => setRemoving(true)}>
          {t("event.remove")}
        </button>
      )}
      {organises && !mayDrop && <p class="soft">{t("event.senior")}</p>}
    </Dialog>
  );
}
