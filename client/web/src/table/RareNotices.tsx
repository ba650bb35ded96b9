import { useState } from "preact/hooks";
import { insideApp } from "../identity/carry";
import { CarryDialog } from "../identity/dialogs";
import { nameAt } from "../players/names";
import { stored } from "../storage";
import { t } from "../text";
import { sender } from "./actions";
import { MissingHost, OwnPause, RulesChanged } from "./HostNotices";
import { Notice, NoticeButton } from "./Notice";
import { type AtTable, partnerSeat } from "./roles";
import { Losses, SeatRequest, WayToASeat } from "./SeatNotices";
import type { Visit } from "./visit";

const carryOffered = stored("carryOffered", false);

/** The notices that most matches never show. One that is added here needs its cause in mayHaveRareNotice. */
export function RareNotices({ link, view, visit }: AtTable & { visit: Visit }) {
  const open = view.phase !== "finished";
  const running = open && view.phase !== "waiting";
  return (
    <>
      <Losses link={link} view={view} />
      {running && <OwnPause link={link} view={view} />}
      {running && <MissingHost link={link} view={view} />}
      {running && <Concession link={link} view={view} />}
      {open && <RulesChanged view={view} changed={visit.changed} />}
      {view.latecomers.map((late) => (
        <SeatRequest key={late.player} link={link} view={view} late={late} />
      ))}
      {open && <WayToASeat link={link} view={view} />}
      {open && view.you && <InsideApp code={view.code} />}
    </>
  );
}

function Concession({ link, view }: AtTable) {
  const partner = partnerSeat(view);
  const own = view.you !== null && view.conceding.includes(view.you);
  const offered = partner !== undefined && view.conceding.includes(partner);
  if (!own && !offered) return null;
  const text = offered && !own ? t("notice.concede", { name: nameAt(view, partner) }) : t("notice.conceding");
  return (
    <Notice text={text}>
      <NoticeButton label={t("notice.playOn")} primary onClick={sender(link, { type: "playOn" })} />
      {!own && <NoticeButton label={t("menu.concede")} onClick={sender(link, { type: "concede" })} />}
    </Notice>
  );
}

/** An app's own browser keeps its own cookies, so the seat would not be there in the usual one. */
function InsideApp({ code }: { code: string }) {
  const [carrying, setCarrying] = useState(false);
  if (carryOffered.value || !insideApp()) return null;
  return (
    <>
      <Notice text={t("notice.inApp")} onDismiss={() => (carryOffered.value = true)}>
        <NoticeButton label={t("notice.carry")} primary onClick={() => setCarrying(true)} />
      </Notice>
      {carrying && <CarryDialog table={code} onClose={() => setCarrying(false)} />}
    </>
  );
}
