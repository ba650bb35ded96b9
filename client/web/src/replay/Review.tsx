import "./review.css";
import type { ComponentChildren } from "preact";
import { Card } from "../cards/Card";
import { choiceName } from "../play/reasons";
import { fromBottom } from "../play/seats";
import { bidName } from "../play/standing";
import type { Chance, Choice, Replay, Seat } from "../protocol";
import { PuzzlesLink } from "../puzzles/PuzzlesLink";
import { refusalText, t } from "../text";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ChanceGraph } from "./ChanceGraph";
import { letterOf, momentAt, momentText, percentText, placeOfMoment, trickText } from "./chances";
import { playedBySelf, seatingIn } from "./lineup";
import { MistakeMark } from "./MistakeMark";
import type { MatchReview } from "./matchReview";
import { costText, figureOf, type Mistake, mistakeId, mistakesIn, whenText } from "./mistakes";
import { outcomes } from "./outcomes";
import type { Place, Ways } from "./place";

interface Props {
  code: string;
  replay: Replay;
  seat: Seat;
  review: MatchReview;
  place: Place;
  ways: Ways;
  /** The review lies over a match that goes on, so it has no link away. */
  atTable: boolean;
}

/** How one seat bid and played a match: two figures, the chance of winning, and the mistakes. */
export function Review(props: Props) {
  const { code, replay, seat, review, place, ways, atTable } = props;
  const numbers = replay.deals.map((_, i) => i + 1);
  const own = numbers.filter((deal) => playedBySelf(code, replay, deal, seat));
  const counted = (own.length > 0 ? own : numbers).flatMap((deal) => review.deals[deal - 1] ?? []);
  const mistakes = mistakesIn(review.deals);
  const untried = mistakes.filter((mistake) => !outcomes.value[mistakeId(code, seat, mistake)]);
  const next = untried.find(({ deal }) => deal === place.deal) ?? untried[0];
  const leading = place.step === undefined ? place.deal : undefined;
  const others = numbers.filter((deal) => deal !== leading);
  const listed = (deal: number) => (
    <DealMistakes key={deal} {...props} deal={deal} mistakes={mistakes.filter((one) => one.deal === deal)} />
  );
  const { names } = seatingIn(code, replay, own[0] ?? numbers.length);
  return (
    <section class="review stack" aria-label={t("review.title")}>
      <Select
        label={t("review.seat")}
        value={seat}
        options={fromBottom(replay.you).map((one) => [one, names[one]])}
        onChange={(other) => ways.slide({ ...place, review: other })}
      />
      <dl class="review-figures">
        <Figure label={t("review.biddingFigure")} figure={figureOf(counted.map(({ bidding }) => bidding))} />
        <Figure label={t("review.playFigure")} figure={figureOf(counted.map(({ play }) => play))} />
      </dl>
      <Status review={review} mistakes={mistakes.length} />
      {next && (
        <button
          type="button"
          class="button primary"
          onClick={() => ways.visit({ deal: next.deal, review: seat, move: next.move })}
        >
          <Icon name="bulb" />
          {t(own.length > 0 ? "review.learnOwn" : "review.learn")}
        </button>
      )}
      <Winning {...props} />
      {leading && listed(leading)}
      {leading && others.length > 0 && <p class="review-others">{t("review.otherDeals")}</p>}
      {others.map(listed)}
      <p class="soft small">{t("review.method")}</p>
      {!atTable && <PuzzlesLink />}
    </section>
  );
}

function Figure({ label, figure }: { label: string; figure?: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{figure ?? "–"}</b> <span class="soft small">{t("review.outOf100")}</span>
        <span class="review-meter">
          <i style={{ width: `${figure ?? 0}%` }} />
        </span>
      </dd>
    </div>
  );
}

function statusText({ deals, done, busy, refusal }: MatchReview, mistakes: number): string {
  if (done) return mistakes > 0 ? t("review.found", { count: mistakes }) : t("review.flawless");
  if (refusal) return refusalText(refusal);
  if (busy) return t("review.busy");
  return t("review.working", { done: deals.filter(Boolean).length, all: deals.length });
}

/** How far the review has come, and in the end what it found. */
export function Status({ review, mistakes }: { review: MatchReview; mistakes: number }) {
  const stopped = !review.done && review.refusal !== undefined;
  return (
    <div class="review-status">
      {!review.done && !stopped && <span class="spinner" />}
      <p role="status">{statusText(review, mistakes)}</p>
      {stopped && <AskAgain review={review} />}
    </div>
  );
}

const AskAgain = ({ review }: { review: MatchReview }) => (
  <button type="button" class="button small" onClick={review.retry}>
    {t("ui.retry")}
  </button>
);

function Winning({ code, replay, seat, review, place, ways }: Props) {
  const { chances = [] } = review;
  const show = (moment: Chance) => ways.visit({ ...placeOfMoment(moment), review: seat });
  function cause(moment: Chance): string {
    const deal = replay.deals[moment.deal - 1];
    return deal ? trickText(seatingIn(code, replay, moment.deal), deal, moment) : "";
  }
  const turning = [...chances.entries()].filter(([, moment]) => moment.turning);
  const current = place.step === undefined ? undefined : momentAt(chances, place.deal ?? 1, place.step);
  return (
    <div class="stack tight">
      <h2>{t("review.chance")}</h2>
      {review.chancesFailed && (
        <div class="review-status">
          <p>{t("review.noGraph")}</p>
          <AskAgain review={review} />
        </div>
      )}
      {!review.chances && !review.chancesFailed && <div class="review-graph-room" />}
      <ChanceGraph chances={chances} current={current} onPick={show} />
      {turning.length > 0 && (
        <ol class="review-rows" aria-label={t("review.turningPoints")}>
          {turning.map(([index, moment], i) => (
            <Row key={index} onClick={() => show(moment)}>
              <span class="review-letter">{letterOf(i)}</span>
              <span class="grow">
                {momentText(moment)}. {cause(moment)}
                <span class="soft">{swingText(chances[index - 1] ?? moment, moment)}</span>
              </span>
            </Row>
          ))}
        </ol>
      )}
    </div>
  );
}

const swingText = (before: Chance, after: Chance) =>
  t(after.percent > before.percent ? "review.rose" : "review.fell", {
    from: percentText(before.percent),
    to: percentText(after.percent),
  });

function DealMistakes({
  code,
  replay,
  seat,
  review,
  ways,
  deal,
  mistakes,
}: Props & { deal: number; mistakes: Mistake[] }) {
  const name = seatingIn(code, replay, deal).names[seat];
  const byAnother = replay.deals.some(({ lineup }) => lineup && lineup.names[seat] !== replay.names[seat]);
  const ended = review.chances?.filter((moment) => moment.deal === deal).at(-1);
  const facts = [byAnother && name, ended && t("review.chanceAfter", { percent: percentText(ended.percent) })];
  return (
    <div class="review-deal">
      <div class="row spread">
        <h2>{t("sheet.deal", { deal })}</h2>
        <button
          type="button"
          class="button quiet small"
          aria-label={t("review.replayDeal", { deal })}
          onClick={() => ways.visit({ deal, step: 0, review: seat })}
        >
          {t("replay.title")}
        </button>
      </div>
      <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
      {mistakes.length === 0 && (
        <p class="review-clean soft">{t(review.deals[deal - 1] ? "review.clean" : "review.toCome")}</p>
      )}
      {mistakes.length > 0 && (
        <ol class="review-rows review-mistakes">
          {mistakes.map((mistake) => {
            const { decision, move } = mistake;
            const outcome = outcomes.value[mistakeId(code, seat, mistake)];
            return (
              <Row key={move} onClick={() => ways.visit({ deal, review: seat, move })}>
                <span class="review-move" aria-hidden="true">
                  <Picture choice={decision.made} />
                  <MistakeMark decision={decision} />
                </span>
                <span class="grow">
                  {whenText(decision)}: {choiceName(decision.made)}
                  <span class="soft">{costText(decision)}</span>
                  {outcome && <span class="review-outcome">{t(`review.outcome.${outcome}`)}</span>}
                </span>
              </Row>
            );
          })}
        </ol>
      )}
    </div>
  );
}

function Row({ onClick, children }: { onClick(): void; children: ComponentChildren }) {
  return (
    <li>
      <button type="button" onClick={onClick}>
        {children}
        <Icon name="right" />
      </button>
    </li>
  );
}

function Picture({ choice: { card, pass, bid, blindNil } }: { choice: Choice }) {
  if (card || pass) return <Card card={card ?? pass?.[0]} />;
  return bid !== undefined || blindNil ? <span class="bid-slip">{bidName(bid ?? 0)}</span> : <Card />;
}
