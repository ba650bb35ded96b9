import "./duplicate.css";
import { useRef, useState } from "preact/hooks";
import { me } from "../identity/me";
import type { Duplicate } from "../protocol";
import { isRefusal } from "../refusal";
import { useBooks } from "../rules/books";
import { botLevels } from "../rules/names";
import { Message, Page } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { toastRefusal } from "../ui/toast";
import { About } from "./About";
import { Comparison } from "./Comparison";
import { Heading } from "./Heading";
import { Results } from "./Results";
import { requests } from "./requests";
import { type Entrant, entrantsOf, titleOf } from "./words";

const refreshMs = 15_000;
const whileBotsPlayMs = 1_500;

/** A duplicate: the way in before you have played it, and the comparison afterwards. The name may be "daily" or a day. */
export function DuplicatePage({ name }: { name: string }) {
  // Past midnight, the way to today's deals leads to the address that the page has already.
  const [visit, setVisit] = useState(0);
  return <Visit key={visit} name={name} onToday={() => setVisit(visit + 1)} />;
}

function Visit({ name, onToday }: { name: string; onToday(): void }) {
  // Once it is known the code is asked for, so that the page stays with its deals past midnight.
  const latest = useRef<Duplicate | undefined>(undefined);
  const allMarked = latest.current?.marks.length === botLevels.length;
  const { value, error, retry } = useFetched(
    () => requests.duplicate(latest.current?.code ?? name),
    me.value?.player.id,
    allMarked ? refreshMs : whileBotsPlayMs,
  );
  latest.current = value;
  useBooks(value?.rules);
  if (value) return <Loaded duplicate={value} onToday={onToday} />;
  if (isRefusal(error, "not_found")) {
    return <Message icon="help" title={t("duplicate.goneTitle")} text={t("duplicate.gone")} />;
  }
  return <Pending title={t(name === "daily" ? "daily.title" : "duplicate.title")} error={error} retry={retry} />;
}

/** A friend's cards are compared with the friend, and any others with par. */
function firstRival({ fromMatch }: Duplicate, others: Entrant[]): Entrant | undefined {
  const person = fromMatch ? others.find(({ bot }) => !bot) : undefined;
  return person ?? others.find(({ id }) => id === "strong") ?? others[0];
}

function Loaded({ duplicate, onToday }: { duplicate: Duplicate; onToday(): void }) {
  const { code, you, marks } = duplicate;
  const [later, setLater] = useState<Duplicate[]>([]);
  const [chosen, choose] = useState("");
  const pages = [duplicate, ...later];
  const next = pages.at(-1)?.next;
  const entrants = entrantsOf(marks, [...pages.flatMap(({ results }) => results), ...(you ? [you] : [])]);
  const others = entrants.filter(({ id }) => id !== you?.player.id);
  const rival = others.find(({ id }) => id === chosen) ?? firstRival(duplicate, others);
  const more = () => requests.duplicate(code, next).then((page) => setLater([...later, page]), toastRefusal);
  return (
    <Page title={titleOf(duplicate)} narrow>
      <Heading duplicate={duplicate} />
      {you && <Comparison duplicate={duplicate} you={you} others={others} rival={rival} onChoose={choose} />}
      <Results duplicate={duplicate} entrants={entrants} onMore={next ? more : undefined} />
      <About duplicate={duplicate} onToday={onToday} />
    </Page>
  );
}
