import { signed } from "../play/seats";
import type { DealResult, PointsCount } from "../protocol";
import { t } from "../text";

interface Props {
  yours: DealResult[];
  /** Par's deals, and those of whoever else is being compared. */
  par?: DealResult[];
  rival?: { name: string; deals: DealResult[] };
  spread: PointsCount[][];
}

/** The axis reaches at least this far each way, so that small differences look small. */
const leastReach = 50;

/** Each deal as a line, with a mark where each result fell. The list below it has the same figures as text. */
export function Picture({ yours, par, rival, spread }: Props) {
  const all = [...yours, ...(par ?? []), ...(rival?.deals ?? []), ...spread.flat()].map(({ points }) => points);
  const [low, high] = [Math.min(-leastReach, ...all), Math.max(leastReach, ...all)];
  const x = (points: number) => `${(100 * (points - low)) / (high - low)}%`;
  const mostAlike = Math.max(4, ...spread.flat().map(({ count }) => count));
  const mark = (kind: Kind, deal?: DealResult) =>
    deal && (
      <svg x={x(deal.points)} y="50%" aria-hidden="true">
        <Shape kind={kind} />
      </svg>
    );
  return (
    <figure class="duplicate-picture">
      <div role="img" aria-label={t("compare.picture")}>
        {[...yours.entries()].map(([i, deal]) => (
          <div key={i}>
            <span class="soft small">{t("sheet.deal", { deal: i + 1 })}</span>
            <svg aria-hidden="true">
              <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
              <line class="zero" x1={x(0)} x2={x(0)} y1="0" y2="100%" />
              {spread[i]?.map(({ points, count }) => (
                <circle key={points} class="others" cx={x(points)} cy="50%" r={3 + 10 * Math.sqrt(count / mostAlike)} />
              ))}
              <Gap x={x} from={(rival?.deals ?? par)?.[i]} to={deal} />
              {mark("par", par?.[i])}
              {mark("rival", rival?.deals[i])}
              {mark("you", deal)}
            </svg>
            <b>{signed(deal.points)}</b>
          </div>
        ))}
        <div class="axis">
          <span />
          <svg aria-hidden="true">
            {[low, 0, high].map((points) => (
              <text key={points} x={x(points)} y="70%" text-anchor="middle">
                {signed(points)}
              </text>
            ))}
          </svg>
        </div>
      </div>
      <figcaption class="row small">
        <Key kind="you" label={t("play.you")} />
        {rival && <Key kind="rival" label={rival.name} />}
        {par && <Key kind="par" label={t("compare.par")} />}
        <Key kind="others" label={t("compare.everyone")} />
      </figcaption>
    </figure>
  );
}

function Gap({ x, from, to }: { x(points: number): string; from?: DealResult; to: DealResult }) {
  if (!from) return null;
  const kind = to.points < from.points ? "gap behind" : "gap";
  return <line class={kind} x1={x(from.points)} x2={x(to.points)} y1="50%" y2="50%" />;
}

type Kind = "you" | "par" | "rival" | "others";

/** Each is seen when another lies on it: par is the widest, and you are the smallest. */
function Shape({ kind }: { kind: Kind }) {
  if (kind === "par") return <path class="par" d="m0-11 11 11-11 11-11-11z" />;
  if (kind === "rival") return <path class="rival" d="m-7.5-7.5h15v15h-15z" />;
  return <circle class={kind} r={kind === "you" ? 6 : 9} />;
}

function Key({ kind, label }: { kind: Kind; label: string }) {
  return (
    <span>
      <svg viewBox="-13 -13 26 26" aria-hidden="true">
        <Shape kind={kind} />
      </svg>
      <bdi>{label}</bdi>
    </span>
  );
}
