import "./scores.css";
import { Name } from "../players/Name";
import type { View } from "../protocol";
import { t } from "../text";
import { figure, progressOf, seatingOf, sideClass, sideName, sidesOf } from "./seats";
import { readouts } from "./speech";

/** Each side's score, bags and tricks against its bid. It opens the score sheet. */
export function Scores({ view, onOpen }: { view: View; onOpen(): void }) {
  const seating = seatingOf(view);
  const { bagLimit, partners, setsToLose } = view.rules;
  return (
    <button type="button" class={`scores ${partners ? "" : "solo"}`} onClick={onOpen}>
      <span class="visually-hidden">
        {t("sheet.title")}. {readouts.score(view)}
      </span>
      {sidesOf(view).map((side) => {
        const progress = progressOf(view, side);
        return (
          <span key={side} class={`side-score ${sideClass(view, side)}`} aria-hidden="true">
            <span class="side-name">
              <i class="side-mark" />
              <Name text={sideName(seating, side)} />
            </span>
            <b>{figure(view.score[side] ?? 0)}</b>
            <span class="counters">
              {partners && view.phase !== "finished" && (
                <span>
                  <em>{t("sheet.tricks")}</em> {progress?.tricks ?? "—"}
                  {!!progress?.contract && `/${progress.contract}`}
                </span>
              )}
              {bagLimit > 0 && (
                <span>
                  <em>{t("sheet.bags")}</em> {view.bags[side] ?? 0}
                  {partners && `/${bagLimit}`}
                </span>
              )}
              {setsToLose > 0 && (
                <span class={view.sets[side] ? "sets some" : "sets"}>
                  <em>{t("sheet.sets")}</em> {view.sets[side] ?? 0}/{setsToLose}
                </span>
              )}
            </span>
          </span>
        );
      })}
    </button>
  );
}
