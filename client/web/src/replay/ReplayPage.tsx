import { useEffect, useState } from "preact/hooks";
import { clubAddress } from "../club/address";
import { duplicateOf } from "../duplicate/PlayTheseCards";
import { SeatCall } from "../event/SeatCalls";
import type { Replay } from "../protocol";
import { navigate, type Route, route } from "../router";
import { tableApi } from "../table/requests";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { Failed, Waiting } from "../ui/Waiting";
import { type Place, pathTo, readPlace } from "./place";
import { ReplayScreen } from "./ReplayScreen";

/** A table's finished deals, card by card with all hands open, and their review. The query holds the place. */
export function ReplayPage({ code }: { code: string }) {
  const { value: replay, error, retry } = useFetched(() => tableApi.replay(code), code);
  if (replay?.deals.length) return <AtAddress code={code} replay={replay} />;
  return <NoReplay code={code} empty={replay !== undefined} error={error} retry={retry} />;
}

function useTitle(title: string) {
  const full = `${title} · ${t("app.name")}`;
  useEffect(() => {
    document.title = full;
  }, [full]);
}

function NoReplay({ code, empty, error, retry }: { code: string; empty: boolean; error: unknown; retry(): void }) {
  useTitle(t("replay.title"));
  return (
    <main class="replay-wait stack">
      <h1>{t("replay.title")}</h1>
      {error ? <Failed text={refusalText(error)} retry={retry} /> : empty ? <p>{t("replay.empty")}</p> : <Waiting />}
      <a href={empty ? `t/${code}` : "./"}>{t(empty ? "replay.toTable" : "ui.home")}</a>
    </main>
  );
}

/** Safari refuses more than 100 changes of the address in ten seconds, which a slider would pass. */
const addressDelayMs = 200;

function AtAddress({ code, replay }: { code: string; replay: Replay }) {
  // The route is a new object after each visit, Back and Forward. Until then, a slide is ahead of the address.
  const [slid, setSlid] = useState<{ from: Route; place: Place }>();
  const ahead = slid?.from === route.value ? slid.place : undefined;
  const place = ahead ?? readPlace(location.search, replay.deals.length, replay.you);
  function catchUp() {
    if (ahead) history.replaceState(history.state, "", new URL(pathTo(code, ahead), document.baseURI));
  }
  useEffect(() => {
    const timer = setTimeout(() => route.peek() === slid?.from && catchUp(), addressDelayMs);
    return () => clearTimeout(timer);
  }, [ahead]);
  useTitle(t(place.review ? "review.title" : "replay.title"));

  const ways = {
    slide: (to: Place) => setSlid({ from: route.peek(), place: to }),
    visit(to: Place) {
      catchUp();
      navigate(pathTo(code, to));
    },
  };
  const [href, back] = wayOut(code, replay);
  const exit = (
    <a class="icon-button" href={href} aria-label={back} title={back}>
      <Icon name="left" />
    </a>
  );
  return (
    <main>
      <ReplayScreen code={code} replay={replay} place={place} ways={ways} exit={exit} atTable={false} />
      {replay.parent?.kind === "event" && <SeatCall code={replay.parent.code} />}
    </main>
  );
}

/** Returns the address that a replay's arrow leads to, and its name. */
function wayOut(code: string, { parent, you, finished }: Replay): [string, string] {
  const duplicate = duplicateOf(parent);
  if (duplicate) return [duplicate, t("duplicate.toComparison")];
  // A member may replay a match whose table lets in no watchers.
  const club = parent?.kind === "club" && finished && !you && clubAddress(parent.code);
  return club ? [club, t("event.toClub")] : [`t/${code}`, t("replay.toTable")];
}
