import "./plate.css";
import type { ComponentChildren } from "preact";
import { initialOf } from "../identity/initial";
import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { Seat, View } from "../protocol";
import { language, t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { backArrow } from "./OwnButtons";
import { isOwnSide, placeOf, sideClass, sideOf, tricksPlayed } from "./seats";
import { type Standing, standingOf, standingText } from "./standing";
import type { PlayState } from "./state";

/** The time by Date.now() at which one of the turn's countdowns ends. */
export function turnDeadline({ view, link }: PlayState, countdown: "msLeft" | "coverIn"): number | null {
  const ms = view.paused ? null : view.turn?.[countdown];
  return typeof ms === "number" ? link.receivedAt("turn") + ms : null;
}

/** A seat's name plate: who sits there, their tricks against their bid, and whether it is their turn. */
export function Plate({ state, seat, children }: { state: PlayState; seat: Seat; children?: ComponentChildren }) {
  const { view } = state;
  const occupant = view.seats[seat];
  const name = nameAt(view, seat);
  const onTurn = view.turn?.seat === seat && !view.paused;
  const absence = occupant?.away ? t("play.away") : occupant?.player && !occupant.online ? t("play.offline") : null;
  const side = sideOf(view, seat);
  const relation = !view.you
    ? t(`seat.${seat}`)
    : t(seat === view.you ? "play.you" : isOwnSide(view, side) ? "play.partner" : "play.opponent");
  const help = helpText(view, seat);
  const standing = standingOf(view, seat);
  // The tricks of a claim count as they are shown.
  const unshown = view.claim ? state.finishedTrick.waiting.value.length : 0;
  const claimer = view.claim?.by;
  if (claimer && (claimer === seat || (standing.shared && sideOf(view, claimer) === side))) standing.tricks -= unshown;
  const cardsLeft = 13 + unshown - tricksPlayed(view) - view.trick.filter((play) => play.seat === seat).length;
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
          . {standingText(standing)}
        </span>
        <TricksAndBid standing={standing} />
        {onTurn && <Clock deadline={turnDeadline(state, "msLeft")} whole={view.settings.turnSeconds} />}
      </div>
      <div class="plate-badges">
        {view.dealer === seat && (
          <span class="plate-badge dealer" title={t("play.dealer")} aria-hidden="true">
            {t("play.dealerMark")}
          </span>
        )}
        {absence && <span class="plate-badge">{absence}</span>}
        {help && (
          <span class="plate-badge" role="img" aria-label={help} title={help}>
            {view.hints[seat] > 0 && <Icon name="bulb" />}
            {view.undos[seat] > 0 && <Icon path={backArrow} />}
            {view.hints[seat] + view.undos[seat]}
          </span>
        )}
      </div>
      {children}
    </div>
  );
}

const closedEye = "M3 9c4 6.5 14 6.5 18 0M6.5 12.5 4.5 16M12 14v4M17.5 12.5l2 3.5";

/** Tricks against a bid, for the eye. */
export function TricksAndBid({ standing: { tricks, bid, blind, nil, shared } }: { standing: Standing }) {
  const nilMark = t(blind ? "play.blindShort" : "play.nilMark");
  return (
    <span class={`standing ${blind ? "blind" : ""}`} aria-hidden="true">
      {shared === "noBids" ? tricks : bid === null && <small>—</small>}
      {nil && (nil.failed ? <s>{nilMark}</s> : <span class="nil">{nilMark}</span>)}
      {nil?.failed && tricks}
      {!!bid && (
        <>
          {tricks}
          <small>/ {bid}</small>
          {tricks >= bid ? <Icon name="check" /> : blind && <Icon path={closedEye} />}
        </>
      )}
    </span>
  );
}

/** How often a seat has had a hint or an undo, in words. It is empty if never. */
export function helpText({ hints, undos }: View, seat: Seat): string {
  const parts = [
    hints[seat] > 0 && t("play.hints", { count: hints[seat] }),
    undos[seat] > 0 && t("play.undos", { count: undos[seat] }),
  ];
  return parts.filter(Boolean).join(", ");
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
