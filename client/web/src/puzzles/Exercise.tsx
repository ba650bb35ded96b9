import "../play/cloth.css";
import "../replay/replay.css";
import "./exercise.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { suitOf } from "../cards/order";
import { hintSpeech, hintText } from "../coach/words";
import { choiceName } from "../play/reasons";
import type { BySeat, Decision, Option, Seen } from "../protocol";
import { t } from "../text";
import { Answers } from "./Answers";
import { isSame, worthText } from "./options";
import { Played } from "./Played";
import { SeenTable } from "./SeenTable";

/** A good move at the first try, a good move at a later one, or giving up. */
export type Outcome = "found" | "foundLater" | "shown";

interface Props {
  decision: Decision;
  names: BySeat<string>;
  /** What the top bar holds. */
  bar: ComponentChildren;
  /** A line that sets the scene. */
  about: ComponentChildren;
  /** The move that was made is known to be wrong from the start. */
  showsMade?: boolean;
  /** Called once, at the first pick or on giving up. */
  onFirstTry?(right: boolean): void;
  onEnd?(outcome: Outcome): void;
  /** The ways on, shown at the end. */
  children: ComponentChildren;
}

/**
 * One decision to make, seeing only what its seat saw. Wrong picks may be followed by others. At the end every option
 * shows its worth, with the coach's reason. For another decision, give it another key.
 */
export function Exercise({ decision, names, bar, about, showsMade, onFirstTry, onEnd, children }: Props) {
  const { seen, best, made } = decision;
  const seating = { sides: seen.sides, you: seen.you, names };
  const [tried, setTried] = useState<Option[]>([]);
  const [picked, setPicked] = useState<Option>();
  const [remark, setRemark] = useState<"wrong" | "made" | "barred" | "worth">();
  const [end, setEnd] = useState<{ outcome: Outcome; by?: Option }>();
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!end) return;
    verdict.current?.focus({ preventScroll: true });
    verdict.current?.scrollIntoView({ block: "nearest" });
  }, [end]);

  function finish(outcome: Outcome, by?: Option) {
    if (tried.length === 0) onFirstTry?.(outcome === "found");
    setRemark(undefined);
    setEnd({ outcome, by });
    onEnd?.(outcome);
  }
  function pick(option: Option) {
    setPicked(option);
    if (end) return setRemark("worth");
    if (option.good) return finish(tried.length === 0 ? "found" : "foundLater", option);
    if (showsMade && isSame(option, made)) return setRemark("made");
    if (tried.length === 0) onFirstTry?.(false);
    setTried([...tried, option]);
    setRemark("wrong");
  }
  function remarkText(): string {
    if (remark === "barred") return barredText(seen);
    if (!remark || !picked) return "";
    const move = choiceName(picked);
    return remark === "worth" ? `${move}: ${worthText(decision, picked)}.` : t(`exercise.${remark}`, { move });
  }

  return (
    <div class="replay exercise">
      <div class="exercise-stage felt-cloth">
        <div class="replay-bar">{bar}</div>
        <SeenTable seen={seen} seating={seating} />
        <p class={`exercise-prompt ${remark ?? ""}`} role="status">
          <span>{remarkText() || (end ? t("exercise.key.worth") : questionOf(decision))}</span>
        </p>
        <Answers
          decision={decision}
          wrong={showsMade ? [made, ...tried] : tried}
          revealed={end !== undefined}
          picked={picked}
          onPick={pick}
          onBarred={() => setRemark("barred")}
        />
      </div>
      <div class="replay-notes stack">
        {end ? (
          <div class="verdict stack tight" ref={verdict} tabIndex={-1}>
            <h2 class={end.outcome}>{headline(decision, end.by)}</h2>
            <p>
              <b>{t("exercise.best", { move: choiceName(best) })}</b> <span aria-hidden="true">{hintText(best)}</span>
              <span class="visually-hidden">{hintSpeech(best)}</span>
            </p>
            <p class="soft small">{about}</p>
            <div class="verdict-ways">{children}</div>
          </div>
        ) : (
          <div class="exercise-about">
            <p>{about}</p>
            <button type="button" class="button" onClick={() => finish("shown")}>
              {t("exercise.giveUp")}
            </button>
          </div>
        )}
        <Played seen={seen} seating={seating} />
      </div>
    </div>
  );
}

function headline({ best }: Decision, by?: Option): string {
  if (!by) return t("exercise.shown");
  return t(isSame(by, best) ? "exercise.right" : "exercise.asGood");
}

function questionOf({ seen: { legal, trick } }: Decision): string {
  if (legal.cards) return t(trick.length === 0 ? "exercise.ask.lead" : "exercise.ask.card");
  if (legal.pass) return t("exercise.ask.pass");
  return t(legal.blindNil || legal.blindContract ? "exercise.ask.blind" : "exercise.ask.bid");
}

function barredText({ trick: [led], trumps }: Seen): string {
  return led ? t("play.mustFollow", { suit: t(`card.suit.${suitOf(led.card, trumps)}`) }) : t("play.notBroken");
}
