import "../play/cloth.css";
import "./replay.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keepFigures } from "../coach/figures";
import { PlayOn } from "../practice/PlayOn";
import type { Replay, Seat } from "../protocol";
import { keepMistakes } from "../puzzles/progress";
import { useBooks } from "../rules/books";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { playedBySelf } from "./lineup";
import { type MatchReview, useMatchReview } from "./matchReview";
import { mistakeId, mistakesIn } from "./mistakes";
import { Notes } from "./Notes";
import { askPatiently } from "./patience";
import { type Place, viewOf, type Ways } from "./place";
import { Retry } from "./Retry";
import { Review } from "./Review";
import { Stepper } from "./Stepper";

interface Props {
  code: string;
  replay: Replay;
  place: Place;
  ways: Ways;
  /** The button that leaves the replay. */
  exit: ComponentChildren;
  /** It lies over a match that goes on, so it has no link away. */
  atTable: boolean;
}

/** A match's finished deals and their review, at one place. On a phone the summary hides the table. */
export function ReplayScreen({ code, replay, place, ways, exit, atTable }: Props) {
  const { review: seat, deal = 1, step = 0 } = place;
  const view = viewOf(place);
  const review = useMatchReview(code, seat, replay.deals.length, deal);
  useBooks(replay.rules);
  useKeeping(code, replay, review, seat);
  const screen = useRef<HTMLDivElement>(null);
  const begin = () => screen.current?.closest("dialog")?.scrollTo(0, 0);
  useLayoutEffect(() => {
    // Stepping turns the summary into the table, and must not lose its control.
    if (document.activeElement?.closest(".replay-steps, select")) return;
    begin();
    const headings = [...(screen.current?.querySelectorAll("h1") ?? [])];
    headings.find((heading) => heading.offsetParent)?.focus({ preventScroll: true });
  }, [view, place.move, view === "exercise" && deal]);

  const visit = (to: Place) => {
    begin();
    ways.visit(to);
  };
  const shared = { code, replay, review, place, ways: { ...ways, visit }, atTable };
  const toSummary = (
    <button
      type="button"
      class="icon-button"
      aria-label={t("review.back")}
      title={t("review.back")}
      onClick={() => visit({ review: seat })}
    >
      <Icon name="left" />
    </button>
  );
  if (seat && view === "exercise") {
    return (
      <div ref={screen}>
        <Retry {...shared} seat={seat} exit={toSummary} />
      </div>
    );
  }
  const title = t(seat ? "review.title" : "replay.title");
  return (
    <div ref={screen} class={`replay ${view}`}>
      {view === "summary" && (
        <div class="replay-bar summary-bar felt-cloth">
          {exit}
          <h1 tabIndex={-1}>{title}</h1>
        </div>
      )}
      <Stepper {...shared} deal={deal} step={step}>
        {seat && view === "table" ? toSummary : exit}
        <h1 tabIndex={-1}>{title}</h1>
      </Stepper>
      <div class="replay-notes stack">
        {view === "table" && !atTable && <PlayOn code={code} replay={replay} deal={deal} step={step} seat={seat} />}
        {seat ? (
          <Review {...shared} seat={seat} />
        ) : (
          <button type="button" class="button primary" onClick={() => visit({ deal, review: replay.you ?? "S" })}>
            <Icon name="bulb" />
            {t("review.ask")}
          </button>
        )}
        <Notes {...shared} deal={deal} step={step} />
      </div>
    </div>
  );
}

/** Keeps what the reader's own review yields: clear mistakes as puzzles, and a finished match's figures. */
function useKeeping(code: string, replay: Replay, review: MatchReview, seat?: Seat) {
  // A practice table's earlier moves are copied, and may be somebody else's.
  const clear = mistakesIn(replay.practice ? [] : review.deals).filter(
    ({ deal, decision }) => decision.clear && playedBySelf(code, replay, deal, decision.seen.you),
  );
  useEffect(() => {
    keepMistakes(clear.map((one) => ({ id: mistakeId(code, one.decision.seen.you, one), decision: one.decision })));
  }, [seat, clear.length]);

  const whole = seat === replay.you && !replay.practice && review.done && replay.finished === true;
  useEffect(() => {
    if (!whole) return;
    const stop = new AbortController();
    // A refusal means that the match is not one that counts for the reader, which needs no word.
    const reviews = review.deals.flatMap((one) => one ?? []);
    askPatiently(() => keepFigures(code, reviews), stop.signal).catch(() => {});
    return () => stop.abort();
  }, [whole]);
}
