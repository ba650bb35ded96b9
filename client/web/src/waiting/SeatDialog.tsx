import "../table/menu.css";
import { askName } from "../identity/NamePrompt";
import { nameAt } from "../players/names";
import type { Command, Seat } from "../protocol";
import { botLevels, seats } from "../rules/names";
import { sender } from "../table/actions";
import { type AtTable, people } from "../table/roles";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";

/** What the host can do with one seat before the start. */
export function SeatDialog({ link, view, seat, onClose }: AtTable & { seat: Seat; onClose(): void }) {
  const occupant = view.seats[seat];
  const player = occupant?.player;
  const item = (icon: IconName, label: string, command: Omit<Command, "id">) => (
    <button key={label} type="button" onClick={() => sender(link, command)().then(onClose)}>
      <Icon name={icon} />
      <span class="grow">{label}</span>
    </button>
  );
  const moves = player
    ? seats
        .filter((to) => to !== seat)
        .map((to) => {
          const there = view.seats[to];
          const label = there
            ? t("room.swap", { name: nameAt(view, to), seat: t(`seat.${to}`) })
            : t(`room.moveTo.${to}`);
          return item("right", label, { type: "arrange", player, seat: to });
        })
    : people(view).map((from) => {
        const person = view.seats[from];
        const label = from === view.you ? t("room.sit") : t("room.bring", { name: nameAt(view, from) });
        return item("person", label, { type: "arrange", player: person?.player ?? "", seat });
      });
  const title = t(`seat.${seat}`);
  return (
    <Dialog title={occupant ? `${title}: ${nameAt(view, seat)}` : title} onClose={onClose} class="table-menu">
      {!player && (
        <div class="table-menu-group">
          {botLevels.map((level) =>
            item(occupant?.bot === level ? "check" : "bot", t(`players.bot.${level}`), { type: "addBot", seat, level }),
          )}
        </div>
      )}
      <div class="table-menu-group">
        {moves}
        {!view.you && !player && item("person", t("room.sit"), { type: "sit", seat })}
        {seat === view.you && (
          <button type="button" onClick={() => askName().then(onClose)}>
            <Icon name="pencil" />
            {t("name.change")}
          </button>
        )}
        {seat === view.you && item("leave", t("room.stand"), { type: "stand" })}
        {seat !== view.you &&
          occupant &&
          item("close", t("players.remove"), { type: "remove", seat, player: player ?? undefined })}
      </div>
    </Dialog>
  );
}
