import "./chart.css";
import type { ScoredDeal } from "../protocol";
import { t } from "../text";
import { figure, type Seating, sideClass, sidesOf } from "./seats";

const [width, height, left, right, top, bottom] = [340, 150, 36, 10, 10, 20];

/** How high a chart with no target goes, at least. */
const leastHigh = 100;

/** The shapes of side-mark in sides.css, about a point. */
const marks = ["m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "m-3.6-3.6h7.2v7.2h-7.2z", "m0-5 5 5-5 5-5-5z", "m0-5 5 9h-10z"];

/** Each side's score after each deal. The score sheet beside it has the same figures as text. */
export function Chart({ seating, sheet, target }: { seating: Seating; sheet: ScoredDeal[]; target?: number }) {
  const sides = sidesOf(seating);
  const runs = sides.map((side) => [
    0,
    ...sheet.map(({ lines }) => lines.find((line) => line.side === side)?.score ?? 0),
  ]);
  const [low, high] = [Math.min(...runs.flat()), Math.max(target ?? leastHigh, ...runs.flat())];
  const x = (deal: number) => left + (deal / sheet.length) * (width - left - right);
  const y = (score: number) => top + ((high - score) / (high - low)) * (height - top - bottom);
  const roomy = (score: number) => Math.abs(y(score) - y(0)) > 14;
  const levels = [0, ...[(target ?? high) / 2, target ?? high, low].map(Math.round).filter(roomy)];
  const every = Math.ceil(sheet.length / 12);
  const marked = (deal: number) => deal > 0 && (sheet.length - deal) % every === 0;
  return (
    <svg class="chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("result.chart")}>
      {levels.map((score) => (
        <g key={score}>
          <path class={score === target ? "level target" : "level"} d={`M${left} ${y(score)}H${width - right}`} />
          <text x={left - 6} y={y(score) + 3.5} text-anchor="end">
            {figure(score)}
          </text>
        </g>
      ))}
      {[...Array(sheet.length + 1).keys()].filter(marked).map((deal) => (
        <text key={deal} x={x(deal)} y={height - 3} text-anchor="middle">
          {deal}
        </text>
      ))}
      {sides.map((side, i) => {
        const points = (runs[i] ?? []).map((score, deal) => `${x(deal)} ${y(score)}`);
        return (
          <g key={side} class={sideClass(seating, side)}>
            <path class="run" d={`M${points.join("L")}`} />
            <path
              class="marks"
              d={points.map((point, deal) => (marked(deal) ? `M${point}${marks[i]}` : "")).join("")}
            />
          </g>
        );
      })}
    </svg>
  );
}
