import { useState } from "preact/hooks";
import { request } from "../api";
import { me } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import type { ClubList, ClubListing } from "../protocol";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";

const FoundDialog = lazy(async () => (await import("./FoundDialog")).FoundDialog, { quiet: true });

const refreshMs = 10_000;

/** The player's clubs, for the home page. */
export function OwnClubs() {
  const [any, setAny] = useState(false);
  async function fetchClubs() {
    const { clubs } = me.peek() ? await request<ClubList>("GET", "me/clubs") : { clubs: [] };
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

/** The home page's quiet way to a new club. */
export function FoundLine() {
  const [open, setOpen] = useState(false);
  return (
    <div class="home-restore">
      <button type="button" class="button quiet" onClick={() => ensureName().then(setOpen, toastRefusal)}>
        {t("clubs.found")}
      </button>
      {open && <FoundDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
