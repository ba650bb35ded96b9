import "./dock.css";
import { useEffect, useRef } from "preact/hooks";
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
const BlindChoice = lazy(async () => (await import("./BlindNil")).BlindChoice, { quiet: true });
const Passing = lazy(async () => (await import("./BlindNil")).Passing, { quiet: true });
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
  if (view.lastTrick) BlindChoice.preload();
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
