import "./reactions.css";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameAt } from "../players/names";
import type { Reaction, Seat, SeatReaction } from "../protocol";
import { isHeard } from "../table/chat";
import { t } from "../text";
import { Icon, ring } from "../ui/Icon";
import { toast } from "../ui/toast";
import { byKeys } from "./keys";
import type { PlayState } from "./state";

const shownMs = 3_500;

const outlines: Record<Reaction, string> = {
  nice: "M3.5 11h4v9h-4zM7.5 11l4-7.5c2 0 2.8 1.5 2.3 3.5l-.6 2.5H19c1.2 0 1.9 1 1.6 2.1l-1.7 6.8c-.2 1-1 1.6-2 1.6H7.5",
  laugh: `${ring}M7.5 10l1.5-1.5 1.5 1.5M13.5 10 15 8.5l1.5 1.5M8 13.5h8c0 5-8 5-8 0z`,
  wow: `${ring}M9 8.5v1M15 8.5v1M12 12.8a2 2.4 0 1 0 0 4.8 2 2.4 0 0 0 0-4.8z`,
  ouch: `${ring}M8 8l2 1.5L8 11M16 8l-2 1.5 2 1.5M8.5 16.5c1.8-2.5 5.2-2.5 7 0`,
  hmm: `${ring}M9 10v.5M15 10v.5M13.5 7.5l3-.5M9 16l6-1.2`,
};

interface TrayProps {
  state: PlayState;
  opener: RefObject<HTMLElement | null>;
  onClose(): void;
}

/** The reactions, to send one. Escape or a tap elsewhere puts them away. */
export function ReactionTray({ state, opener, onClose }: TrayProps) {
  const tray = useRef<HTMLFieldSetElement>(null);
  function close() {
    if (byKeys.peek()) opener.current?.focus();
    onClose();
  }
  useLayoutEffect(() => {
    if (byKeys.peek()) tray.current?.querySelector("button")?.focus();
    const listening = new AbortController();
    function closeIfElsewhere({ target }: Event) {
      if (target instanceof Node && !tray.current?.contains(target) && !opener.current?.contains(target)) onClose();
    }
    addEventListener("pointerdown", closeIfElsewhere, listening);
    addEventListener("focusin", closeIfElsewhere, listening);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, []);
  function send(reaction: Reaction) {
    close();
    // It would wait for the connection, and then answer something long past.
    if (state.link.status.peek() === "open") state.ask({ type: "react", reaction });
  }
  return (
    <fieldset ref={tray} class="reaction-tray panel" aria-label={t("react.button")}>
      {(Object.keys(outlines) as Reaction[]).map((reaction) => (
        <button key={reaction} type="button" onClick={() => send(reaction)}>
          <Icon path={outlines[reaction]} />
          {t(`reaction.${reaction}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** A seat's latest reaction, for a few seconds. It lies on the name, so it hides no card and no count. */
export function ReactionBubble({ state, seat }: { state: PlayState; seat: Seat }) {
  const [shown, show] = useState<SeatReaction | null>(null);
  const bubble = useRef<HTMLParagraphElement>(null);
  useEffect(
    () =>
      state.link.reaction.subscribe((sent) => {
        if (sent?.seat === seat && sent.reaction in outlines && isHeard(sent.player)) show(sent);
      }),
    [seat],
  );
  useEffect(() => {
    if (!shown) return;
    const line = t("say.spoke", { name: nameAt(state.view, seat), words: t(`reaction.${shown.reaction}`) });
    // On a small screen, a deal's score hides the seats.
    if (bubble.current && getComputedStyle(bubble.current).visibility === "hidden") toast(line);
    else state.say(line);
    const timer = setTimeout(() => show(null), shownMs);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <p key={shown.reaction} ref={bubble} class="reaction" aria-hidden="true">
      <Icon path={outlines[shown.reaction]} />
      {t(`reaction.${shown.reaction}`)}
    </p>
  );
}
