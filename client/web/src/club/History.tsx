import { useState } from "preact/hooks";
import { PlaceRow } from "../home/PlaceRow";
import { figure } from "../play/seats";
import type { ClubMatch, Occasion, Seat, Side } from "../protocol";
import { listOf, t } from "../text";
import { Choices } from "../ui/fields";
import { Paged } from "./Paged";
import { versionOf } from "./Standings";
import { dayOf, type InClub } from "./visit";

const shownAtFirst = 5;

/** The club's past: its matches, and its duplicates, events and seasons. */
export function History(visit: InClub) {
  const { club, api } = visit;
  const [showsMatches, showMatches] = useState(true);
  if (club.matches === 0 && club.occasions.length === 0) return null;
  const paging = { version: versionOf(visit), first: shownAtFirst, empty: t("past.empty") };
  return (
    <section class="club-history panel stack tight" aria-labelledby="club-history">
      <div class="row spread">
        <h2 id="club-history">{t("club.history")}</h2>
        {club.occasions.length > 0 && (
          <Choices
            hideLabel
            label={t("club.history")}
            value={showsMatches}
            options={[
              [true, t("stats.matches")],
              [false, t("club.occasions")],
            ]}
            onChange={showMatches}
          />
        )}
      </div>
      {showsMatches ? (
        <Paged key="matches" {...paging} fetch={api.matches} rowsOf={(page) => page.matches}>
          {(matches) => (
            <ul class="ruled">
              {matches.map((match) => (
                <MatchRow key={match.code} {...visit} match={match} />
              ))}
            </ul>
          )}
        </Paged>
      ) : (
        <Paged key="occasions" {...paging} fetch={api.occasions} rowsOf={(page) => page.occasions}>
          {(occasions) => (
            <ul class="ruled">
              {occasions.map((occasion) => (
                <OccasionRow key={occasion.code} {...visit} occasion={occasion} />
              ))}
            </ul>
          )}
        </Paged>
      )}
    </section>
  );
}

function MatchRow({ match, nameOf }: InClub & { match: ClubMatch }) {
  const score = (side: Side) => match.score[side] ?? 0;
  const won = (side: Side) => side === match.winner;
  const sides = (Object.keys(match.score) as Side[]).sort((a, b) => +won(b) - +won(a) || score(b) - score(a));
  function names(side: Side): string {
    const people = ([...side] as Seat[]).flatMap((seat) => match.players[seat] ?? []);
    const bots = side.length - people.length;
    const named = people.map((player) => `\u2068${nameOf(player)}\u2069`);
    return listOf(bots > 0 ? [...named, t("past.bots", { count: bots })] : named);
  }
  const facts = [dayOf(match.ended), !match.winner && t("past.drawn"), match.deals === 0 && t("past.noDeal")];
  return (
    <li>
      <div class="grow">
        {sides.map((side) => (
          <p key={side} class={won(side) ? "club-side won" : "club-side"}>
            <span>
              {names(side)}
              {won(side) && <span class="visually-hidden">, {t("past.won")}</span>}
            </span>
            {figure(score(side))}
          </p>
        ))}
        <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {match.deals > 0 && (
        <a class="button small" href={`t/${match.code}/replay`}>
          {t("past.replay")}
        </a>
      )}
    </li>
  );
}

export function OccasionRow({ occasion, nameOf }: InClub & { occasion: Occasion }) {
  const { kind, code, name, at, winners } = occasion;
  const titles = { duplicate: t("club.aDuplicate"), event: name, season: t("club.seasonEnded", { number: code }) };
  const pages = { duplicate: `d/${code}`, event: `e/${code}`, season: undefined };
  const wonBy = winners.length > 0 && t("club.wonBy", { names: listOf(winners.map(nameOf)) });
  const facts = [kind === "event" && t("event.one"), dayOf(at), wonBy].filter(Boolean).join(" · ");
  return (
    <PlaceRow icon={kind === "duplicate" ? "copy" : "trophy"} name={titles[kind]} facts={facts} href={pages[kind]} />
  );
}
