import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName, cardNames } from "../cards/names";
import { choiceName } from "../play/reasons";
import type { Seating } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import type { Decision, Replay, ReplayDeal, Seat } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { seatingIn } from "./lineup";
import { MistakeMark } from "./MistakeMark";
import type { MatchReview } from "./matchReview";
import { costText, mistakeId, mistakesIn, whenText } from "./mistakes";
import { lastStep, type Moment, momentOf } from "./moment";
import { OpenTable } from "./OpenTable";
import { outcomes } from "./outcomes";
import type { Place, Ways } from "./place";

interface Props {
  code: string;
  replay: Replay;
  review: MatchReview;
  place: Place;
  ways: Ways;
  deal: number;
  step: number;
  atTable: boolean;
  /** The start of the top bar. */
  children: ComponentChildren;
}

/** The open table, and the controls that step through it. A review's mistakes are marked on both. */
export function Stepper({ code, replay, review, place, ways, deal: number, step, atTable, children }: Props) {
  const deal = replay.deals[number - 1] as ReplayDeal;
  const seating = seatingIn(code, replay, number);
  const moment = momentOf(deal, step);
  const mistakes = mistakesIn(review.deals).filter((one) => one.deal === number);
  // A bid and a pass both come before the first card.
  const here = mistakes.filter(({ decision }) => decision.play === step);
  const tried = here.filter((one) => outcomes.value[mistakeId(code, one.decision.seen.you, one)]);

  const open = (deal: number, step: number) => ways.slide({ deal, step, review: place.review });
  /** Stepping off either end of a deal goes on to its neighbour. */
  function go(to: number) {
    if (to > lastStep && number < replay.deals.length) open(number + 1, 0);
    else if (to < 0 && number > 1) open(number - 1, lastStep);
    else open(number, Math.max(0, Math.min(lastStep, to)));
  }

  const stage = useRef<HTMLDivElement>(null);
  // One listener throughout: a key can cause a render, and a listener that was added meanwhile would miss it.
  const stepBy = useRef((_: number) => {});
  stepBy.current = (by) => go(step + by);
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const target = event.target as Element;
      const inOtherDialog = target.closest("dialog") && target.closest("dialog") !== stage.current?.closest("dialog");
      const taken = event.defaultPrevented || target.closest("input, select") || inOtherDialog;
      if (by && !taken && !event.altKey && !event.metaKey && stage.current?.offsetHeight) stepBy.current(by);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);

  const button = (label: string, path: string, onClick: () => void) => (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
  return (
    <div class="replay-stage felt-cloth" ref={stage}>
      <div class="replay-bar">
        {children}
        <select
          class="input"
          aria-label={t("sheet.deals")}
          value={number}
          onChange={(event) => open(Number(event.currentTarget.value), 0)}
        >
          {[...replay.deals.keys()].map((i) => (
            <option key={i} value={i + 1}>
              {t("sheet.deal", { deal: i + 1 })}
            </option>
          ))}
        </select>
      </div>
      <OpenTable
        seating={seating}
        trumps={replay.trumps}
        deal={deal}
        moment={moment}
        asTeams={bidsAsTeams(replay)}
        marked={tried.flatMap(({ decision: { best } }) => best.card ?? best.pass ?? [])}
        mistakes={mistakes.map(({ decision }) => decision)}
        still={atTable}
      />
      <div class="replay-caption" aria-live="polite">
        {here.map((mistake) => (
          <MistakeCaption
            key={mistake.move}
            decision={mistake.decision}
            tried={tried.includes(mistake)}
            onTry={() => ways.visit({ deal: number, review: place.review, move: mistake.move })}
          />
        ))}
        {here.length === 0 && caption(seating, deal, moment, step)}
      </div>
      <div class="replay-steps" data-repeats>
        {button(t("replay.previousTrick"), "m12 6-6 6 6 6m7-12-6 6 6 6", () => go(Math.ceil(step / 4) * 4 - 4))}
        {button(t("replay.previous"), "m15 6-6 6 6 6", () => go(step - 1))}
        <div class="replay-track">
          <input
            type="range"
            min={0}
            max={lastStep}
            value={step}
            aria-label={t("replay.position")}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <div class="replay-ticks" aria-hidden="true">
            {mistakes.map(({ move, decision }) => (
              <MistakeMark key={move} decision={decision} left={`${(100 * decision.play) / lastStep}%`} />
            ))}
          </div>
        </div>
        {button(t("replay.next"), "m9 6 6 6-6 6", () => go(step + 1))}
        {button(t("replay.nextTrick"), "m12 6 6 6-6 6M5 6l6 6-6 6", () => go(Math.floor(step / 4) * 4 + 4))}
      </div>
    </div>
  );
}

function MistakeCaption({ decision, tried, onTry }: { decision: Decision; tried: boolean; onTry(): void }) {
  return (
    <div class="replay-mistake">
      <p>
        {whenText(decision)}: {choiceName(decision.made)}. {costText(decision)}.{" "}
        {tried && t("review.better", { move: choiceName(decision.best) })}
      </p>
      <button type="button" class="button gold small" onClick={onTry}>
        {t(tried ? "ui.retry" : "review.try")}
      </button>
    </div>
  );
}

function caption({ names, you }: Seating, deal: ReplayDeal, { trick, winner }: Moment, step: number): string {
  const last = trick.at(-1);
  const who = (seat: Seat) => (seat === you ? ".you" : "");
  if (!last) {
    const passes = deal.passes.map(({ seat, cards }) =>
      t(`replay.passed${who(seat)}`, { name: names[seat], cards: cardNames(cards) }),
    );
    return [`${t("replay.start")}.`, ...(deal.score.bidsItself ? [t("play.noBids")] : passes)].join(" ");
  }
  const played = t(`say.played${who(last.seat)}`, { name: names[last.seat], card: cardName(last.card) });
  const taken = winner ? t(`say.trick${who(winner)}`, { name: names[winner] }) : "";
  return `${t("replay.trick", { trick: Math.ceil(step / 4) })}. ${played} ${taken}`;
}
