import "./trick.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card as CardFace } from "../cards/Card";
import { cardName } from "../cards/names";
import type { Card, PlayedCard, Seat, WholeTrick } from "../protocol";
import { t } from "../text";
import { arrive, sweep } from "./motion";
import { placeOf, type Seating } from "./seats";

interface Props {
  seating: Seating;
  trumps: Card[];
  cards: PlayedCard[];
  winner?: Seat;
  /** The trick before, on its way to its winner. */
  swept?: WholeTrick | null;
  /** The seat whose card is awaited. */
  next?: Seat;
  /** Its cards lie there from the start, and don't fly in. */
  still?: boolean;
}

/** The cards on the felt, each before the seat that played it. */
export function Trick({ seating, trumps, cards, winner, swept, next, still }: Props) {
  const lying = (play: PlayedCard, takenBy?: Seat) => (
    <Lying
      key={play.card}
      {...{ seating, play, takenBy, still }}
      trump={trumps.includes(play.card)}
      wins={play.seat === winner && !takenBy}
    />
  );
  return (
    <div class="trick">
      {next && <div key={next} class={`lying awaited at-${placeOf(next, seating.you)}`} />}
      {[...(swept?.cards.map((play) => lying(play, swept.winner)) ?? []), ...cards.map((play) => lying(play))]}
    </div>
  );
}

interface LyingProps {
  seating: Seating;
  play: PlayedCard;
  trump: boolean;
  wins: boolean;
  takenBy?: Seat;
  still?: boolean;
}

function Lying({ seating, play: { seat, card }, trump, wins, takenBy, still }: LyingProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takenBy) sweep(element.current, takenBy);
    else if (!still) arrive(element.current, card, seat);
  }, [takenBy]);
  return (
    <div
      ref={element}
      class={`lying at-${placeOf(seat, seating.you)} ${wins ? "wins" : ""} ${takenBy ? "swept" : ""}`}
      data-card={card}
      role="img"
      aria-label={t(wins ? "play.winningCard" : "play.seatCard", { name: seating.names[seat], card: cardName(card) })}
    >
      <CardFace card={card} trump={trump} />
    </div>
  );
}
