import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { RatingChange, Seat, View } from "../protocol";
import { t } from "../text";
import { fromBottom, signed } from "./seats";

/** Each player's new rating, and their wins in this evening's rematches, the most first. */
export function Standings({ view }: { view: View }) {
  const evening = view.evening > 1;
  const rated = Object.values(view.ratingChanges).some(Boolean);
  if (!evening && !rated) return null;
  const wins = (seat: Seat) => view.seats[seat]?.wins ?? 0;
  const listed = evening
    ? fromBottom(view.you).sort((a, b) => wins(b) - wins(a))
    : fromBottom(view.you).filter((seat) => view.ratingChanges[seat]);
  return (
    <table class="sheet standings">
      <thead>
        <tr>
          <th scope="col">{evening ? t("result.evening", { count: view.evening }) : t("result.player")}</th>
          {evening && <th scope="col">{t("result.wins")}</th>}
          {rated && <th scope="col">{t("result.rating")}</th>}
        </tr>
      </thead>
      <tbody>
        {listed.map((seat) => (
          <tr key={seat} class={seat === view.you ? "own" : ""}>
            <th scope="row">
              <Name text={nameAt(view, seat)} />
            </th>
            {evening && <td>{wins(seat)}</td>}
            {rated && <Rating change={view.ratingChanges[seat]} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rating({ change }: { change: RatingChange | null }) {
  if (!change) return <td>—</td>;
  const gain = change.after - change.before;
  return (
    <td>
      {change.after} <span class={gain < 0 ? "loss" : "gain"}>{signed(gain)}</span>
    </td>
  );
}
