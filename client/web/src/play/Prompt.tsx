import type { ComponentChildren } from "preact";
import { nameAt } from "../players/names";
import { preferences } from "../preferences";
import { turnWaitText } from "../table/turnWait";
import { t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import { turnDeadline } from "./Plate";
import { choiceName, sentence, turnText } from "./speech";
import type { PlayState } from "./state";

const line = (kind: string, text: ComponentChildren, action?: ComponentChildren) => (
  <div class={`prompt ${kind}`}>
    <p>{text}</p>
    {action}
  </div>
);

const action = (label: string, onClick: () => void) => (
  <button type="button" class="button gold small" onClick={onClick}>
    {label}
  </button>
);

/** A cross reads as "close this one", so the page says that it did more. */
function stopTips() {
  preferences.tips.value = false;
  toast(t("tip.stopped"));
}

/** The one line that speaks to you, above your cards. The log says the same to a screen reader. */
export function Prompt({ state }: { state: PlayState }) {
  const { view, legal, ask } = state;
  const { you, turn } = view;
  const [hint, tip, remark, held] = [
    state.hint.value,
    state.tip.value,
    state.remark.value,
    state.finishedTrick.held.value,
  ];
  const coverIn = useSecondsUntil(turnDeadline(state, "coverIn"));

  if (you && view.seats[you]?.away) {
    return line(
      "",
      t(view.paused === "away" ? "play.waitsForYou" : "say.away.you"),
      action(t("play.back"), () => ask({ type: "back" })),
    );
  }
  if (remark) return line("note", remark);
  if (view.paused) return line("", t(view.paused === "away" ? "play.allAway" : "say.paused"));
  if (hint === "asked") return line("", t("play.thinking"));
  if (hint) {
    return line(
      "note",
      <>
        <b>{t("play.hintIs", { move: choiceName(hint) })}</b> {hint.text}
      </>,
    );
  }
  if (tip && legal && preferences.tips.value && !state.unread.value) {
    return line(
      "note",
      tip,
      <button type="button" class="icon-button" aria-label={t("tip.stop")} title={t("tip.stop")} onClick={stopTips}>
        <Icon name="close" />
      </button>,
    );
  }
  if (you && turn && turn.seat !== you && coverIn === 0) {
    const cover = () => ask({ type: "cover", seat: turn.seat });
    return line("", t("play.waitingFor", { name: nameAt(view, turn.seat) }), action(t("play.cover"), cover));
  }
  if (legal?.cards && state.chosen.value.length > 0) return line("yours", t("play.tapAgain"));
  if (held) {
    const taken = sentence({ kind: "trick", trick: held }, view);
    return legal && held.winner === you ? line("yours", `${taken} ${turnText(view)}`) : line("", taken);
  }
  const wait = turnWaitText(view, coverIn);
  if (wait) return line("", wait);
  if (legal) return line("yours", legal.bids ? t("play.howMany") : turnText(view));
  return line("", state.sent.value ? "" : turn ? turnText(view) : view.phase === "finished" ? "" : t("play.shuffling"));
}
