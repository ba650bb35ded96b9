import { useState } from "preact/hooks";
import { request } from "../api";
import { me } from "../identity/me";
import type { ClubListing, ClubList as Clubs } from "../protocol";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";

const refreshMs = 10_000;

/** The player's clubs, for the home page. */
export function ClubList() {
  const [any, setAny] = useState(false);
  async function fetchClubs() {
    const { clubs } = me.peek() ? await request<Clubs>("GET", "me/clubs") : { clubs: [] };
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
          <li key={club.id}>
            <span class="roundel">
              <Icon name="people" />
            </span>
            <div class="grow">
              <p id={club.id}>
                <bdi>{club.name}</bdi>
              </p>
              <p class="soft small">{factsOf(club)}</p>
            </div>
            <a
              class={club.tables > 0 ? "button primary small" : "button small"}
              href={`c/${club.code}`}
              aria-describedby={club.id}
            >
              {t("club.open")}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
