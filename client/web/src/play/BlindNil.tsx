import { useRef } from "preact/hooks";
import { nameAt } from "../players/names";
import { t } from "../text";
import { useFreeFocus } from "./keys";
import type { PlayState } from "./state";

/** The choice between a blind nil and a look at the cards. */
export function BlindChoice({ state }: { state: PlayState }) {
  const panel = useRef<HTMLDivElement>(null);
  useFreeFocus(panel, ".primary");
  const confirming = state.chosenBid.value === 0;
  const points = state.view.terms?.blindNilValue ?? 0;
  return (
    <div class="dock blind" ref={panel}>
      <p>{t(confirming ? "play.blindSure" : state.legal ? "play.blindOffer" : "play.blindLater", { points })}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={!state.legal}
          onClick={() => (state.chosenBid.value = confirming ? null : 0)}
        >
          {t(confirming ? "ui.cancel" : "play.blindMark")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() =>
            confirming
              ? state.move({ type: "bid", tricks: 0, blind: true })
              : state.ask({ type: "look", turn: state.view.turn?.id })
          }
        >
          {confirming ? t("play.bidThis", { bid: t("play.blindNil") }) : t("play.lookButton")}
        </button>
      </div>
    </div>
  );
}

/** The cards that a blind nil swaps with its partner. */
export function Passing({ state, count }: { state: PlayState; count: number }) {
  const { view } = state;
  const cards = state.chosen.value;
  return (
    <div class="dock passing">
      <p>{t("play.passTo", { count, name: nameAt(view, view.terms?.passTo ?? "N") })}</p>
      <div class="actions">
        <p class="soft">{t("play.passChosen", { chosen: cards.length, count })}</p>
        <button
          type="button"
          class="button primary"
          disabled={cards.length !== count}
          onClick={() => state.move({ type: "pass", cards })}
        >
          {t("play.pass", { count })}
        </button>
      </div>
    </div>
  );
}
