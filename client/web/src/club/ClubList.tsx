import { useState } from "preact/hooks";
import { request } from "../api";
import { PlaceRow } from "../home/PlaceRow";
import { me } from "../identity/me";
import type { ClubListing, ClubList as Clubs } from "../protocol";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { noteMembership } from "./address";

const refreshMs = 10_000;

/** The player's clubs, for the home page. */
export function ClubList() {
  const [any, setAny] = useState(false);
  async function fetchClubs() {
    const { clubs } = me.peek() ? await request<Clubs>("GET", "me/clubs") : { clubs: [] };
    noteMembership(clubs.map(({ id }) => id));
    setAny(clubs.length > 0);
    return clubs;
  }
  const { value: clubs } = useFetched(fetchClubs, `${me.value?.player.id} ${any}`, any ? refreshMs : undefined);
  if (!clubs?.length) return null;
  const factsOf = (club: ClubListing) =>
    club.closed
      ? t("clubs.closed")
      : [t("club.members", { count: club.members }), club.tables > 0 && t("clubs.tables", { count: club.tables })]
          .filter(Boolean)
          .join(" · ");
  return (
    <section class="home-list panel" aria-labelledby="own-clubs">
      <h2 id="own-clubs">{t("clubs.own")}</h2>
      <ul class="ruled">
        {clubs.map((club) => (
          <PlaceRow
            key={club.id}
            icon="people"
            name={club.name}
            facts={factsOf(club)}
            href={`c/${club.code}`}
            lively={club.tables > 0}
          />
        ))}
      </ul>
    </section>
  );
}
