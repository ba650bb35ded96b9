import "./result.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { clubOf } from "../club/address";
import { duplicateOf, PlayTheseCards } from "../duplicate/PlayTheseCards";
import { Name } from "../players/Name";
import { PracticeLine } from "../practice/PracticeLine";
import { TryAgain } from "../practice/TryAgain";
import { cardsAreSealed, type DealCheck } from "../proof/dealCheck";
import { ProofLine } from "../proof/ProofMark";
import type { View } from "../protocol";
import { RematchButton } from "../table/RematchButton";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Chart } from "./Chart";
import { DealScore, SheetHead, SideLabel } from "./DealScore";
import { linesOf } from "./dealWords";
import { useFreeFocus } from "./keys";
import { endingText, outcomeText } from "./outcome";
import { helpText } from "./Plate";
import { Standings } from "./Standings";
import { figure, isOwnSide, seatingOf, seatsOf, sidesOf, signed } from "./seats";
import type { PlayState } from "./state";

interface Reviewing {
  onReview(deal: number): void;
}

/** How the match ended, how it went, and what to do next. */
export function Result({ state, check, onReview }: { state: PlayState; check: DealCheck } & Reviewing) {
  const { view, link } = state;
  const seating = seatingOf(view);
  const panel = useRef<HTMLElement>(null);
  useFreeFocus(panel, "h2");
  const outcome = outcomeText(view);
  const ending = endingText(view);
  useEffect(() => state.say(`${outcome}. ${ending}`), []);
  const played = view.sheet.length > 0;
  const readable = played && !cardsAreSealed(view);
  const duplicate = duplicateOf(view.parent);
  return (
    <section class={`result panel ${played ? "" : "brief"}`} ref={panel}>
      <div class="stack">
        <header>
          {isOwnSide(view, view.winner) && <Icon name="trophy" />}
          <h2 tabIndex={-1} class={outcome.length > 32 ? "long" : ""}>
            {outcome}
          </h2>
          <p class="soft">{ending}</p>
        </header>
        {view.practice && <PracticeLine from={view.practice} />}
        <ul class="finals">
          {sidesOf(view).map((side) => (
            <li key={side} class={side === view.winner ? "won" : ""}>
              <SideLabel seating={seating} side={side} />
              <b>{figure(view.score[side] ?? 0)}</b>
              {seatsOf(view, side).map((seat) => (
                <small key={seat}>
                  {view.rules.partners && <Name text={seating.names[seat]} />}
                  <span class="help-used">{helpText(view, seat)}</span>
                </small>
              ))}
            </li>
          ))}
        </ul>
        <div class="actions">
          {duplicate && (
            <a class="button primary" href={duplicate}>
              {t("duplicate.toComparison")}
            </a>
          )}
          {view.parent?.kind === "event" && (
            <a class="button primary" href={`e/${view.parent.code}`}>
              {t("event.toStandings")}
            </a>
          )}
          {view.practice && <TryAgain view={view} from={view.practice} class="button primary" />}
          {!view.assigned && <RematchButton link={link} view={view} />}
          {readable && (
            <a class="button" href={`t/${view.code}/replay?review=${view.you ?? "S"}`}>
              {t("replay.review")}
            </a>
          )}
          {readable && (
            <a class="button" href={`t/${view.code}/replay`}>
              {t("replay.title")}
            </a>
          )}
          <a class="button" href={clubOf(view) ?? "./"}>
            {t(clubOf(view) ? "club.back" : "ui.home")}
          </a>
        </div>
        {readable && view.you && !duplicate && !view.practice && <PlayTheseCards table={view.code} seat={view.you} />}
        {played && !view.practice && <ProofLine check={check} />}
        <Standings view={view} />
        {played && (
          <Chart seating={seating} sheet={view.sheet} target={view.assigned ? undefined : view.rules.target} />
        )}
      </div>
      {played && <ScoreSheet view={view} onReview={onReview} />}
    </section>
  );
}

/** Every scored deal in a row, and one of them item by item. */
export function ScoreSheet({ view, onReview }: { view: View } & Reviewing) {
  const [picked, pick] = useState<number | null>(null);
  const seating = seatingOf(view);
  const deal = picked ?? view.sheet.length;
  const scored = view.sheet[deal - 1];
  if (!scored && view.assigned) return <p class="soft">{t("replay.empty")}</p>;
  if (!scored) return <p class="soft">{t("sheet.empty", { target: view.rules.target })}</p>;
  const running = view.phase !== "finished";
  return (
    <div class="stack">
      <DealScore seating={seating} sheet={view.sheet} deal={deal} />
      {!cardsAreSealed(view) && (
        <div class="row end">
          {view.you && !running && (
            <a class="button small" href={`t/${view.code}/replay?deal=${deal}&review=${view.you}`}>
              {t("replay.ask")}
            </a>
          )}
          {view.you && running && (
            <button type="button" class="button small" onClick={() => onReview(deal)}>
              {t("replay.review")}
            </button>
          )}
          <a class="button small" href={`t/${view.code}/replay?deal=${deal}`} target={running ? "_blank" : undefined}>
            {t("replay.thisDeal")}
          </a>
        </div>
      )}
      {view.sheet.length > 1 && (
        <table class={`sheet deals sides-${scored.lines.length}`}>
          <SheetHead seating={seating} title={t("sheet.deals")} />
          <tbody>
            {[...view.sheet.entries()].map(([i, row]) => (
              <tr key={i}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={i + 1 === deal}
                    aria-label={t("sheet.deal", { deal: i + 1 })}
                    onClick={() => pick(i + 1)}
                  >
                    {i + 1}
                  </button>
                </th>
                {linesOf(seating, row).map(({ side, points, score }) => (
                  <td key={side}>
                    <small class={points < 0 ? "loss" : ""}>{signed(points)} </small>
                    <span>{figure(score)}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
