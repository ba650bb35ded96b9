import type { ComponentChildren } from "preact";
import { choiceName } from "../play/reasons";
import { biddingOrder } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import { PlayOn } from "../practice/PlayOn";
import type { Point } from "../practice/points";
import type { Decision, Replay, Seat } from "../protocol";
import { Exercise } from "../puzzles/Exercise";
import { PuzzlesLink } from "../puzzles/PuzzlesLink";
import { t } from "../text";
import { playedBySelf, seatingIn } from "./lineup";
import type { MatchReview } from "./matchReview";
import { costText, mistakeId, mistakesIn, whenText } from "./mistakes";
import { outcomes } from "./outcomes";
import type { Place, Ways } from "./place";
import { Status } from "./Review";

interface Props {
  code: string;
  replay: Replay;
  seat: Seat;
  review: MatchReview;
  place: Place;
  ways: Ways;
  exit: ComponentChildren;
  atTable: boolean;
}

/** A second try at one of a review's mistakes. */
export function Retry({ code, replay, seat, review, place, ways, exit, atTable }: Props) {
  const { deal = 1 } = place;
  const mistakes = mistakesIn(review.deals);
  const index = mistakes.findIndex((one) => one.deal === deal && one.move === place.move);
  const mistake = mistakes[index];
  const summary = (kind: string) => (
    <button type="button" class={`button ${kind}`} onClick={() => ways.visit({ review: seat })}>
      {t("review.back")}
    </button>
  );
  if (!mistake) {
    return (
      <div class="replay-wait stack">
        <h1 tabIndex={-1}>{t("review.title")}</h1>
        {review.deals[deal - 1] ? <p>{t("review.noMistakeHere")}</p> : <Status review={review} mistakes={0} />}
        {summary("")}
      </div>
    );
  }

  const { decision } = mistake;
  const id = mistakeId(code, seat, mistake);
  const seating = seatingIn(code, replay, deal);
  const others = [...mistakes.slice(index + 1), ...mistakes.slice(0, index)];
  const next = others.find((other) => !outcomes.value[mistakeId(code, seat, other)]);
  const made = { name: seating.names[seat], move: choiceName(decision.made) };
  return (
    <Exercise
      key={id}
      decision={decision}
      names={seating.names}
      showsMade
      bar={
        <>
          {exit}
          <h1 tabIndex={-1}>
            {t("sheet.deal", { deal })} · {whenText(decision)}
          </h1>
          <span class="small">{t("stats.outOf", { part: index + 1, whole: mistakes.length })}</span>
        </>
      }
      about={`${t(playedBySelf(code, replay, deal, seat) ? "review.made.you" : "review.made", made)} ${costText(decision)}.`}
      onEnd={(outcome) => (outcomes.value = { ...outcomes.value, [id]: outcome })}
    >
      {next ? (
        <button
          type="button"
          class="button primary"
          onClick={() => ways.visit({ deal: next.deal, review: seat, move: next.move })}
        >
          {t("review.next")}
        </button>
      ) : (
        summary("primary")
      )}
      <button type="button" class="button" onClick={() => ways.visit({ deal, step: decision.play, review: seat })}>
        {t("review.allHands")}
      </button>
      {!atTable && (
        <PlayOn code={code} replay={replay} deal={deal} step={0} seat={seat} at={pointBefore(replay, deal, decision)} />
      )}
      {!atTable && !next && <PuzzlesLink />}
    </Exercise>
  );
}

/** The point of a deal at which a decision is still to be made. */
function pointBefore(replay: Replay, deal: number, { play, made, seen }: Decision): Point {
  if (play > 0) return { stage: "playing", made: play - 1 };
  const passes = replay.deals[deal - 1]?.passes ?? [];
  if (made.pass) return { stage: "passing", made: passes.findIndex(({ seat }) => seat === seen.you) };
  return { stage: "bidding", made: biddingOrder(seen.dealer, bidsAsTeams(replay)).indexOf(seen.you) };
}
