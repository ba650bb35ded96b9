import { signed } from "../play/seats";
import { Name } from "../players/Name";
import type { Duplicate } from "../protocol";
import { botLevels } from "../rules/names";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Waiting } from "../ui/Waiting";
import type { Entrant } from "./words";

interface Props {
  duplicate: Duplicate;
  entrants: Entrant[];
  onMore?(): Promise<void>;
}

/** Everyone's final lead, with the three bots among them. */
export function Results({ duplicate: { you, marks, players }, entrants, onMore }: Props) {
  return (
    <section class="duplicate-results panel stack" aria-labelledby="results">
      <div class="row spread">
        <h2 id="results">{t(you ? "duplicate.results" : "duplicate.toBeat")}</h2>
        {players > 0 && <span class="soft small">{t("duplicate.players", { count: players })}</span>}
      </div>
      {entrants.length > 0 && (
        <table class="duplicate-table">
          <thead>
            <tr>
              <th scope="col">{t("result.player")}</th>
              <th scope="col">{t("duplicate.lead")}</th>
            </tr>
          </thead>
          <tbody>
            {entrants.map(({ id, name, bot, late, place, points }) => (
              <tr key={id} class={id === you?.player.id ? "own" : ""}>
                <th scope="row">
                  <div>
                    <span class="duplicate-place soft">{late ? "–" : place}</span>
                    {bot && <Icon name="bot" />}
                    <Name text={name} />
                    {late && <small class="soft">{t("duplicate.late")}</small>}
                  </div>
                </th>
                <td>{signed(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {marks.length < botLevels.length && <Waiting text={t("duplicate.botsPlaying")} />}
      {onMore && (
        <button type="button" class="button quiet" onClick={onMore}>
          {t("past.more")}
        </button>
      )}
    </section>
  );
}
