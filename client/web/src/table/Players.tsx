import "./players.css";
import { useState } from "preact/hooks";
import { BlockButton } from "../blocks/BlockButton";
import { isBlocked } from "../blocks/list";
import { askName } from "../identity/NamePrompt";
import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { Occupant, Seat } from "../protocol";
import { seats } from "../rules/names";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Avatar } from "./Avatar";
import { sender, sitDown } from "./actions";
import { occupantCaption } from "./captions";
import { muted, toggleMute } from "./chat";
import { type AtTable, isHost } from "./roles";

/** Who sits where in a running match, with what this viewer may do about each. */
export function Players({ link, view, onClose }: AtTable & { onClose(): void }) {
  const [removing, setRemoving] = useState<{ seat: Seat; player: string; name: string } | null>(null);
  const running = view.phase !== "finished";
  const hosting = running && isHost(view);
  const spare = running && !view.you ? view.openSeats : [];

  function row(seat: Seat, occupant: Occupant) {
    const other = seat === view.you ? null : occupant.player;
    const name = nameAt(view, seat);
    const action = (label: string, onClick: () => void, kind = "") => (
      <button type="button" class={`button small ${kind}`} onClick={onClick}>
        {label}
      </button>
    );
    return (
      <li key={seat}>
        <Avatar occupant={occupant} />
        <div class="grow">
          <Name text={name} />
          <p class="soft small">
            {[t(`seat.${seat}`), occupantCaption(view, seat, occupant)].filter(Boolean).join(" · ")}
          </p>
        </div>
        <div class="row end">
          {seat === view.you && action(t("name.change"), askName)}
          {other &&
            !isBlocked(other) &&
            action(t(muted.value.includes(other) ? "players.unmute" : "players.mute"), () => toggleMute(other))}
          {other && <BlockButton player={other} name={name} />}
          {other && hosting && action(t("players.remove"), () => setRemoving({ seat, player: other, name }), "danger")}
          {spare.includes(seat) &&
            action(t("players.ask"), () => sitDown({ link, view }, seat).then(onClose), "primary")}
        </div>
      </li>
    );
  }
  return (
    <Dialog title={t("players.title")} onClose={onClose}>
      <ul class="ruled table-players">{seats.map((seat) => view.seats[seat] && row(seat, view.seats[seat]))}</ul>
      {spare.length > 0 && <p class="soft small">{t("players.nextDeal")}</p>}
      <p class="row soft">
        <Icon name="eye" />
        {view.watchers > 0 ? t("table.watchers", { count: view.watchers }) : t("players.noWatchers")}
      </p>
      {hosting && (
        <Switch
          label={t("setup.spectators")}
          value={view.settings.spectators}
          onChange={(spectators) => sender(link, { type: "configure", settings: { spectators } })()}
        />
      )}
      {removing && (
        <Confirm
          title={t("players.removeTitle", { name: removing.name })}
          text={t("players.removeText")}
          action={t("players.remove")}
          onConfirm={() => link.send({ type: "remove", seat: removing.seat, player: removing.player })}
          onClose={() => setRemoving(null)}
        />
      )}
    </Dialog>
  );
}
