import "./first-deal.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playBots } from "../home/ways";
import { DealScore } from "../play/DealScore";
import { Dock } from "../play/Dock";
import { byKeys, useTableKeys } from "../play/keys";
import { Log, Table } from "../play/PlayScreen";
import { Scores } from "../play/Scores";
import { seatingOf } from "../play/seats";
import { sentence, turnText } from "../play/speech";
import { preferences } from "../preferences";
import { SettingsDialog } from "../shell/Page";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { GuidedDeal } from "./guided";
import { beginning, firstDealProgress } from "./progress";

/** One deal with fixed cards, in which a guide teaches the game. */
export function FirstDeal() {
  const [round, setRound] = useState(0);
  const title = `${t("first.title")} · ${t("app.name")}`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  function restart() {
    firstDealProgress.value = beginning;
    setRound(round + 1);
  }
  return <Lesson key={round} onRestart={restart} />;
}

function Lesson({ onRestart }: { onRestart(): void }) {
  const deal = useMemo(() => new GuidedDeal(), []);
  const [dialog, show] = useState<"score" | "settings" | null>(null);
  useLayoutEffect(() => deal.follow(), [deal]);
  useTableKeys(deal);
  const { view, moment } = deal;
  const score = view.sheet.length > 0 && <DealScore seating={seatingOf(view)} sheet={view.sheet} deal={1} />;
  const closing = score && moment.note;
  const tool = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <main
      class={`play felt-cloth first-deal ${closing ? "closing" : ""} ${byKeys.value ? "by-keys" : ""}`}
      data-moment={moment.note ?? moment.task}
    >
      <h1 class="visually-hidden">{t("first.title")}</h1>
      {preferences.letterKeys.value && <p class="visually-hidden">{t("say.keys")}</p>}
      <div class="play-bar">
        <Scores view={view} onOpen={() => show("score")} />
        <div class="play-tools">
          {tool("again", t("first.restart"), onRestart)}
          {tool("settings", t("nav.settings"), () => show("settings"))}
          <a class="icon-button" href="./" aria-label={t("first.leave")} title={t("first.leave")}>
            <Icon name="close" />
          </a>
        </div>
      </div>
      <Table
        state={deal}
        prompt={<Guide deal={deal} />}
        dock={
          closing ? (
            <section class="dock first-score" aria-label={t("sheet.deal", { deal: 1 })}>
              {score}
            </section>
          ) : (
            moment.task === "bid" && <Dock state={deal} onReview={() => {}} />
          )
        }
      />
      <Log state={deal} />
      {dialog === "settings" && <SettingsDialog onClose={() => show(null)} />}
      {dialog === "score" && (
        <Dialog title={t("sheet.title")} onClose={() => show(null)}>
          {score || <p class="soft">{t("sheet.empty", { target: view.rules.target })}</p>}
        </Dialog>
      )}
    </main>
  );
}

const playForReal = () => playBots({ rules: { preset: "classic" }, botLevel: "easy" }).catch(toastRefusal);

/** Returns the guide's one button, if the deal waits for that. */
function wayOn(deal: GuidedDeal) {
  const { note, task } = deal.moment;
  if (deal.over) return { label: t("first.play"), press: playForReal };
  if (task === "claim") return { label: t("claim.button"), press: () => deal.move({ type: "claim" }) };
  return note && { label: t("first.next"), press: deal.next };
}

/** What is going on while the guide has nothing to say. */
function passingText({ view, finishedTrick }: GuidedDeal): string {
  const trick = finishedTrick.held.value;
  return trick ? sentence({ kind: "trick", trick }, view) : view.turn ? turnText(view) : "";
}

/** The guide's words, above your cards. The log says the same to a screen reader. */
function Guide({ deal }: { deal: GuidedDeal }) {
  const button = useRef<HTMLButtonElement>(null);
  const { line, moment } = deal;
  const answer = deal.answer.value?.();
  const way = wayOn(deal);
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) button.current?.focus({ preventScroll: true });
  }, [moment.note, moment.task]);
  return (
    <div class={`guide ${line ? "speaks" : ""} ${answer && line ? "answers" : ""}`}>
      {moment.note ? (
        <p>
          {line} {answer && <b>{answer}</b>}
        </p>
      ) : (
        <p>{answer ?? (line || passingText(deal))}</p>
      )}
      {way && (
        <button type="button" class="button primary" ref={button} onClick={way.press}>
          {way.label}
        </button>
      )}
    </div>
  );
}
