import "./dock.css";
import { useEffect, useRef } from "preact/hooks";
import { nameAt } from "../players/names";
import { cardsAreSealed } from "../proof/dealCheck";
import type { View } from "../protocol";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { Counts } from "./Counts";
import { useFreeFocus } from "./keys";
import { turnDeadline } from "./Plate";
import { partnerOf, seatingOf } from "./seats";
import { bidName, bidsAsTeams } from "./standing";
import type { PlayState } from "./state";

const DealScore = lazy(async () => (await import("./DealScore")).DealScore);
const TeamDock = lazy(async () => (await import("./lazyTeam")).TeamDock, { quiet: true });

interface Props {
  state: PlayState;
}

/** The one panel that lies on the felt, when there is something to read or to choose. */
export function Dock({ state, onReview }: Props & { onReview(deal: number): void }) {
  const { view, legal } = state;
  const unread = state.unread.value;
  // The score is fetched with the first trick, long before it is needed.
  if (view.lastTrick) DealScore.preload();
  if (bidsAsTeams(view)) TeamDock.preload();
  if (state.finishedTrick.held.value) return null;
  if (unread) return <Scored key={unread} state={state} deal={unread} onReview={onReview} />;
  if (view.paused === "host") return null;
  if (bidsAsTeams(view)) return view.phase === "bidding" ? <TeamDock state={state} /> : null;
  if (view.mayLook) return <BlindChoice state={state} />;
  if (legal?.bids) return <Bidding state={state} bids={legal.bids} />;
  if (legal?.pass) return <Passing state={state} count={legal.pass} />;
  return null;
}

/** The most of a clock that is kept for the move, when the last deal's score is still being read. */
const keptForMoveMs = 15_000;

function Scored({ state, deal, onReview }: Props & { deal: number; onReview(deal: number): void }) {
  const { view, legal } = state;
  const panel = useRef<HTMLElement>(null);
  useFreeFocus(panel, ".primary");
  const deadline = legal && turnDeadline(state, "msLeft");
  useEffect(() => {
    if (!deadline) return;
    const timer = setTimeout(state.dismissScore, deadline - keptForMoveMs - Date.now());
    return () => clearTimeout(timer);
  }, [deadline]);
  return (
    <section class="dock scored" aria-label={t("sheet.deal", { deal })} ref={panel}>
      <DealScore seating={seatingOf(view)} sheet={view.sheet} deal={deal} />
      <div class="actions">
        {view.you && !cardsAreSealed(view) && (
          <button type="button" class="button" onClick={() => onReview(deal)}>
            {t("replay.review")}
          </button>
        )}
        <button type="button" class="button primary" onClick={state.dismissScore}>
          {t(legal ? "sheet.toTurn" : "sheet.dismiss")}
        </button>
      </div>
    </section>
  );
}

/** Says what narrows the choice of bids, or else what the others have bid. */
function bidAdvice(view: View): string {
  const { bidding } = view.rules;
  if (bidding !== "free" && bidding !== "team") return t(`play.bidding.${bidding}`);
  const least = view.terms?.teamMustBid;
  if (least) return t("play.board", { least });
  const partnerSeat = partnerOf(view, view.you ?? "S");
  const partner = partnerSeat ? view.bids[partnerSeat] : null;
  return partner === null ? t("play.bidIsFinal") : t("play.partnerBid", { bid: bidName(partner) });
}

function Bidding({ state, bids }: Props & { bids: number[] }) {
  const panel = useRef<HTMLFormElement>(null);
  useFreeFocus(panel, "input");
  const tricks = bids.length === 1 ? (bids[0] ?? null) : state.chosenBid.value;
  function submit(event: Event) {
    event.preventDefault();
    if (tricks !== null) state.move({ type: "bid", tricks });
  }
  return (
    <form class="dock bidding" onSubmit={submit} ref={panel}>
      <Counts
        name="bid"
        label={t("play.howMany")}
        counts={bids}
        nil={t("play.nilMark")}
        chosen={tricks}
        onChoose={(bid) => (state.chosenBid.value = bid)}
      />
      <div class="actions">
        <p class="soft">{bidAdvice(state.view)}</p>
        <button type="submit" class="button primary" disabled={tricks === null}>
          {tricks === null ? t("play.bid") : t("play.bidThis", { bid: bidName(tricks) })}
        </button>
      </div>
    </form>
  );
}

function BlindChoice({ state }: Props) {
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

function Passing({ state, count }: Props & { count: number }) {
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
