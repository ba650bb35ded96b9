import "./graph.css";
import { useState } from "preact/hooks";
import type { Chance } from "../protocol";
import { t } from "../text";
import { chanceText, letterOf, nearestMoment, percentText } from "./chances";

const [width, height, left, right, top, bottom] = [340, 148, 34, 10, 12, 24];

/** A tap this near a turning point, in the graph's own units, is meant for it. */
const reach = 12;

interface Props {
  chances: Chance[];
  /** The index of the moment that the table shows. */
  current?: number;
  onPick(moment: Chance): void;
}

/** The chance of winning over a match. It is a slider: the arrows choose a moment, and Enter or a tap goes there. */
export function ChanceGraph({ chances, current, onPick }: Props) {
  const [pointed, point] = useState<number>();
  const last = chances.length - 1;
  const x = (index: number) => left + (index / Math.max(last, 1)) * (width - left - right);
  const y = (percent: number) => top + (1 - percent / 100) * (height - top - bottom);
  const indexes = [...chances.keys()];
  const turning = indexes.filter((index) => chances[index]?.turning);
  const starts = indexes.filter((index) => index > 0 && chances[index]?.deal !== chances[index - 1]?.deal);
  const every = Math.ceil(starts.length / 12);
  const line = chances.map(({ percent }, index) => `${x(index)} ${y(percent)}`).join("L");
  const area = `M${x(0)} ${y(50)}L${line}V${y(50)}z`;
  const shown = pointed ?? current;
  const value = shown ?? 0;
  const moment = chances[value];
  if (!moment) return null;

  function under(event: MouseEvent): number {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * width;
    return nearestMoment(indexes.map(x), turning, across, reach);
  }
  function pressed(event: KeyboardEvent) {
    const targets: Record<string, number | undefined> = {
      ArrowLeft: value - 1,
      ArrowDown: value - 1,
      ArrowRight: value + 1,
      ArrowUp: value + 1,
      PageDown: turning.filter((index) => index < value).at(-1) ?? 0,
      PageUp: turning.find((index) => index > value) ?? last,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (event.altKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") pick(value);
    else if (target !== undefined) point(Math.max(0, Math.min(last, target)));
    else return;
    event.preventDefault();
  }
  function tapped(event: MouseEvent) {
    // A screen reader's click has no spot.
    if (event.detail === 0) return pick(value);
    // The arrows then step through the cards.
    (event.currentTarget as HTMLElement).blur();
    pick(under(event));
  }
  function pick(index: number) {
    point(undefined);
    onPick(chances[index] as Chance);
  }

  return (
    <div class="chances">
      <div
        role="slider"
        tabIndex={0}
        data-repeats
        aria-label={t("review.graph")}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={value}
        aria-valuetext={chanceText(moment)}
        onClick={tapped}
        onPointerMove={(event) => event.pointerType === "mouse" && point(under(event))}
        onPointerLeave={() => point(undefined)}
        onBlur={() => point(undefined)}
        onKeyDown={pressed}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <clipPath id="chances-ahead">
            <rect width={width} height={y(50)} />
          </clipPath>
          <path class="behind" d={area} />
          <path class="ahead" d={area} clip-path="url(#chances-ahead)" />
          {[0, 50, 100].map((percent) => (
            <g key={percent}>
              <path class="level" d={`M${left} ${y(percent)}H${width - right}`} />
              <text x={left - 4} y={y(percent) + 3.5} text-anchor="end">
                {percentText(percent)}
              </text>
            </g>
          ))}
          {starts.map(
            (start, i) =>
              i % every === 0 && (
                <g key={start}>
                  <path class="level" d={`M${x(start - 1)} ${y(100)}V${y(0) + 4}`} />
                  <text x={(x(start - 1) + x((starts[i + 1] ?? last + 1) - 1)) / 2} y={height - 4} text-anchor="middle">
                    {chances[start]?.deal}
                  </text>
                </g>
              ),
          )}
          {shown !== undefined && <path class="cursor" d={`M${x(shown)} ${y(100)}V${y(0)}`} />}
          <path class="run" d={`M${line}`} />
          {turning.map((index, i) => (
            <g key={index} class="turning" transform={`translate(${x(index)} ${y(chances[index]?.percent ?? 0)})`}>
              <circle r="7.5" />
              <text y="3.5" text-anchor="middle">
                {letterOf(i)}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <p class="soft small" aria-hidden="true">
        {shown === undefined ? t("review.graphHow") : chanceText(moment)}
      </p>
    </div>
  );
}
