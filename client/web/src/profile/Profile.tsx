import "./profile.css";
import { BlockedPlayers } from "../blocks/BlockedPlayers";
import { deviceHolds } from "../device/state";
import { PastTries } from "../duplicate/PastTries";
import { RestoreButton } from "../identity/dialogs";
import { initialOf } from "../identity/initial";
import { findPlayer, me, refreshMe } from "../identity/me";
import { askName } from "../identity/NamePrompt";
import { OwnName } from "../identity/OwnName";
import type { Me } from "../protocol";
import { useRecord } from "../puzzles/progress";
import { Message, Page } from "../shell/Page";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";
import { Figures } from "./Figures";
import { Keeping } from "./Keeping";
import { OnDevice } from "./OnDevice";
import { PastMatches } from "./PastMatches";
import { Training } from "./Training";
import { Trend } from "./Trend";

const refreshMs = 10_000;

export function Profile() {
  const { error, retry } = useFetched(
    async () => me.peek() !== null && (await findPlayer()) && refreshMe(),
    null,
    refreshMs,
  );
  const { answered, own } = useRecord();
  if (me.value === null && deviceHolds() === "nothing" && answered + own.length === 0) return <Nobody />;
  return (
    <Page title={t("nav.profile")} narrow>
      {me.value ? (
        <Player key={me.value.player.id} me={me.value} />
      ) : (
        <>
          <h1>{t("nav.profile")}</h1>
          {me.value === null ? (
            <div class="row">
              <WaysIn />
            </div>
          ) : error ? (
            <Failed text={refusalText(error)} retry={retry} />
          ) : (
            <Waiting />
          )}
          <Training />
          <OnDevice />
        </>
      )}
    </Page>
  );
}

function Nobody() {
  return (
    <Message icon="person" title={t("profile.nobodyTitle")} text={t("profile.nobody")}>
      <WaysIn />
    </Message>
  );
}

function WaysIn() {
  return (
    <>
      <button type="button" class="button primary" onClick={askName}>
        {t("name.choose")}
      </button>
      <RestoreButton />
    </>
  );
}

function Player({ me }: { me: Me }) {
  const { rating, ratedMatches } = me.stats;
  return (
    <>
      <div class="profile-heading">
        <span class="roundel" aria-hidden="true">
          {initialOf(me.player.name)}
        </span>
        <div class="grow">
          <h1>{me.player.name}</h1>
          <p class="soft">
            {ratedMatches ? t("profile.rating", { rating, count: ratedMatches }) : t("profile.unrated")}
          </p>
        </div>
        <OwnName />
      </div>
      <Figures stats={me.stats} />
      <Trend ofDevice={false} />
      <Training />
      <PastTries />
      <PastMatches />
      <OnDevice />
      <BlockedPlayers />
      <Keeping me={me} />
    </>
  );
}
