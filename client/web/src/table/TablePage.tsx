import "./table.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useBlocks } from "../blocks/list";
import { openTable, type TableLink } from "../connection";
import { onDevice, readyOffline } from "../device/state";
import { me } from "../identity/me";
import { PlayScreen } from "../play/PlayScreen";
import { useBooks } from "../rules/books";
import { seats } from "../rules/names";
import { Message, Page } from "../shell/Page";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { Waiting } from "../ui/Waiting";
import { Chat } from "./chat";
import { Notices, whyNotConnected } from "./Notices";
import { hostOf, people } from "./roles";
import { Tools } from "./Tools";
import { beginVisit } from "./visit";

const WaitingRoom = lazy(async () => (await import("./lazyScreens")).WaitingRoom);
const EntryRefused = lazy(async () => (await import("./EntryRefused")).EntryRefused);
const Invitation = lazy(async () => (await import("./lazyScreens")).Invitation);
const ChatDrawer = lazy(async () => (await import("./lazyScreens")).ChatDrawer, { quiet: true });

/** Everything at a table's address, from connecting to the result. */
export function TablePage({ code }: { code: string }) {
  const link = useMemo(() => openTable(code), [code]);
  const visit = useMemo(() => beginVisit(link), [link]);
  const chat = useMemo(() => new Chat(link), [link]);
  const [onlyWatching, watchOnly] = useState(false);
  useEffect(() => visit.end, [visit]);

  const view = link.view.value;
  useBooks(view?.rules);
  useBlocks();
  useInPlay(view !== null && view.deal > 0);
  const refusal = link.refusal.value;
  if (refusal && link.status.value === "refused") {
    return refusal.reason === "name_needed" ? <Invitation /> : <EntryRefused link={link} refusal={refusal} />;
  }
  const asksWho = me.value === undefined && !onDevice(code);
  if (!view || asksWho || visit.starting.value) return <Arriving link={link} />;
  const invited = !me.value && !view.settings.public && people(view).length < seats.length;
  if (view.phase === "waiting" && invited && !onlyWatching) {
    return <Invitation host={hostOf(view)?.name} onWatch={() => watchOnly(true)} />;
  }
  if (view.phase === "waiting") return <WaitingRoom link={link} view={view} visit={visit} chat={chat} />;
  if (view.deal === 0) {
    return <Message icon="flag" title={t("door.closedTitle")} text={t("door.closed")} />;
  }
  return (
    <>
      <PlayScreen
        link={link}
        tools={<Tools link={link} view={view} chat={chat} />}
        notices={<Notices link={link} view={view} visit={visit} chat={chat} />}
      />
      {chat.open.value && <ChatDrawer chat={chat} view={view} />}
    </>
  );
}

function useInPlay(inPlay: boolean) {
  const title = t("app.name");
  useLayoutEffect(() => {
    if (!inPlay) return;
    document.title = title;
    // Phones show the notification of a turn only through a service worker.
    navigator.serviceWorker?.register("sw.js").catch(() => {});
  }, [inPlay, title]);
}

function Arriving({ link }: { link: TableLink }) {
  return (
    <Page title={t("door.connecting")}>
      <div class="table-arriving">
        <h1 class="visually-hidden">{t("door.connecting")}</h1>
        <Waiting text={whyNotConnected(link) ?? t("door.connecting")} />
        <p class="soft small">{t("door.slow")}</p>
        {readyOffline.value && !onDevice(link.code) && (
          <p>
            <a class="button quiet" href="offline">
              {t("device.meanwhile")}
            </a>
          </p>
        )}
      </div>
    </Page>
  );
}
