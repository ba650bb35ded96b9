import "./dock.css";
import { useEffect, useRef } from "preact/hooks";
import { nameAt } from "../players/names";
import type { View } from "../protocol";
import { t } from "../text";
import { DealScore } from "./DealScore";
import { useFreeFocus } from "./keys";
import { turnDeadline } from "./Plate";
import { after, companyOf } from "./seats";
import type { Sitting } from "./sitting";
import { bidName } from "./speech";

interface Props {
  sitting: Sitting;
}

/** The one panel that lies on the felt, when there is something to read or to choose. */
export function Dock({ sitting, onReview }: Props & { onReview(deal: number): void }) {
  const { view, legal } = sitting;
  const unread = sitting.unread.value;
  if (sitting.felt.held.value) return null;
  if (unread) return <Scored key={unread} sitting={sitting} deal={unread} onReview={onReview} />;
  if (view.paused === "host") return null;
  if (view.mayLook) return <BlindChoice sitting={sitting} />;
  if (legal?.bids) return <Bidding sitting={sitting} bids={legal.bids} />;
  if (legal?.pass) return <Passing sitting={sitting} count={legal.pass} />;
  return null;
}

/** The most of a clock that is kept for the move, when the last deal's score is still being read. */
const keptForMoveMs = 15_000;

function Scored({ sitting, deal, onReview }: Props & { deal: number; onReview(deal: number): void }) {
  const { view, legal } = sitting;
  const panel = useRef<HTMLElement>(null);
  useFreeFocus(panel, ".primary");
  const deadline = legal && turnDeadline(sitting, "msLeft");
  useEffect(() => {
    if (!deadline) return;
    const timer = setTimeout(sitting.dismissScore, deadline - keptForMoveMs - Date.now());
    return () => clearTimeout(timer);
  }, [deadline]);
  const scored = view.sheet[deal - 1];
  return (
    <section class="dock scored" aria-label={t("sheet.deal", { deal })} ref={panel}>
      {scored && <DealScore company={companyOf(view)} scored={scored} deal={deal} />}
      <div class="actions">
        {view.you && (
          <button type="button" class="button" onClick={() => onReview(deal)}>
            {t("replay.review")}
          </button>
        )}
        <button type="button" class="button primary" onClick={sitting.dismissScore}>
          {t(legal ? "sheet.toTurn" : "sheet.dismiss")}
        </button>
      </div>
    </section>
  );
}

/** Says what narrows the choice of bids, or else what the others have bid. */
function bidAdvice(view: View, bids: number[]): string {
  const { bidding, minContract, partners } = view.rules;
  if (bidding !== "free") return t(`play.bidding.${bidding}`);
  const partner = partners ? view.bids[after(view.you ?? "S", 2)] : null;
  if (partner === null) return t("play.bidIsFinal");
  return partner < minContract && !bids.includes(0)
    ? t("play.board", { least: minContract })
    : t("play.partnerBid", { bid: bidName(partner) });
}

function Bidding({ sitting, bids }: Props & { bids: number[] }) {
  const panel = useRef<HTMLFormElement>(null);
  useFreeFocus(panel, "input");
  const tricks = bids.length === 1 ? (bids[0] ?? null) : sitting.chosenBid.value;
  function submit(event: Event) {
    event.preventDefault();
    if (tricks !== null) sitting.move({ type: "bid", tricks });
  }
  return (
    <form class="dock bidding" onSubmit={submit} ref={panel}>
      <div class="bids" role="radiogroup" aria-label={t("play.howMany")}>
        {bids.map((bid) => (
          <label key={bid} class={`choice ${bid === tricks ? "chosen" : ""} ${bid ? "" : "nil"}`}>
            <input
              type="radio"
              name="bid"
              value={bid}
              checked={bid === tricks}
              onChange={() => (sitting.chosenBid.value = bid)}
            />
            {bid || t("play.nilMark")}
          </label>
        ))}
      </div>
      <div class="actions">
        <p class="soft">{bidAdvice(sitting.view, bids)}</p>
        <button type="submit" class="button primary" disabled={tricks === null}>
          {tricks === null ? t("play.bid") : t("play.bidThis", { bid: bidName(tricks) })}
        </button>
      </div>
    </form>
  );
}

function BlindChoice({ sitting }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  useFreeFocus(panel, ".primary");
  const confirming = sitting.chosenBid.value === 0;
  const points = 2 * sitting.view.rules.nilValue;
  return (
    <div class="dock blind" ref={panel}>
      <p>{t(confirming ? "play.blindSure" : sitting.legal ? "play.blindOffer" : "play.blindLater", { points })}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={!sitting.legal}
          onClick={() => (sitting.chosenBid.value = confirming ? null : 0)}
        >
          {t(confirming ? "ui.cancel" : "play.blindMark")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() =>
            confirming
              ? sitting.move({ type: "bid", tricks: 0, blind: true })
              : sitting.ask({ type: "look", turn: sitting.view.turn?.id })
          }
        >
          {confirming ? t("play.bidThis", { bid: t("play.blindNil") }) : t("play.lookButton")}
        </button>
      </div>
    </div>
  );
}

function Passing({ sitting, count }: Props & { count: number }) {
  const { view } = sitting;
  const cards = sitting.chosen.value;
  return (
    <div class="dock passing">
      <p>{t("play.passTo", { count, name: nameAt(view, after(view.you ?? "S", 2)) })}</p>
      <div class="actions">
        <p class="soft">{t("play.passChosen", { chosen: cards.length, count })}</p>
        <button
          type="button"
          class="button primary"
          disabled={cards.length !== count}
          onClick={() => sitting.move({ type: "pass", cards })}
        >
          {t("play.pass", { count })}
        </button>
      </div>
    </div>
  );
}
