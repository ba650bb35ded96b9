import type { ComponentChildren } from "preact";
import { nameAt } from "../players/names";
import { preferences } from "../preferences";
import { turnWaitText } from "../table/turnWait";
import { t } from "../text";
import { useSecondsUntil } from "../ui/countdown";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { toast } from "../ui/toast";
import { highlightOf } from "./highlight";
import { turnDeadline } from "./Plate";
import { claimText, sentence, turnText } from "./speech";
import { bidsAsTeams } from "./standing";
import type { PlayState } from "./state";
import { teamWords } from "./teamWords";

const HighlightBanner = lazy(async () => (await import("./HighlightBanner")).HighlightBanner, { optional: true });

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
  const claim = state.mayClaim && action(t("claim.button"), () => state.move({ type: "claim" }));
  const claiming = state.finishedTrick.waiting.value.length > 0;
  const highlight = state.unread.value && !claiming && (held || !legal) && highlightOf(view);
  if (view.lastTrick) HighlightBanner.preload();

  if (you && view.seats[you]?.away) {
    return line(
      "",
      t(view.paused === "away" ? "play.waitsForYou" : "say.away.you"),
      action(t("play.back"), () => ask({ type: "back" })),
    );
  }
  if (highlight && !view.paused) {
    return (
      <div class="prompt">
        <HighlightBanner state={state} highlight={highlight} />
      </div>
    );
  }
  if (held && (claiming || view.claim)) return line("yours", claimText(view, held.winner));
  if (remark) return line("note", remark, claim);
  if (view.paused) return line("", t(view.paused === "away" ? "play.allAway" : "say.paused"));
  if (hint === "asked") return line("", t("play.thinking"));
  if (hint) {
    return line(
      "note hint",
      <>
        <b>{hint.heading}</b> {hint.text}
      </>,
      claim,
    );
  }
  if (claim) return line("yours", state.chosen.value.length > 0 ? t("play.tapAgain") : turnText(view), claim);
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
  const sure = state.chosenBid.value;
  const possible = state.chosenPossible.value;
  if (legal?.say && sure !== null) return line("yours", teamWords.value?.quoted({ sure, possible }));
  if (view.bidsItself && !view.lastTrick) return line(legal ? "yours" : "", `${t("play.noBids")} ${turnText(view)}`);
  if (legal) return line("yours", legal.bids && !bidsAsTeams(view) ? t("play.howMany") : turnText(view));
  return line("", state.sent.value ? "" : turn ? turnText(view) : view.phase === "finished" ? "" : t("play.shuffling"));
}
