import "../home/home.css";
import "../profile/profile.css";
import "./club.css";
import { useEffect, useState } from "preact/hooks";
import { OwnSeatCalls } from "../event/SeatCalls";
import { RestoreButton } from "../identity/dialogs";
import { greet, me } from "../identity/me";
import type { Club } from "../protocol";
import { isRefusal } from "../refusal";
import { navigate } from "../router";
import { Message, Page } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { load } from "../storage";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { noteMembership } from "./address";
import { clubApi } from "./api";
import { Chat } from "./Chat";
import { Closed, Door } from "./Door";
import { Heading, InviteDialog } from "./Heading";
import { History } from "./History";
import { ClubRules, Manage } from "./Manage";
import { Applicants, Members } from "./Members";
import { Standings } from "./Standings";
import { Tables } from "./Tables";
import { apiOf, type InClub, isMember, useNames } from "./visit";

const refreshMs = 3_000;

function presenceAt(club: Club) {
  if (club.keptUntil) return undefined;
  if (isMember(club)) return apiOf(club).visit();
  return club.you === "visitor" ? apiOf(club).here() : undefined;
}

async function fetchClub(code: string) {
  const club = await clubApi(code).get();
  if (isMember(club)) noteMembership([club.id]);
  // The club is of use without knowing who is here.
  return { code, club, here: (await presenceAt(club)?.catch(() => undefined))?.here ?? [] };
}

/** Everything at a club's address. */
export function ClubPage({ code }: { code: string }) {
  const { value, error, retry } = useFetched(() => fetchClub(code), `${code} ${me.value?.player.id}`, refreshMs);
  const locked = isRefusal(error) && error.reason === "password_needed";
  useEffect(() => void (locked && greet()), [locked]);
  if (isRefusal(error, "not_found", "forbidden")) {
    const wrongCode = error.code === "not_found" && !error.reason;
    return (
      <Message
        icon={wrongCode ? "help" : "lock"}
        title={t(wrongCode ? "club.gone" : "club.shut")}
        text={wrongCode ? t("club.goneText") : refusalText(error)}
      >
        <a class="button primary" href="./">
          {t("ui.home")}
        </a>
        {error.reason === "club_link_needed" && <RestoreButton />}
      </Message>
    );
  }
  if (!value || ![value.code, value.club.code].includes(code)) {
    return <Pending title={t("club.one")} error={error} retry={retry} />;
  }
  return <Inside key={value.club.id} {...value} code={code} stale={Boolean(error)} refresh={retry} />;
}

interface Props {
  code: string;
  club: Club;
  here: string[];
  /** The last attempt to fetch the club failed. */
  stale: boolean;
  refresh(): void;
}

function Inside({ code, club, here, stale, refresh }: Props) {
  const [dialog, show] = useState<"invite" | "manage" | "rules" | null>(null);
  const visit: InClub = { club, here, refresh, api: apiOf(club), nameOf: useNames(club) };
  // People copy the address to invite a friend, so it must be the club's present link.
  useEffect(() => {
    if (code !== club.code && !dialog) navigate(`c/${club.code}`, { replace: true });
  }, [code, club.code, dialog]);
  if (club.keptUntil) return <Closed {...visit} until={club.keptUntil} />;
  if (club.you === "outsider" || club.you === "applicant") return <Door {...visit} />;
  return (
    <Page title={club.name}>
      <Heading {...visit} onInvite={() => show("invite")} onManage={() => show("manage")} />
      {stale && (
        <p class="club-notice" role="status">
          {t("club.stale")}
        </p>
      )}
      <Applicants {...visit} />
      <div class="club-columns">
        <div class="stack">
          <Tables {...visit} onChangeRules={club.you === "owner" ? () => show("rules") : undefined} />
          {isMember(club) && <Chat {...visit} />}
        </div>
        <div class="stack">
          <Standings {...visit} />
          <History {...visit} />
          <Members {...visit} />
        </div>
      </div>
      {me.value && load("openedAnEvent", false) && <OwnSeatCalls player={me.value.player.id} />}
      {dialog === "invite" && <InviteDialog club={club} onClose={() => show(null)} />}
      {dialog === "manage" && club.you === "owner" && <Manage {...visit} onClose={() => show(null)} />}
      {dialog === "rules" && club.you === "owner" && <ClubRules {...visit} onClose={() => show(null)} />}
    </Page>
  );
}
