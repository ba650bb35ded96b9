import { deviceFigures, serverFigures } from "../coach/figures";
import type { MatchFigures } from "../protocol";
import { figureOf } from "../replay/mistakes";
import { locale, refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";

const [width, height, left, right, top, bottom] = [280, 84, 26, 8, 8, 8];

/** The headline figure is that of the last few matches, and is compared with as many before them. */
const recent = 5;
const mostDrawn = 50;

/** The two figures of the player's reviewed matches: those on this device, or those on the server. */
export function Trend({ ofDevice }: { ofDevice: boolean }) {
  const fetchHistory = async () => (ofDevice ? deviceFigures() : serverFigures());
  const { value: matches, error, retry } = useFetched(fetchHistory, null);
  const drawn = (matches ?? []).slice(-mostDrawn);
  const Heading = ofDevice ? "h3" : "h2";
  const day = new Intl.DateTimeFormat(locale(), { dateStyle: "medium" });
  return (
    <div class="trend panel stack tight">
      <Heading>{t("trend.title")}</Heading>
      {!matches && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {matches && drawn.length === 0 && <p class="soft">{t("trend.empty")}</p>}
      {drawn.length > 0 && (
        <>
          <div class="trend-lines">
            <Line label={t("review.biddingFigure")} matches={drawn} part="bidding" />
            <Line label={t("review.playFigure")} matches={drawn} part="play" />
          </div>
          <p class="soft small">{t("trend.about", { count: Math.min(recent, drawn.length) })}</p>
          <details>
            <summary>{t("trend.each")}</summary>
            <table>
              <thead>
                <tr>
                  <th scope="col">{t("trend.match")}</th>
                  <th scope="col">{t("review.biddingFigure")}</th>
                  <th scope="col">{t("review.playFigure")}</th>
                </tr>
              </thead>
              <tbody>
                {[...drawn].reverse().map(({ code, ended, bidding, play }) => (
                  <tr key={code}>
                    <th scope="row">
                      <a href={`t/${code}/replay?review=you`}>{day.format(ended)}</a>
                    </th>
                    <td>{figureOf([bidding]) ?? "–"}</td>
                    <td>{figureOf([play]) ?? "–"}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </>
      )}
    </div>
  );
}

function Line({ label, matches, part }: { label: string; matches: MatchFigures[]; part: "bidding" | "play" }) {
  const marks = matches.map((match) => match[part]);
  const figures = marks.flatMap((one) => figureOf([one]) ?? []);
  const [now, before] = [figureOf(marks.slice(-recent)), figureOf(marks.slice(-2 * recent, -recent))];
  const low = Math.max(0, Math.ceil(Math.min(100, ...figures) / 20) * 20 - 20);
  const x = (index: number) => left + ((index + 0.5) / figures.length) * (width - left - right);
  const y = (figure: number) => top + ((100 - figure) / (100 - low)) * (height - top - bottom);
  const points = figures.map((figure, index) => `${x(index)} ${y(figure)}`);
  return (
    <div>
      <p>
        <span class="trend-label">{label}</span> <span class="trend-figure">{now ?? "–"}</span>{" "}
        {before !== undefined && <span class="soft small">{t("trend.before", { figure: before })}</span>}
      </p>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`${label}: ${figures.join(", ") || "–"}`}>
        {[low, 100].map((figure) => (
          <g key={figure}>
            <path class="level" d={`M${left} ${y(figure)}H${width - right}`} />
            <text x={left - 5} y={y(figure) + 3.5} text-anchor="end">
              {figure}
            </text>
          </g>
        ))}
        {points.length > 1 && <path class="run" d={`M${points.join("L")}`} />}
        <path class="dots" d={points.map((point) => `M${point}h0`).join("")} />
      </svg>
    </div>
  );
}
