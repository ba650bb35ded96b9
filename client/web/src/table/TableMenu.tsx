import "./menu.css";
import { useState } from "preact/hooks";
import { clubOf } from "../club/address";
import { onDevice } from "../device/state";
import { CarryDialog, RestoreDialog } from "../identity/dialogs";
import { hasOwnName, me } from "../identity/me";
import { askName } from "../identity/NamePrompt";
import { TryAgain } from "../practice/TryAgain";
import type { Command, View } from "../protocol";
import { SettingsDialog } from "../shell/Page";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { sender } from "./actions";
import { Invite } from "./Invite";
import { LearnDialog } from "./LearnDialog";
import { Players } from "./Players";
import { RulesDialog } from "./RulesDialog";
import { type AtTable, isHost, partnerSeat, people, waitsForSeat } from "./roles";
import { useTakeOverIn } from "./takeOver";

type Part = "menu" | "invite" | "rules" | "players" | "learn" | "settings" | "carry" | "restore";
type Ending = "concede" | "stand" | "discard";

/** The table's menu, and each dialog that it leads to. */
export function TableMenu({ link, view, onClose }: AtTable & { onClose(): void }) {
  const [part, show] = useState<Part | Ending>("menu");
  switch (part) {
    case "menu":
      return <Menu link={link} view={view} show={show} onClose={onClose} />;
    case "invite":
      return (
        <Dialog key={part} title={t("invite.title")} onClose={onClose}>
          <p class="soft">{t(view.settings.spectators ? "invite.running" : "invite.lockedOut")}</p>
          <Invite code={view.code} withQr />
        </Dialog>
      );
    case "rules":
      return <RulesDialog view={view} onClose={onClose} />;
    case "learn":
      return <LearnDialog onClose={onClose} />;
    case "players":
      return <Players link={link} view={view} onClose={onClose} />;
    case "settings":
      return <SettingsDialog onClose={onClose} />;
    case "carry":
      return <CarryDialog table={view.code} onClose={onClose} />;
    case "restore":
      return <RestoreDialog onClose={onClose} />;
    default:
      return (
        <Confirm
          title={t(`menu.${part}`)}
          text={consequences(view, part)}
          action={t(`menu.${part}`)}
          onConfirm={() => link.send({ type: part })}
          onClose={onClose}
        />
      );
  }
}

/** Says what comes of ending one's part in the match. */
function consequences(view: View, ending: Ending): string {
  const sentences = [t(`menu.${ending}.text`)];
  const partner = partnerSeat(view);
  if (ending === "concede" && partner && view.seats[partner]?.player) {
    sentences.push(t(view.rated ? "menu.concede.ratedPartner" : "menu.concede.partner"));
  }
  if (view.rated) sentences.push(t("menu.stillRated"));
  return sentences.join(" ");
}

function Menu({ link, view, show, onClose }: AtTable & { show(part: Part | Ending): void; onClose(): void }) {
  const { you } = view;
  const running = view.phase !== "finished";
  const playing = running && you !== null;
  const offered = you !== null && view.conceding.includes(you);
  const mayPause = running && isHost(view) && !view.settings.public;
  const mayCarry = !onDevice(view.code);
  const shared = mayCarry && !view.practice;
  const alone = people(view).length === 1;
  const mayEnd = playing && !view.assigned;
  const mayConcede = mayEnd && !offered && !view.practice && (alone || partnerSeat(view));
  const mayLeaveToBot = playing && !alone && view.parent?.kind !== "duplicate";
  const mayTakeOver = useTakeOverIn({ link, view }) === 0;
  const item = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const send = (command: Omit<Command, "id">) => () => {
    sender(link, command)();
    onClose();
  };
  function rename() {
    onClose();
    askName();
  }
  return (
    <Dialog title={t("menu.title")} onClose={onClose} class="table-menu">
      <div class="table-menu-group">
        {shared && !view.sharedCards && item("link", t("invite.title"), () => show("invite"))}
        {shared && item("people", t("players.title"), () => show("players"))}
        {item("list", t("menu.rules"), () => show("rules"))}
        {item("book", t("nav.learn"), () => show("learn"))}
        {item("settings", t("nav.settings"), () => show("settings"))}
        {me.value && item("pencil", t(hasOwnName() ? "name.change" : "name.choose"), rename)}
        {mayCarry && me.value && you && item("phone", t("carry.title"), () => show("carry"))}
        {!you && item("key", t("restore.title"), () => show("restore"))}
      </div>
      <div class="table-menu-group">
        {mayTakeOver && item("crown", t("room.takeHost"), send({ type: "takeHost" }))}
        {mayPause && view.paused !== "host" && item("pause", t("menu.pause"), send({ type: "pause" }))}
        {mayPause && view.paused === "host" && item("play", t("menu.resume"), send({ type: "resume" }))}
        {mayLeaveToBot && !view.seats[you]?.away && item("cup", t("menu.away"), send({ type: "cover", seat: you }))}
        {view.practice && <TryAgain view={view} from={view.practice} />}
        {mayConcede && item("flag", t("menu.concede"), () => show("concede"))}
        {mayLeaveToBot && !view.assigned && item("leave", t("menu.stand"), () => show("stand"))}
        {mayEnd && alone && !view.rated && item("trash", t("menu.discard"), () => show("discard"))}
        {waitsForSeat(view) && item("close", t("menu.withdraw"), send({ type: "stand" }))}
        {view.parent?.kind === "event" && (
          <a href={`e/${view.parent.code}`}>
            <Icon name="trophy" />
            {t("event.toStandings")}
          </a>
        )}
        <a href={clubOf(view) ?? "./"}>
          <Icon name="home" />
          {t(clubOf(view) ? "club.back" : "ui.home")}
        </a>
      </div>
      {playing && <p class="soft small">{t(alone && !view.rated ? "menu.keptAlone" : "menu.kept")}</p>}
    </Dialog>
  );
}
