import { useErrorBoundary } from "preact/hooks";
import { NamePrompt } from "../identity/NamePrompt";
import { route } from "../router";
import { site } from "../site";
import { TablePage } from "../table/TablePage";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { Toasts } from "../ui/toast";
import { Message, Page } from "./Page";

// Nearly every visit goes to a table, so that is in the first load. These are not.
const Home = lazy(async () => (await import("../home/Home")).Home);
const ReplayPage = lazy(async () => (await import("../replay/ReplayPage")).ReplayPage);
const DuplicatePage = lazy(async () => (await import("../duplicate/DuplicatePage")).DuplicatePage);
const HowToPlay = lazy(async () => (await import("../learn/HowToPlay")).HowToPlay);
const FirstDeal = lazy(async () => (await import("../learn/FirstDeal")).FirstDeal);
const PuzzlesPage = lazy(async () => (await import("../puzzles/PuzzlesPage")).PuzzlesPage);
const Profile = lazy(async () => (await import("../profile/Profile")).Profile);
const Leaders = lazy(async () => (await import("../profile/Leaders")).Leaders);
const CarryPage = lazy(async () => (await import("../identity/CarryPage")).CarryPage);
const RulesLinkPage = lazy(async () => (await import("../rules/RulesLinkPage")).RulesLinkPage);
const OfflinePage = lazy(async () => (await import("../device/OfflinePage")).OfflinePage);
const EventPage = lazy(async () => (await import("../event/EventPage")).EventPage);
const Projector = lazy(async () => (await import("../event/Projector")).Projector);
const ClubPage = lazy(async () => (await import("../club/ClubPage")).ClubPage);
const Locked = lazy(async () => (await import("./Locked")).Locked);

/** Fetches the home page alongside the first texts, so that it paints no later for being apart. */
export function preloadScreen(): void {
  if (route.peek().page === "home") Home.preload();
}

export function App() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  return (
    <>
      {fault ? <Fault /> : <Screen />}
      <NamePrompt />
      <Toasts />
    </>
  );
}

function Screen() {
  const here = route.value;
  if (site.value?.locked) return <Locked />;
  switch (here.page) {
    case "home":
      return <Home />;
    case "table":
      return <TablePage key={here.code} code={here.code} />;
    case "replay":
      return <ReplayPage key={here.code} code={here.code} />;
    case "duplicate":
      return <DuplicatePage key={here.code} name={here.code} />;
    case "event":
      return <EventPage key={here.code} code={here.code} />;
    case "projector":
      return <Projector key={here.code} code={here.code} />;
    case "club":
      return <ClubPage code={here.code} />;
    case "me":
      return <Profile />;
    case "leaders":
      return <Leaders />;
    case "carry":
      return <CarryPage />;
    case "rules":
      return <RulesLinkPage />;
    case "puzzles":
      return <PuzzlesPage />;
    case "offline":
      return <OfflinePage />;
    case "first-deal":
      return <FirstDeal />;
    case "learn":
      return (
        <Page title={t("nav.learn")} narrow>
          <h1>{t("nav.learn")}</h1>
          <HowToPlay />
        </Page>
      );
    case "unknown":
      return <Message icon="help" title={t("lost.title")} text={t("lost.text")} />;
  }
}

function Fault() {
  return (
    <Message icon="warning" title={t("fault.title")} text={t("fault.text")}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("fault.reload")}
      </button>
    </Message>
  );
}
