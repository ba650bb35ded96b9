import { Card as CardFace } from "../cards/Card";
import { cardNames } from "../cards/names";
import { TricksAndBid } from "../play/Plate";
import { fromBottom, placeOf, type Seating, sideClass, sideOf } from "../play/seats";
import { inOrder } from "../play/speech";
import { standingText } from "../play/standing";
import { Trick } from "../play/Trick";
import { Name } from "../players/Name";
import type { Card, Decision, ReplayDeal } from "../protocol";
import { t } from "../text";
import { MistakeMark } from "./MistakeMark";
import { type Moment, standingAt } from "./moment";

interface Props {
  seating: Seating;
  trumps: Card[];
  deal: ReplayDeal;
  moment: Moment;
  asTeams: boolean;
  /** The cards that the review would have chosen. */
  marked: Card[];
  /** The deal's mistakes. Each is marked while its card lies on the table. */
  mistakes: Decision[];
  /** Cards do not fly in, as they would from the seats of a table beneath. */
  still: boolean;
}

/** The table with all four hands face up. */
export function OpenTable({ seating, trumps, deal, moment, asTeams, marked, mistakes, still }: Props) {
  const lying = mistakes.find(({ made }) => moment.trick.some(({ card }) => card === made.card));
  return (
    <div class="open-table">
      {fromBottom(seating.you).map((seat) => {
        const standing = standingAt(seating, deal, moment, seat, asTeams);
        const hand = inOrder(moment.hands[seat], trumps);
        return (
          <div
            key={seat}
            class={`open-seat at-${placeOf(seat, seating.you)} ${sideClass(seating, sideOf(seating, seat))}`}
            data-seat={seat}
          >
            <p class="open-name">
              <span class="side-name">
                <i class="side-mark" />
                <Name text={seating.names[seat]} />
              </span>
              <TricksAndBid standing={standing} />
              <span class="visually-hidden">{standingText(standing)}</span>
              {deal.dealer === seat && <span class="plate-badge dealer">{t("play.dealerMark")}</span>}
            </p>
            <div class="open-hand" role="img" aria-label={cardNames(hand) || "—"}>
              {hand.map((card) => (
                <span key={card} data-card={card} class={marked.includes(card) ? "marked" : ""}>
                  <CardFace card={card} trump={trumps.includes(card)} />
                </span>
              ))}
            </div>
          </div>
        );
      })}
      <div class="open-trick">
        <Trick seating={seating} trumps={trumps} cards={moment.trick} winner={moment.winner} still={still} />
        {lying && (
          <div class={`lying at-${placeOf(lying.seen.you, seating.you)}`} aria-hidden="true">
            <MistakeMark decision={lying} />
          </div>
        )}
      </div>
    </div>
  );
}
