import "./team.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { nameAt } from "../players/names";
import { type Command, MostPossible } from "../protocol";
import { t } from "../text";
import { Counts } from "./Counts";
import { useFreeFocus } from "./keys";
import { partnerOf } from "./seats";
import { bidName } from "./standing";
import type { PlayState } from "./state";

interface Props {
  state: PlayState;
}

/** The panel for each step of team bidding. */
export function TeamDock({ state }: Props) {
  const { view, legal } = state;
  if (state.sent.value) return null;
  if (legal?.say) return <Saying state={state} />;
  if (legal?.bids && view.mayLook) return <BlindContract state={state} bids={legal.bids} />;
  if (legal?.bids) return <Contract state={state} bids={legal.bids} />;
  return view.mayLook ? <GoingBlind state={state} /> : null;
}

interface FormProps extends Props {
  class: string;
  /** It is null until there is a choice to send. */
  move: Omit<Command, "id"> | null;
  children: ComponentChildren;
}

function MoveForm({ state, class: kind, move, children }: FormProps) {
  const panel = useRef<HTMLFormElement>(null);
  useFreeFocus(panel, state.chosenBid.value === null && !move ? "input" : "input:checked");
  function submit(event: Event) {
    event.preventDefault();
    if (move) state.move(move);
  }
  return (
    <form class={`dock bidding ${kind}`} onSubmit={submit} ref={panel}>
      {children}
    </form>
  );
}

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, count) => count);

function Saying({ state }: Props) {
  const cards = state.view.hand.length;
  const sure = state.chosenBid.value;
  const possibles = upTo(Math.min(MostPossible, cards - (sure ?? 0)));
  function chooseSure(count: number) {
    state.chosenPossible.value = Math.min(state.chosenPossible.value, cards - count);
    state.chosenBid.value = count;
  }
  const possible = state.chosenPossible.value;
  return (
    <MoveForm state={state} class="saying" move={sure === null ? null : { type: "say", sure, possible }}>
      <Counts name="sure" label={t("team.sure")} counts={upTo(cards)} chosen={sure} onChoose={chooseSure} />
      <div class="actions">
        <p class="soft" aria-hidden="true">
          {t("team.possibleShort")}
        </p>
        <Counts
          class="possibles"
          name="possible"
          label={t("team.possible")}
          counts={possibles}
          chosen={possible}
          onChoose={(count) => (state.chosenPossible.value = count)}
        />
        <button type="submit" class="button primary" disabled={sure === null}>
          {t("team.say")}
        </button>
      </div>
    </MoveForm>
  );
}

const partnerSeat = ({ view }: PlayState) => partnerOf(view, view.you ?? "S") ?? "N";

function ContractCounts({ state, bids, chosen }: Props & { bids: number[]; chosen: number | null }) {
  const choose = (count: number) => (state.chosenBid.value = count);
  return <Counts name="bid" label={t("team.howMany")} counts={bids} chosen={chosen} onChoose={choose} />;
}

/** It starts from all that the partner counted, or from the least bid above that. */
function Contract({ state, bids }: Props & { bids: number[] }) {
  const said = state.view.said[partnerSeat(state)];
  const sum = said ? said.sure + said.possible : 0;
  const tricks = state.chosenBid.value ?? bids.find((bid) => bid >= sum) ?? sum;
  return (
    <MoveForm state={state} class="contract" move={{ type: "bid", tricks }}>
      <ContractCounts state={state} bids={bids} chosen={tricks} />
      <div class="actions">
        <p class="soft">{t(tricks > sum ? "team.sumAndOwn" : "team.addOwn", { sum, own: tricks - sum })}</p>
        <button type="submit" class="button primary">
          {t("play.bidThis", { bid: tricks })}
        </button>
      </div>
    </MoveForm>
  );
}

function LookButton({ state, primary }: Props & { primary?: boolean }) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => state.ask({ type: "look", turn: state.view.turn?.id })}
    >
      {t("play.lookButton")}
    </button>
  );
}

/** The partner has proposed to go blind. Nothing is chosen beforehand, since the bid is a gamble. */
function BlindContract({ state, bids }: Props & { bids: number[] }) {
  const tricks = state.chosenBid.value;
  return (
    <MoveForm state={state} class="blind-contract" move={tricks === null ? null : { type: "bid", tricks }}>
      <ContractCounts state={state} bids={bids} chosen={tricks} />
      <div class="actions">
        <LookButton state={state} />
        <button type="submit" class="button primary" disabled={tricks === null}>
          {tricks === null ? t("team.bidBlind") : t("play.bidThis", { bid: bidName(tricks, true) })}
        </button>
      </div>
    </MoveForm>
  );
}

/** Your cards lie face down, and you are to propose going blind, or to wait. */
function GoingBlind({ state }: Props) {
  const { view, legal } = state;
  const panel = useRef<HTMLDivElement>(null);
  useFreeFocus(panel, ".primary");
  const confirming = state.chosenBid.value !== null;
  const params = { least: view.rules.blindContract, name: nameAt(view, partnerSeat(state)) };
  const proposed = view.blind.some((seat) => seat === view.you);
  const waiting = proposed ? "team.blindProposed" : "team.blindLater";
  const offer = confirming ? "team.blindSure" : (`team.blindOffer.${view.rules.blindLoss}` as const);
  return (
    <div class="dock blind" ref={panel}>
      <p>{t(legal ? offer : waiting, params)}</p>
      <div class="actions">
        {legal && (
          <button type="button" class="button" onClick={() => (state.chosenBid.value = confirming ? null : 0)}>
            {t(confirming ? "ui.cancel" : "team.goBlind")}
          </button>
        )}
        {confirming ? (
          <button type="button" class="button primary" onClick={() => state.move({ type: "goBlind" })}>
            {t("team.propose")}
          </button>
        ) : (
          <LookButton state={state} primary />
        )}
      </div>
    </div>
  );
}
