import { useState } from "preact/hooks";
import { api } from "../api";
import { figure, seats, signed } from "../play/seats";
import { nameAmong } from "../players/names";
import type { History, PastMatch, Seat, Side } from "../protocol";
import { presetName } from "../rules/names";
import { listOf, locale, refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { toastRefusal } from "../ui/toast";
import { Failed, Waiting } from "../ui/Waiting";

export function PastMatches() {
  const { value: first, error, retry } = useFetched(() => api.history(), null);
  const [later, setLater] = useState<History[]>([]);
  const pages = first ? [first, ...later] : [];
  const next = pages.at(-1)?.next;
  const more = () => api.history(next).then((page) => setLater([...later, page]), toastRefusal);
  return (
    <section class="panel" aria-labelledby="past-matches">
      <h2 id="past-matches">{t("past.title")}</h2>
      {!first && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {first?.matches.length === 0 && <p class="empty-list">{t("past.empty")}</p>}
      <ul class="ruled">
        {pages.flatMap(({ matches }) => matches.map((one) => <PastMatchRow key={one.code} match={one} />))}
      </ul>
      {next && (
        <button type="button" class="button quiet" onClick={more}>
          {t("past.more")}
        </button>
      )}
    </section>
  );
}

/** Says who was the player's partner, and whom they played against. */
function companyOf(match: PastMatch): string {
  const ownSide = Object.keys(match.score).find((side) => side.includes(match.seat)) ?? match.seat;
  function names(of: Seat[]): string {
    const people = of.flatMap((seat) => match.players[seat] ?? []);
    const bots = of.length - people.length;
    const named = people.map((player) => nameAmong(player, Object.values(match.players)));
    return listOf(bots > 0 ? [...named, t("past.bots", { count: bots })] : named);
  }
  const partners = seats.filter((seat) => seat !== match.seat && ownSide.includes(seat));
  const against = t("past.against", { names: names(seats.filter((seat) => !ownSide.includes(seat))) });
  return partners.length > 0 ? `${t("past.partner", { name: names(partners) })} · ${against}` : against;
}

export function PastMatchRow({ match }: { match: PastMatch }) {
  const own = (side: string) => side.includes(match.seat);
  const outcome = match.winner === null ? "drawn" : own(match.winner) ? "won" : "lost";
  const sides = (Object.keys(match.score) as Side[]).sort((a, b) => +own(b) - +own(a));
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: "medium" }).format(match.ended);
  const gain = match.rating && match.rating.after - match.rating.before;
  const rating = gain !== null && t("past.rating", { change: signed(gain) });
  const facts = [presetName(match.preset), when, rating, match.deals === 0 && t("past.noDeal")];
  return (
    <li>
      <div class="grow">
        <p>
          <b class={`profile-${outcome}`}>{t(`past.${outcome}`)}</b>{" "}
          {sides.map((side) => figure(match.score[side] ?? 0)).join("\u00a0:\u00a0")}
          {match.ending === "conceded" && <span class="soft"> · {t("past.conceded")}</span>}
        </p>
        <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
        <p class="soft small">{companyOf(match)}</p>
      </div>
      {match.deals !== 0 && (
        <div class="past-ways">
          <a class="button small" href={`t/${match.code}/replay?review=${match.seat}`}>
            {t("replay.review")}
          </a>
          <a class="button small quiet" href={`t/${match.code}/replay`}>
            {t("past.replay")}
          </a>
        </div>
      )}
    </li>
  );
}
