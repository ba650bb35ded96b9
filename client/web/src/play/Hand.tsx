import "./hand.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card as CardFace } from "../cards/Card";
import { cardName } from "../cards/names";
import { inRows } from "../cards/order";
import { preferences } from "../preferences";
import type { Card } from "../protocol";
import { t } from "../text";
import { followDrag } from "./drag";
import { focusIsFree } from "./keys";
import { arrive } from "./motion";
import { inOrder } from "./speech";
import type { PlayState } from "./state";

const doubleTapMs = 500;
const doubleTapPx = 24;
const forcedCardMs = 900;
const dealingMs = 35;

/** hand.css makes room for two rows under the same condition. */
const narrow = "(max-width: 36rem) and (orientation: portrait)";

function useNarrow(): boolean {
  const [query] = useState(() => matchMedia(narrow));
  const [, changed] = useState<Event>();
  useEffect(() => {
    query.addEventListener("change", changed);
    return () => query.removeEventListener("change", changed);
  }, []);
  return query.matches;
}

/** Where each card of some rows lies, as the variables that hand.css reads. */
const placesIn = (rows: unknown[][]) =>
  rows.flatMap((row, r) =>
    row.map((_, i) => ({
      "--from-middle": i - (row.length - 1) / 2,
      "--gaps": Math.max(row.length - 1, 1),
      "--row": rows.length > 1 ? r : 0.6,
    })),
  );

/** Your cards: to tap, to drag to the felt, or to walk with the arrow keys. */
export function Hand({ state }: { state: PlayState }) {
  const { view, legal } = state;
  const element = useRef<HTMLDivElement>(null);
  const lastPlay = useRef<MouseEvent | null>(null);
  const [cursor, setCursor] = useState<Card | null>(null);
  const twoRows = useNarrow();
  // Your cards of a claim leave the hand as their tricks are shown.
  const claimed = view.claim ? state.finishedTrick.waiting.value.flatMap((trick) => trick.cards) : [];
  const hand = [...view.hand, ...claimed.filter(({ seat }) => seat === view.you).map(({ card }) => card)];
  const cards = inOrder(hand, view.trumps).filter((card) => card !== state.sent.value?.card);
  const whole = useRef(hand);
  if (view.phase !== "playing" || hand.some((card) => !whole.current.includes(card))) whole.current = hand;
  const places = placesIn(twoRows ? inRows(inOrder(whole.current, view.trumps), cards, view.trumps) : [cards]);
  const playable = (card: Card) => !legal?.cards || legal.cards.includes(card);
  const entry = cursor && cards.includes(cursor) ? cursor : cards.find(playable);
  const focusOn = (card?: Card) =>
    element.current?.querySelector<HTMLElement>(`[data-card="${card}"]`)?.focus({ preventScroll: true });

  const yourMove = (legal?.cards || legal?.pass) && view.turn?.id;
  useLayoutEffect(() => {
    if (typeof yourMove === "number" && focusIsFree()) focusOn(cards.find(playable));
  }, [yourMove]);

  const present = view.you && !view.seats[view.you]?.away;
  const forced =
    (preferences.playForced.value || (preferences.playLast.value && view.hand.length === 1)) &&
    present &&
    state.mayPlayUnasked &&
    !state.finishedTrick.held.value &&
    legal?.cards?.length === 1 &&
    legal.cards[0];
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => state.move({ type: "play", card: forced }), forcedCardMs);
    return () => clearTimeout(timer);
  }, [forced]);

  function tapped(card: Card, event: MouseEvent) {
    const chosen = state.chosen.value;
    if (legal?.pass) {
      state.chosen.value = chosen.includes(card)
        ? chosen.filter((other) => other !== card)
        : [...chosen, card].slice(-legal.pass);
    } else if (!repeats(event, lastPlay.current) && state.allows(card)) {
      if (preferences.confirmCard.value && !chosen.includes(card)) state.chosen.value = [card];
      else {
        lastPlay.current = event;
        state.move({ type: "play", card });
      }
    }
  }

  function walk(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const at = entry ? cards.indexOf(entry) : 0;
    const onward = [...cards.slice(at + 1), ...cards.slice(0, at + 1)];
    const backward = [...cards.slice(at), ...cards.slice(0, at)].reverse();
    const next = {
      ArrowRight: onward[0],
      ArrowLeft: backward[0],
      ArrowDown: onward.find(playable),
      ArrowUp: backward.find(playable),
      Home: cards[0],
      End: cards.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    lastPlay.current = null;
    focusOn(next);
  }

  if (view.mayLook) return <FaceDown twoRows={twoRows} />;
  return (
    <div class="hand" role="toolbar" data-repeats aria-label={t("play.hand")} ref={element} onKeyDown={walk}>
      {cards.map((card, i) => {
        const chosen = state.chosen.value.includes(card);
        const received = view.received.includes(card) && !view.lastTrick;
        const trump = view.trumps.includes(card);
        return (
          <button
            key={`${view.deal}${card}`}
            type="button"
            class={`held ${playable(card) ? "" : "barred"} ${chosen ? "chosen" : ""} ${received ? "received" : ""}`}
            style={places[i]}
            data-card={card}
            tabIndex={card === entry ? 0 : -1}
            aria-label={card === "2D" && trump ? t("card.asSpade", { card: cardName(card) }) : cardName(card)}
            aria-disabled={!legal?.pass && !legal?.cards?.includes(card)}
            aria-pressed={legal?.pass || chosen ? chosen : undefined}
            onFocus={() => setCursor(card)}
            onClick={(event) => tapped(card, event)}
            onPointerDown={(event) => {
              if (legal?.cards) followDrag(event, () => state.allows(card) && state.move({ type: "play", card }));
            }}
          >
            <Dealt state={state} card={card} order={i} trump={trump} />
          </button>
        );
      })}
    </div>
  );
}

/** The second half of a double tap lands on whichever card has slid under the finger, and must not play it. */
function repeats(tap: MouseEvent, last: MouseEvent | null): boolean {
  if (!last || tap.timeStamp - last.timeStamp > doubleTapMs) return false;
  const byKeyboard = tap.detail === 0 && last.detail === 0;
  return byKeyboard || Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < doubleTapPx;
}

function Dealt({ state, card, order, trump }: { state: PlayState; card: Card; order: number; trump: boolean }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const { phase, dealer, bidsItself, lastTrick } = state.view;
    const dealing = phase === "bidding" || (bidsItself && !lastTrick);
    arrive(element.current, card, dealing ? dealer : null, dealing ? order * dealingMs : 0);
  }, []);
  return (
    <span ref={element}>
      <CardFace card={card} trump={trump} />
    </span>
  );
}

function FaceDown({ twoRows }: { twoRows: boolean }) {
  const places = placesIn((twoRows ? [6, 7] : [13]).map((length) => Array.from({ length })));
  return (
    <div class="hand" role="img" aria-label={t("play.faceDown")}>
      {places.map((place) => (
        <div key={Object.values(place).join()} class="held" style={place}>
          <CardFace />
        </div>
      ))}
    </div>
  );
}
