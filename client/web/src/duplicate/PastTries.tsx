import "./duplicate.css";
import { useState } from "preact/hooks";
import { signed } from "../play/seats";
import type { DuplicateHistory, PastTry } from "../protocol";
import { locale, refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { toastRefusal } from "../ui/toast";
import { Failed, Waiting } from "../ui/Waiting";
import { requests } from "./requests";
import { againstPar, titleOf } from "./words";

const shownAtFirst = 3;

/** The player's streak, and their results against par over time. */
export function PastTries() {
  const { value: first, error, retry } = useFetched(() => requests.duplicateHistory(), null);
  return (
    <section class="panel stack tight" aria-labelledby="past-tries">
      <div class="row spread">
        <h2 id="past-tries">{t("tries.title")}</h2>
        <a class="button quiet small" href="d/daily">
          {t("daily.today")}
        </a>
      </div>
      {!first && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {first?.tries.length === 0 && <p class="empty-list">{t("tries.empty")}</p>}
      {first && first.tries.length > 0 && <History first={first} />}
    </section>
  );
}

function History({ first }: { first: DuplicateHistory }) {
  const [later, setLater] = useState<DuplicateHistory[]>([]);
  const [all, showAll] = useState(first.tries.length <= shownAtFirst);
  const pages = [first, ...later];
  const tries = pages.flatMap((page) => page.tries);
  const next = pages.at(-1)?.next;
  async function more() {
    if (all) await requests.duplicateHistory(next).then((page) => setLater([...later, page]), toastRefusal);
    showAll(true);
  }
  return (
    <>
      {first.bestStreak > 0 && (
        <p>
          <b>{t("tries.streak", { count: first.streak })}</b>
          <span class="soft"> · {t("stats.best", { best: first.bestStreak })}</span>
        </p>
      )}
      <AgainstPar tries={first.tries} />
      <ul class="ruled">
        {tries.slice(0, all ? undefined : shownAtFirst).map((one) => (
          <Row key={one.code} past={one} />
        ))}
      </ul>
      {(!all || next) && (
        <button type="button" class="button quiet" onClick={more}>
          {t("past.more")}
        </button>
      )}
    </>
  );
}

const [width, reach, leastBars, leastScale] = [300, 30, 14, 100];

/** A bar for each try, oldest first: up if it beat par. The list below it has the same figures as text. */
function AgainstPar({ tries }: { tries: PastTry[] }) {
  const gaps = tries.flatMap(({ code, points, par }) => (par === null ? [] : [{ code, gap: points - par }])).reverse();
  if (gaps.length === 0) return null;
  const scale = reach / Math.max(leastScale, ...gaps.map(({ gap }) => Math.abs(gap)));
  const step = width / Math.max(leastBars, gaps.length);
  const average = Math.round(gaps.reduce((sum, { gap }) => sum + gap, 0) / gaps.length);
  return (
    <figure class="duplicate-trend">
      <svg viewBox={`0 ${-reach} ${width} ${2 * reach}`} role="img" aria-label={t("tries.picture")}>
        <path class="zero" d={`M0 0H${width}`} />
        {gaps.map(({ code, gap }, i) => (
          <path
            key={code}
            class={gap < 0 ? "gap behind" : "gap"}
            stroke-width={0.7 * step}
            d={`M${(i + 0.5) * step} 0v${-gap * scale || -1}`}
          />
        ))}
      </svg>
      <figcaption class="soft small">{t("tries.average", { result: againstPar(average, 0) })}</figcaption>
    </figure>
  );
}

function Row({ past }: { past: PastTry }) {
  const when = !past.day && new Intl.DateTimeFormat(locale(), { dateStyle: "medium" }).format(past.ended);
  const facts = [past.par !== null && againstPar(past.points, past.par), when, past.late && t("duplicate.late")];
  return (
    <li>
      <div class="grow">
        <a href={`d/${past.code}`}>{titleOf(past)}</a>
        <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <b>{signed(past.points)}</b>
    </li>
  );
}
