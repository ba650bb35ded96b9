import "./plate.css";
import { initialOf } from "../identity/initial";
import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { Seat } from "../protocol";
import { language, t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { isOwnSide, placeOf, sideClass, sideOf, tricksPlayed } from "./seats";
import { tricksAndBidText } from "./speech";
import type { PlayState } from "./state";

/** The time by Date.now() at which one of the turn's countdowns ends. */
export function turnDeadline({ view, link }: PlayState, countdown: "msLeft" | "coverIn"): number | null {
  const ms = view.paused ? null : view.turn?.[countdown];
  return typeof ms === "number" ? link.receivedAt("turn") + ms : null;
}

/** A seat's name plate: who sits there, their tricks against their bid, and whether it is their turn. */
export function Plate({ state, seat }: { state: PlayState; seat: Seat }) {
  const { view } = state;
  const occupant = view.seats[seat];
  const name = nameAt(view, seat);
  const onTurn = view.turn?.seat === seat && !view.paused;
  const absence = occupant?.away ? t("play.away") : occupant?.player && !occupant.online ? t("play.offline") : null;
  const side = sideOf(view, seat);
  const relation = !view.you
    ? t(`seat.${seat}`)
    : t(seat === view.you ? "play.you" : isOwnSide(view, side) ? "play.partner" : "play.opponent");
  const cardsLeft = 13 - tricksPlayed(view) - view.trick.filter((play) => play.seat === seat).length;
  return (
    <div class={`place at-${placeOf(seat, view.you)} ${sideClass(view, side)}`} data-seat={seat}>
      {seat !== view.you && view.phase !== "finished" && <Backs count={cardsLeft} />}
      <div class={`plate ${onTurn ? "on-turn" : ""}`} aria-current={onTurn}>
        <span class="token" aria-hidden="true">
          {occupant?.bot || occupant?.away ? <Icon name="bot" /> : initialOf(name)}
        </span>
        <Name class="who" text={name} />
        <span class="visually-hidden">
          {[relation, occupant?.bot && t("play.bot"), view.dealer === seat && t("play.dealer")]
            .filter(Boolean)
            .join(", ")}
          . {tricksAndBidText(view, seat)}
        </span>
        <TricksAndBid bid={view.bids[seat]} tricks={view.tricks[seat]} blind={view.blind.includes(seat)} />
        {onTurn && <Clock deadline={turnDeadline(state, "msLeft")} whole={view.settings.turnSeconds} />}
      </div>
      <div class="plate-badges">
        {view.dealer === seat && (
          <span class="plate-badge dealer" title={t("play.dealer")} aria-hidden="true">
            {t("play.dealerMark")}
          </span>
        )}
        {absence && <span class="plate-badge">{absence}</span>}
        {view.hints[seat] > 0 && (
          <span class="plate-badge" role="img" aria-label={t("play.hints", { count: view.hints[seat] })}>
            <Icon name="bulb" />
            {view.hints[seat]}
          </span>
        )}
      </div>
    </div>
  );
}

/** Tricks against a bid, for the eye. */
export function TricksAndBid({ bid, tricks, blind }: { bid: number | null; tricks: number; blind?: boolean }) {
  const nil = t(blind ? "play.blindShort" : "play.nilMark");
  return (
    <span class={`standing ${blind ? "blind" : ""}`} aria-hidden="true">
      {bid === null && <small>—</small>}
      {bid === 0 && (tricks > 0 ? <s>{nil}</s> : <span class="nil">{nil}</span>)}
      {bid === 0 && tricks > 0 && tricks}
      {!!bid && (
        <>
          {tricks}
          <small>/ {bid}</small>
          {tricks >= bid && <Icon name="check" />}
        </>
      )}
    </span>
  );
}

function Clock({ deadline, whole }: { deadline: number | null; whole: number }) {
  const seconds = useSecondsUntil(deadline);
  if (seconds === null) return null;
  const [unit, length] = seconds > 5_400 ? ["hour", 3_600] : seconds > 99 ? ["minute", 60] : ["second", 1];
  const text = new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "narrow" });
  return (
    <span
      class={`token clock ${seconds <= 5 ? "late" : ""}`}
      role="timer"
      style={{ "--left": Math.min(1, seconds / whole) }}
    >
      {length > 1 ? text.format(Math.round(seconds / length)) : seconds}
    </span>
  );
}

function Backs({ count }: { count: number }) {
  return (
    <div class="backs">
      {Array.from({ length: count }, (_, i) => i).map((i) => (
        <i key={i} style={{ "--from-middle": i - (count - 1) / 2 }} />
      ))}
    </div>
  );
}
