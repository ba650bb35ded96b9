import "./result.css";
import { useRef, useState } from "preact/hooks";
import type { View } from "../protocol";
import { RematchButton } from "../table/RematchButton";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Chart } from "./Chart";
import { DealScore, linesOf, SideLabel } from "./DealScore";
import { useFreeFocus } from "./keys";
import { Standings } from "./Standings";
import { companyOf, figure, seatsOf, sidesOf, signed } from "./seats";
import type { Sitting } from "./sitting";
import { endingText, outcomeText } from "./speech";

interface Reviewing {
  onReview(deal: number): void;
}

/** How the match ended, how it went, and what to do next. */
export function Result({ sitting, onReview }: { sitting: Sitting } & Reviewing) {
  const { view, link } = sitting;
  const company = companyOf(view);
  const panel = useRef<HTMLElement>(null);
  useFreeFocus(panel, "h2");
  const outcome = outcomeText(view);
  const played = view.sheet.length > 0;
  return (
    <section class={`result panel ${played ? "" : "brief"}`} ref={panel}>
      <div class="stack">
        <header>
          {view.you && view.winner?.includes(view.you) && <Icon name="trophy" />}
          <h2 tabIndex={-1} class={outcome.length > 32 ? "long" : ""}>
            {outcome}
          </h2>
          <p class="soft">{endingText(view)}</p>
        </header>
        <ul class="finals">
          {sidesOf(view).map((side) => (
            <li key={side} class={side === view.winner ? "won" : ""}>
              <SideLabel company={company} side={side} />
              <b>{figure(view.score[side] ?? 0)}</b>
              {side.length > 1 &&
                seatsOf(side).map((seat) => (
                  <small key={seat} class="clipped">
                    {company.names[seat]}
                  </small>
                ))}
            </li>
          ))}
        </ul>
        <div class="actions">
          <RematchButton link={link} view={view} />
          {played && (
            <a class="button" href={`t/${view.code}/replay`}>
              {t("replay.title")}
            </a>
          )}
          <a class="button" href="./">
            {t("ui.home")}
          </a>
        </div>
        <Standings view={view} />
        {played && <Chart company={company} sheet={view.sheet} />}
      </div>
      {played && <ScoreSheet view={view} onReview={onReview} />}
    </section>
  );
}

/** Every scored deal in a row, and one of them item by item. */
export function ScoreSheet({ view, onReview }: { view: View } & Reviewing) {
  const [picked, pick] = useState<number | null>(null);
  const company = companyOf(view);
  const deal = picked ?? view.sheet.length;
  const scored = view.sheet[deal - 1];
  if (!scored) return <p class="soft">{t("sheet.empty", { target: view.rules.target })}</p>;
  const running = view.phase !== "finished";
  return (
    <div class="stack">
      <DealScore company={company} scored={scored} deal={deal} />
      <div class="row end">
        {view.you && (
          <button type="button" class="button small" onClick={() => onReview(deal)}>
            {t("replay.review")}
          </button>
        )}
        <a class="button small" href={`t/${view.code}/replay?deal=${deal}`} target={running ? "_blank" : undefined}>
          {t("replay.thisDeal")}
        </a>
      </div>
      {view.sheet.length > 1 && (
        <table class={`sheet deals sides-${scored.lines.length}`}>
          <thead>
            <tr>
              <th scope="col">{t("sheet.deals")}</th>
              {sidesOf(view).map((side) => (
                <th key={side} scope="col">
                  <SideLabel company={company} side={side} />
                </th>
              ))}
            </tr>
          </thead>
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
                {linesOf(company, row).map(({ side, points, score }) => (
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
