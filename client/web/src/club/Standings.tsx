import { useState } from "preact/hooks";
import { signed } from "../play/seats";
import type { ClubStanding, Player, Rival } from "../protocol";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import type { Ranked, Span } from "./api";
import { Paged } from "./Paged";
import { dayOf, type InClub, isMe } from "./visit";

/** Changes whenever a result, a name or the season does. */
export const versionOf = ({ club }: InClub) =>
  JSON.stringify([club.matches, club.season.number, club.standings, club.occasions]);

export function Standings(visit: InClub) {
  const { club, api } = visit;
  const [by, setBy] = useState<Ranked>("player");
  const [span, setSpan] = useState<Span>("season");
  const [chosen, choose] = useState<Player | null>(null);
  // Until a second season begins, the first is all time.
  const hasSeasons = club.season.number > 1;
  return (
    <section class="club-standings panel stack" aria-labelledby="club-standings">
      <h2 id="club-standings">{t("club.standings")}</h2>
      {club.matches > 0 && (
        <div class="row spread">
          <Choices<Ranked>
            hideLabel
            label={t("club.by")}
            value={by}
            options={[
              ["player", t("club.players")],
              ["partnership", t("club.partnerships")],
            ]}
            onChange={setBy}
          />
          {hasSeasons && (
            <Choices<Span>
              hideLabel
              label={t("club.span")}
              value={span}
              options={[
                ["season", t("club.season", { number: club.season.number })],
                ["all", t("club.allTime")],
              ]}
              onChange={setSpan}
            />
          )}
        </div>
      )}
      <Paged
        key={`${by} ${span}`}
        fetch={(after) => api.standings(by, span, after)}
        rowsOf={(page) => page.standings}
        version={versionOf(visit)}
        first={10}
        empty={t(by === "player" ? "club.noStandings" : "club.noPartnerships")}
      >
        {(rows) => (
          <>
            <Ranking {...visit} rows={rows} by={by} onChoose={choose} />
            <p class="soft small">
              {hasSeasons && span === "season" && `${t("club.since", { date: dayOf(club.season.began ?? 0) })} `}
              {t("club.order")}
            </p>
          </>
        )}
      </Paged>
      {chosen && <HeadToHead {...visit} player={chosen} span={span} onClose={() => choose(null)} />}
    </section>
  );
}

function Ranking(props: InClub & { rows: ClubStanding[]; by: Ranked; onChoose(player: Player): void }) {
  const name = (player: Player) => (
    <button type="button" class="club-name" aria-haspopup="dialog" onClick={() => props.onChoose(player)}>
      <bdi>{props.nameOf(player)}</bdi>
    </button>
  );
  return (
    <table class="leaders">
      <thead>
        <tr>
          <th scope="col">{t("leaders.place")}</th>
          <th scope="col">{t(props.by === "player" ? "leaders.player" : "club.partnership")}</th>
          <th scope="col">{t("club.lead")}</th>
          <th scope="col">{t("club.won")}</th>
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ player, partner, place, matches, wins, points }) => (
          <tr key={player.id + partner?.id} class={isMe(player.id) || (partner && isMe(partner.id)) ? "own" : ""}>
            <td>{place}</td>
            <th scope="row">
              {name(player)}
              {partner && <span class="soft"> + </span>}
              {partner && name(partner)}
            </th>
            <td>{signed(points)}</td>
            <td>{t("club.of", { wins, matches })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function HeadToHead({ player, span, onClose, ...visit }: InClub & { player: Player; span: Span; onClose(): void }) {
  const { api, nameOf } = visit;
  const row = (rival: Rival) => (
    <tr key={rival.player.id}>
      <th scope="row">
        <bdi>{nameOf(rival.player)}</bdi>
      </th>
      <td>{rival.against > 0 ? `${rival.wins} : ${rival.losses}` : "–"}</td>
      <td>{rival.together > 0 ? t("club.of", { wins: rival.winsTogether, matches: rival.together }) : "–"}</td>
    </tr>
  );
  return (
    <Dialog title={t("club.headToHead", { name: nameOf(player) })} onClose={onClose}>
      <Paged
        fetch={(after) => api.rivals(player.id, span, after)}
        rowsOf={(page) => page.rivals}
        version={versionOf(visit)}
        first={30}
        empty={t("club.noRivals")}
      >
        {(rivals) => (
          <>
            <table class="leaders club-rivals">
              <thead>
                <tr>
                  <th scope="col">{t("leaders.player")}</th>
                  <th scope="col">{t("club.against")}</th>
                  <th scope="col">{t("club.together")}</th>
                </tr>
              </thead>
              <tbody>{rivals.map(row)}</tbody>
            </table>
            <p class="soft small">{t("club.rivalsText")}</p>
          </>
        )}
      </Paged>
    </Dialog>
  );
}
