import { useEffect, useRef, useState } from "preact/hooks";
import type { Chance, Review, Seat } from "../protocol";
import { Refused } from "../refusal";
import { tableApi } from "../table/requests";
import { askPatiently } from "./patience";

/** One seat's review of a match, as far as it has come. */
export interface MatchReview {
  /** Each deal's, in order, with gaps for those that are still to come. */
  deals: (Review | undefined)[];
  done: boolean;
  chances?: Chance[];
  chancesFailed: boolean;
  /** The server has no time, or is out of reach, and will be asked again. */
  busy: boolean;
  /** Why no more will come, short of a retry. */
  refusal?: unknown;
  retry(): void;
}

/** A finished deal never changes, so its review is kept while the page lives. The oldest go first. */
const kept = new Map<string, Review>();
const mostKept = 200;

function keep(key: string, review: Review) {
  kept.set(key, review);
  for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
}

async function fetchReview(code: string, deal: number, seat: Seat): Promise<Review> {
  const review = await tableApi.review(code, deal, seat);
  // During an upgrade, a server of the release before may answer. The next try may reach another.
  if (!review.decisions) throw new Refused({ code: "unavailable" });
  return review;
}

type Arrived = Partial<Omit<MatchReview, "done" | "retry">> & { subject: string };

/** Fetches a seat's reviews one at a time, the deal in sight first. With no seat it fetches nothing. */
export function useMatchReview(code: string, seat: Seat | undefined, count: number, inSight: number): MatchReview {
  const subject = `${code}/${seat}`;
  const fromKept = () => Array.from({ length: count }, (_, i) => kept.get(`${subject}/${i + 1}`));
  const [arrived, setArrived] = useState<Arrived>({ subject });
  const [attempt, setAttempt] = useState(0);
  const first = useRef(inSight);
  first.current = inSight;

  useEffect(() => {
    if (!seat) return;
    const stop = new AbortController();
    const tell = (news: Partial<Arrived>) => stop.signal.aborted || setArrived((before) => ({ ...before, ...news }));
    const deals = fromKept();
    async function fetchDeals(seat: Seat) {
      while (deals.includes(undefined) && !stop.signal.aborted) {
        const index = deals[first.current - 1] ? deals.indexOf(undefined) : first.current - 1;
        const ask = () => fetchReview(code, index + 1, seat);
        const review = await askPatiently(ask, stop.signal, () => tell({ busy: true }));
        keep(`${subject}/${index + 1}`, review);
        deals[index] = review;
        tell({ deals: [...deals], busy: false });
      }
    }
    setArrived({ subject, deals: [...deals] });
    askPatiently(() => tableApi.chances(code, seat), stop.signal).then(
      ({ moments }) => tell({ chances: moments.filter(({ deal }) => deal <= count) }),
      () => tell({ chancesFailed: true }),
    );
    fetchDeals(seat).catch((refusal) => tell({ refusal, busy: false }));
    return () => stop.abort();
  }, [subject, count, attempt]);

  const current = arrived.subject === subject ? arrived : { subject };
  const { deals = fromKept(), chances, chancesFailed = false, busy = false, refusal } = current as Arrived;
  const retry = () => setAttempt((before) => before + 1);
  return { deals, done: deals.every(Boolean), chances, chancesFailed, busy, refusal, retry };
}
