import { Card as CardFace } from "../cards/Card";
import { cardName } from "../cards/names";
import { inRows } from "../cards/order";
import { shortName } from "../coach/words";
import { choiceName } from "../play/reasons";
import { inOrder } from "../play/speech";
import type { Card, Choice, Decision, Option } from "../protocol";
import { t } from "../text";
import { inPlainOrder, isSame, keyOf, worthMark, worthText } from "./options";

interface Props {
  decision: Decision;
  /** The moves that are known to be wrong. */
  wrong: Choice[];
  /** Every option shows its worth. */
  revealed: boolean;
  /** The option that was picked last. */
  picked?: Option;
  onPick(option: Option): void;
  /** A card that may not be played was tapped. */
  onBarred(): void;
}

/** The seat's hand and its other choices, to pick a move from. */
export function Answers(props: Props) {
  const { decision } = props;
  const { trumps } = decision.seen;
  const hand = inOrder(decision.seen.hand, trumps);
  const options = inPlainOrder(decision.options);
  const bids = options.filter(({ bid }) => bid !== undefined);
  const others = options.filter(({ bid, card }) => bid === undefined && !card);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only moves the focus among its buttons.
    <div class="answers" data-repeats onKeyDown={walk}>
      {hand.length === 0 && <p>{t("play.faceDown")}</p>}
      {hand.length > 0 && (
        <fieldset class="answer-hand" aria-label={t("play.hand")}>
          {inRows(hand, hand, trumps).map((row) => (
            <div key={row[0]} class="answer-row">
              {row.map((card) => (
                <Held key={card} {...props} card={card} />
              ))}
            </div>
          ))}
        </fieldset>
      )}
      {bids.length > 0 && (
        <fieldset class="answer-bids" aria-label={t("play.bid")}>
          {bids.map((option) => (
            <button key={option.bid} type="button" {...answering(props, option)}>
              {option.bid || t("play.nilMark")}
              <Worth {...props} option={option} />
            </button>
          ))}
        </fieldset>
      )}
      {others.length > 0 && (
        <div class="answer-list">
          {others.map((option) => (
            <button key={keyOf(option)} type="button" {...answering(props, option)}>
              {/* The style sheet writes the cards, so that the button can name them in words. */}
              {option.pass ? (
                <span data-cards={option.pass.map(shortName).join(" ")} />
              ) : (
                <span>{choiceName(option)}</span>
              )}
              <Worth {...props} option={option} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function walk(event: KeyboardEvent) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey) return;
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-option]")];
  buttons[buttons.indexOf(event.target as HTMLElement) + by]?.focus();
}

const isWrong = ({ wrong }: Props, option: Option) => wrong.some((choice) => isSame(choice, option));

/** The attributes of a button that picks an option. */
function answering(props: Props, option: Option) {
  const { decision, revealed, picked, onPick } = props;
  const known = revealed ? worthText(decision, option) : isWrong(props, option) && t("exercise.worth.wrong");
  const best = revealed && isSame(option, decision.best);
  return {
    class: `answer ${best ? "best" : ""} ${picked && isSame(picked, option) ? "picked" : ""}`,
    "data-option": keyOf(option),
    "aria-label": known ? `${choiceName(option)}: ${known}` : choiceName(option),
    onClick: () => onPick(option),
  };
}

function Worth(props: Props & { option: Option }) {
  const { decision, revealed, option } = props;
  if (!revealed && !isWrong(props, option)) return null;
  // Written by the style sheet, so that the button's name need not repeat the sign.
  const mark = revealed ? worthMark(decision, option) : "✕";
  return <span class={`worth ${option.good ? "good" : "bad"} ${mark.length > 3 ? "long" : ""}`} data-mark={mark} />;
}

function Held(props: Props & { card: Card }) {
  const { decision, card, onBarred } = props;
  const face = <CardFace card={card} trump={decision.seen.trumps.includes(card)} />;
  const option = decision.options.find((one) => one.card === card);
  if (option) {
    return (
      <button type="button" {...answering(props, option)}>
        {face}
        <Worth {...props} option={option} />
      </button>
    );
  }
  if (!decision.seen.legal.cards) {
    return (
      <span class="answer" role="img" aria-label={cardName(card)}>
        {face}
      </span>
    );
  }
  return (
    <button
      type="button"
      class="answer barred"
      aria-label={cardName(card)}
      aria-disabled
      tabIndex={-1}
      onClick={onBarred}
    >
      {face}
    </button>
  );
}
