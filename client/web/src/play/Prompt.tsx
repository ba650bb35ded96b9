import type { ComponentChildren } from "preact";
import { nameAt } from "../players/names";
import { preferences } from "../preferences";
import { turnWaitText } from "../table/turnWait";
import { t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import { turnDeadline } from "./Plate";
import type { Sitting } from "./sitting";
import { choiceName, reasonText, sentence, turnText } from "./speech";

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
export function Prompt({ sitting }: { sitting: Sitting }) {
  const { view, legal, ask } = sitting;
  const { you, turn } = view;
  const [hint, tip, remark, held] = [
    sitting.hint.value,
    sitting.tip.value,
    sitting.remark.value,
    sitting.felt.held.value,
  ];
  const coverIn = useSecondsUntil(turnDeadline(sitting, "coverIn"));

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
        <b>{t("play.hintIs", { move: choiceName(hint) })}</b> {reasonText(hint)}
      </>,
    );
  }
  if (tip && legal && preferences.tips.value && !sitting.unread.value) {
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
  if (legal?.cards && sitting.chosen.value.length > 0) return line("yours", t("play.tapAgain"));
  if (held && !(legal && held.winner === you)) return line("", sentence({ kind: "trick", trick: held }, view));
  const wait = turnWaitText(view, coverIn);
  if (wait) return line("", wait);
  if (legal) return line("yours", legal.bids ? t("play.howMany") : turnText(view));
  return line(
    "",
    sitting.sent.value ? "" : turn ? turnText(view) : view.phase === "finished" ? "" : t("play.shuffling"),
  );
}
