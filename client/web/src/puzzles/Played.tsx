import { isJoker, SuitIcon } from "../cards/Card";
import { cardName, cardNames } from "../cards/names";
import { arranged, suitOf } from "../cards/order";
import { fromBottom, type Seating } from "../play/seats";
import { dealTitle } from "../play/speech";
import { Name } from "../players/Name";
import type { Card, Seen, Suit } from "../protocol";
import { presetName } from "../rules/names";
import { t } from "../text";
import { suits } from "./seen";

const rankOf = (card: Card) => (isJoker(card) ? t(`card.index.${card}`) : card.charAt(0).replace("T", "10"));

/** What else the seat knew: the rules, the cards passed, and the tricks gone by, by suit and one by one. */
export function Played({ seen, seating }: { seen: Seen; seating: Seating }) {
  const { earlier, trumps, gave = [], received = [], rules } = seen;
  const played = earlier.flatMap(({ cards }) => cards.map(({ card }) => card));
  const gone = arranged(played, trumps, true, true);
  return (
    <div class="played stack tight">
      {gave.length > 0 && <p class="small">{t("exercise.gave", { cards: cardNames(gave) })}</p>}
      {received.length > 0 && <p class="small">{t("say.received", { cards: cardNames(received) })}</p>}
      {earlier.length > 0 && (
        <>
          <h2>{t("exercise.gone")}</h2>
          <ul class="played-suits">
            {suits.map((suit) => (
              <SuitGone key={suit} suit={suit} cards={gone.filter((card) => suitOf(card, trumps) === suit)} />
            ))}
          </ul>
          <details>
            <summary>{t("exercise.earlier")}</summary>
            <Tricks seen={seen} seating={seating} />
          </details>
        </>
      )}
      <p class="soft small">
        {presetName(rules.preset)} · {dealTitle(seen)} · {t("play.target", { target: rules.target })}
      </p>
    </div>
  );
}

function SuitGone({ suit, cards }: { suit: Suit; cards: Card[] }) {
  const mark = (card: Card) => (isJoker(card) || card[1] === suit ? rankOf(card) : <Short key={card} card={card} />);
  return (
    <li>
      <span class="visually-hidden">{cardNames(cards) || t("exercise.noneOf", { suit: t(`card.of.${suit}`) })}</span>
      <span aria-hidden="true">
        <span class={`pip-${suit}`}>
          <SuitIcon suit={suit} />
        </span>
        {cards.length === 0 && " –"}
        {cards.map((card) => [" ", mark(card)])}
      </span>
    </li>
  );
}

function Short({ card }: { card: Card }) {
  return (
    <span class={`pip-${card[1]}`} aria-hidden="true">
      {rankOf(card)}
      {!isJoker(card) && <SuitIcon suit={card[1] as Suit} />}
    </span>
  );
}

function Tricks({ seen, seating }: { seen: Seen; seating: Seating }) {
  const order = fromBottom(seen.you);
  return (
    <table class="played-tricks">
      <caption class="soft small">{t("exercise.key")}</caption>
      <thead>
        <tr>
          {order.map((seat) => (
            <th key={seat} scope="col">
              <Name text={seating.names[seat]} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...seen.earlier.entries()].map(([i, { cards, winner }]) => (
          <tr key={i}>
            {order
              .flatMap((seat) => cards.filter((play) => play.seat === seat))
              .map(({ seat, card }) => {
                const [led, won] = [seat === cards[0]?.seat, seat === winner];
                const words = [cardName(card), led && t("exercise.led"), won && t("exercise.won")];
                return (
                  <td key={seat} class={`${led ? "led" : ""} ${won ? "won" : ""}`}>
                    <Short card={card} />
                    <span class="visually-hidden">{words.filter(Boolean).join(", ")}</span>
                  </td>
                );
              })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
