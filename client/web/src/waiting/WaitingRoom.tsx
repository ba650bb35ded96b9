import "./waiting.css";
import { useState } from "preact/hooks";
import { clubOf } from "../club/address";
import { rulesName } from "../rules/names";
import { RulesInWords, SettingsInWords } from "../rules/RulesInWords";
import { Page } from "../shell/Page";
import { ChatPanel } from "../table/ChatPanel";
import { unseatedCaption } from "../table/captions";
import type { Chat } from "../table/chat";
import { Invite } from "../table/Invite";
import { LearnDialog } from "../table/LearnDialog";
import { Notices } from "../table/Notices";
import { type AtTable, isHost } from "../table/roles";
import type { Visit } from "../table/visit";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { GuestsWait } from "./GuestsWait";
import { Seats } from "./Seats";

const HostsStart = lazy(async () => (await import("./HostsStart")).HostsStart, { quiet: true });
const QuickStart = lazy(async () => (await import("./QuickStart")).QuickStart, { quiet: true });
const TableSetup = lazy(async () => (await import("../rules/TableSetup")).TableSetup);

export function WaitingRoom({ link, view, visit, chat }: AtTable & { visit: Visit; chat: Chat }) {
  const [learning, setLearning] = useState(false);
  const title = t(view.quick ? "home.quick" : view.evening > 0 ? "room.rematch" : "room.title");
  const host = isHost(view);
  const inviting = host && view.evening === 0;
  const talk = (
    <section class="room-chat panel stack">
      <h2>{t("chat.title")}</h2>
      <ChatPanel chat={chat} view={view} />
    </section>
  );
  const club = clubOf(view);
  return (
    <Page title={title}>
      <div class={inviting ? "waiting-room inviting" : "waiting-room"}>
        <div class="room-heading">
          <h1>{title}</h1>
          <p class="soft">
            {rulesName(view.rules)} · {t("room.target", { target: view.rules.target })}
            {club && " · "}
            {club && <a href={club}>{t("club.back")}</a>}
          </p>
        </div>
        <Notices link={link} view={view} visit={visit} />
        <div class="room-column">
          <section class="room-table" aria-label={t("room.seats")}>
            <Seats link={link} view={view} />
            <p class="room-unseated soft small" aria-live="polite">
              {!view.quick && unseatedCaption(view)}
            </p>
          </section>
          <Start link={link} view={view} />
          {!view.quick && talk}
        </div>
        <div class="room-column">
          {!view.quick && (
            <section class="room-invite panel stack">
              <h2>{t("invite.title")}</h2>
              <Invite code={view.code} />
            </section>
          )}
          <section class="room-rules panel stack">
            <div class="row spread">
              <h2>{t("setup.preset")}</h2>
              <button type="button" class="button quiet small" onClick={() => setLearning(true)}>
                <Icon name="book" />
                {t("nav.learn")}
              </button>
            </div>
            {host ? (
              <TableSetup link={link} view={view} />
            ) : (
              <>
                <RulesInWords rules={view.rules} />
                <SettingsInWords settings={view.settings} />
              </>
            )}
            {view.quick && <p class="soft small">{t("quick.rating")}</p>}
          </section>
          {view.quick && talk}
        </div>
      </div>
      {learning && <LearnDialog onClose={() => setLearning(false)} />}
    </Page>
  );
}

function Start({ link, view }: AtTable) {
  if (view.quick) return <QuickStart link={link} view={view} quick={view.quick} />;
  return isHost(view) ? <HostsStart link={link} view={view} /> : <GuestsWait link={link} view={view} />;
}
