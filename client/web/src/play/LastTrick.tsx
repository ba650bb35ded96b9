import "./last-trick.css";
import { useState } from "preact/hooks";
import { isJoker, SuitIcon } from "../cards/Card";
import { Name } from "../players/Name";
import { preferences } from "../preferences";
import type { Card, Suit, View } from "../protocol";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { fromBottom, placeOf, seatingOf } from "./seats";
import { sentence } from "./speech";
import { Trick } from "./Trick";

/** A card as its index alone, for where a whole one would be too small to read. */
function CardIndex({ card }: { card: Card }) {
  const joker = isJoker(card);
  const colours = preferences.fourColours.value ? "four-colours" : "";
  return (
    <span class={`card-index suit-${joker ? card : card[1]} ${colours}`} aria-hidden="true">
      {joker ? t(`card.index.${card}`) : card[0]?.replace("T", "10")}
      {!joker && <SuitIcon suit={card[1] as Suit} />}
    </span>
  );
}

/** The last trick in small, which opens it in full. */
export function LastTrick({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const trick = view.lastTrick;
  if (!trick) return null;
  const seating = seatingOf(view);
  const leader = trick.cards[0]?.seat ?? "N";
  return (
    <>
      <button type="button" class="last-trick" title={t("play.lastTrick")} onClick={() => setOpen(true)}>
        <span class="caption">{t("play.lastTrick")}</span>
        {trick.cards.map(({ seat, card }) => (
          <span key={card} class={`at-${placeOf(seat, view.you)} ${seat === trick.winner ? "wins" : ""}`}>
            <CardIndex card={card} />
          </span>
        ))}
      </button>
      {open && (
        <Dialog title={t("play.lastTrick")} onClose={() => setOpen(false)}>
          <div class="trick-again">
            <Trick seating={seating} trumps={view.trumps} cards={trick.cards} winner={trick.winner} still />
            {fromBottom(view.you).map((seat) => (
              <div key={seat} class={`who at-${placeOf(seat, view.you)}`} aria-hidden="true">
                <Name text={seating.names[seat]} />
              </div>
            ))}
          </div>
          <p>
            {t(leader === view.you ? "play.ledBy.you" : "play.ledBy", { name: seating.names[leader] })}{" "}
            {sentence({ kind: "trick", trick }, view)}
          </p>
        </Dialog>
      )}
    </>
  );
}
