import "./profile.css";
import { RestoreButton } from "../identity/dialogs";
import { initialOf } from "../identity/initial";
import { findPlayer, me, refreshMe } from "../identity/me";
import { askName } from "../identity/NamePrompt";
import { OwnName } from "../identity/OwnName";
import type { Me, Stats } from "../protocol";
import { Message, Page } from "../shell/Page";
import { language, refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";
import { Keeping } from "./Keeping";
import { PastMatches } from "./PastMatches";

const refreshMs = 10_000;

export function Profile() {
  const { error, retry } = useFetched(
    async () => me.peek() !== null && (await findPlayer()) && refreshMe(),
    null,
    refreshMs,
  );
  if (me.value === null) return <Nobody />;
  return (
    <Page title={t("nav.profile")} narrow>
      {me.value ? (
        <Player key={me.value.player.id} me={me.value} />
      ) : error ? (
        <Failed text={refusalText(error)} retry={retry} />
      ) : (
        <Waiting />
      )}
    </Page>
  );
}

function Nobody() {
  return (
    <Message icon="person" title={t("profile.nobodyTitle")} text={t("profile.nobody")}>
      <button type="button" class="button primary" onClick={askName}>
        {t("name.choose")}
      </button>
      <RestoreButton />
    </Message>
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
      <PastMatches />
      <Keeping me={me} />
    </>
  );
}

function Figures({ stats }: { stats: Stats }) {
  const ratio = (part: number, whole: number, options: Intl.NumberFormatOptions) =>
    whole ? new Intl.NumberFormat(language.value, options).format(part / whole) : "–";
  const share = (part: number, whole: number) => ratio(part, whole, { style: "percent" });
  const outOf = (part: number, whole: number) => t("stats.outOf", { part, whole });
  const figures = [
    [t("stats.matches"), stats.matches, t("stats.deals", { count: stats.deals })],
    [t("stats.wins"), stats.wins, share(stats.wins, stats.matches)],
    [t("stats.streak"), stats.streak, t("stats.best", { best: stats.bestStreak })],
    [t("stats.contracts"), share(stats.contractsMade, stats.contracts), outOf(stats.contractsMade, stats.contracts)],
    [t("stats.nils"), share(stats.nilsMade, stats.nils), outOf(stats.nilsMade, stats.nils)],
    [
      t("stats.bags"),
      ratio(stats.bags, stats.deals, { maximumFractionDigits: 1 }),
      t("stats.inAll", { bags: stats.bags }),
    ],
  ];
  return (
    <dl class="profile-figures panel">
      {figures.map(([label, figure, detail]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="profile-figure">{figure}</dd>
          <dd class="soft small">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
