import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SuitIcon } from "../cards/Card";
import { askName } from "../identity/NamePrompt";
import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { Seat } from "../protocol";
import { seats } from "../rules/names";
import { Avatar } from "../table/Avatar";
import { sitDown } from "../table/actions";
import { occupantCaption } from "../table/captions";
import { lostSeat } from "../table/losses";
import { type AtTable, isHost, partnerSeat } from "../table/roles";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const SeatDialog = lazy(async () => (await import("./SeatDialog")).SeatDialog, { quiet: true });

const swapIcon = "M5 8h14m-4-4 4 4-4 4M19 16H5m4-4-4 4 4 4";

/** The four places around the felt, North at the top for everyone. */
export function Seats({ link, view }: AtTable) {
  const [managed, manage] = useState<Seat | null>(null);
  const host = isHost(view);
  return (
    <div class="room-felt baize">
      <p class="room-centre">
        <SuitIcon suit="S" />
        {t(!view.rules.partners ? "room.solo" : view.quick ? "quick.sides" : "room.partners")}
      </p>
      {seats.map((seat) => (
        <Place key={seat} link={link} view={view} seat={seat} onManage={host ? () => manage(seat) : undefined} />
      ))}
      {managed && host && <SeatDialog link={link} view={view} seat={managed} onClose={() => manage(null)} />}
    </div>
  );
}

function Place({ link, view, seat, onManage }: AtTable & { seat: Seat; onManage?(): void }) {
  const occupant = view.seats[seat];
  const name = t(`seat.${seat}`);
  // Quick match may still swap partners, to even the sides.
  const partner = !view.quick && seat === partnerSeat(view);
  // In a quick match one joins the queue, and picks no seat.
  const maySit = !view.quick && (view.you ? !occupant?.player : view.openSeats.includes(seat));
  const mustAsk = lostSeat(view)?.why === "removed";
  const sit = () => sitDown({ link, view }, seat);
  const corner = (label: string, icon: ComponentChildren, onClick: () => void) => (
    <button type="button" class="room-corner icon-button" aria-label={label} title={label} onClick={onClick}>
      {icon}
    </button>
  );
  return (
    <fieldset
      class={`room-seat at-${seat} ${occupant ? "taken" : ""} ${seat === view.you ? "own" : ""}`}
      aria-label={name}
    >
      <p class="room-compass">
        <span class="clipped">{partner ? `${name} · ${t("room.partner")}` : name}</span>
        {view.quick?.votes.includes(seat) && (
          <span role="img" aria-label={t("quick.ready")}>
            <Icon name="check" />
          </span>
        )}
      </p>
      {occupant && (
        <div class="room-occupant">
          <Avatar occupant={occupant} />
          <div class="grow">
            <Name class="room-name" text={nameAt(view, seat)} />
            <p class="room-caption">{occupantCaption(view, seat, occupant)}</p>
          </div>
        </div>
      )}
      {!occupant && !maySit && <p class="room-free">{t(view.quick && view.you ? "quick.looking" : "room.empty")}</p>}
      {!occupant && maySit && (
        <button type="button" class={view.you ? "room-sit" : "room-sit button gold"} onClick={sit}>
          {t(view.you ? "room.move" : mustAsk ? "room.ask" : "room.sit")}
        </button>
      )}
      {!onManage && occupant && maySit && corner(t("room.replaceBot"), <Icon path={swapIcon} />, sit)}
      {!onManage && seat === view.you && corner(t("name.change"), <Icon name="pencil" />, askName)}
      {onManage && (
        <button
          type="button"
          class="room-corner icon-button"
          aria-label={t(occupant ? "room.manage" : "room.addBot", { seat: name })}
          aria-haspopup="dialog"
          onClick={onManage}
        >
          <Icon name={occupant ? "down" : "plus"} />
          {!occupant && t("room.bot")}
        </button>
      )}
    </fieldset>
  );
}
