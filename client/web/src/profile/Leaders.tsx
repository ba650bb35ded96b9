import "./profile.css";
import { api } from "../api";
import { me } from "../identity/me";
import { OwnName } from "../identity/OwnName";
import { nameAmong } from "../players/names";
import type { Leader } from "../protocol";
import { Page } from "../shell/Page";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";

export function Leaders() {
  const { value, error, retry } = useFetched(api.leaderboard, me.value?.player.name);
  return (
    <Page title={t("nav.leaders")} narrow>
      <div class="stack tight">
        <h1>{t("nav.leaders")}</h1>
        <p class="soft">{t("leaders.text")}</p>
      </div>
      <div class="panel">
        {!value && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
        {value && value.leaders.length > 0 && <Ranking leaders={value.leaders} />}
        {value?.leaders.length === 0 && (
          <div class="empty-list stack">
            <p>{t("leaders.empty")}</p>
            <p>
              <a class="button primary" href="./">
                {t("leaders.play")}
              </a>
            </p>
          </div>
        )}
      </div>
    </Page>
  );
}

function Ranking({ leaders }: { leaders: Leader[] }) {
  return (
    <table class="leaders">
      <thead>
        <tr>
          <th scope="col">{t("leaders.place")}</th>
          <th scope="col">{t("leaders.player")}</th>
          <th scope="col">{t("stats.matches")}</th>
          <th scope="col">{t("leaders.rating")}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader, place) => {
          const own = leader.id === me.value?.player.id;
          return (
            <tr key={leader.id} class={own ? "own" : ""}>
              <td>{place + 1}</td>
              <th scope="row">
                <bdi>{nameAmong(leader, leaders)}</bdi> {own && <span class="soft small">· {t("players.you")}</span>}
                {own && <OwnName onlyUnnamed />}
              </th>
              <td>{leader.ratedMatches}</td>
              <td>{leader.rating}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
