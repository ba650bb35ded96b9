import "./chat.css";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Icon } from "../ui/Icon";

/** A reader who is this near the end is following the newest line. */
const nearEndPx = 40;

interface LogProps {
  box: RefObject<HTMLDivElement | null>;
  /** The id of the last line, if there is one. */
  newest?: string;
  children: ComponentChildren;
}

/** The lines of a table's chat or a club's. It follows the newest, unless the reader has scrolled back. */
export function ChatLog({ box, newest, children }: LogProps) {
  const following = useRef(true);
  function followNewest() {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }
  useLayoutEffect(followNewest, [newest]);
  // A keyboard that comes up, or a phone that turns, changes how many lines fit.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(followNewest);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={box}
      class="chat-log"
      role="log"
      aria-label={t("chat.lines")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        following.current = log.scrollHeight - log.scrollTop - log.clientHeight < nearEndPx;
      }}
    >
      {!newest && <p class="soft small">{t("chat.empty")}</p>}
      {children}
    </div>
  );
}

interface FieldProps {
  draft: string;
  onDraft(text: string): void;
  /** It is never given an empty line. */
  onSay(text: string): void;
}

export function ChatField({ draft, onDraft, onSay }: FieldProps) {
  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim()) onSay(draft.trim());
  }
  return (
    <form class="chat-say" onSubmit={submit}>
      <input
        class="input"
        aria-label={t("chat.message")}
        placeholder={t("chat.message")}
        autocomplete="off"
        enterKeyHint="send"
        maxLength={200}
        value={draft}
        onInput={(event) => onDraft(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-label={t("chat.send")}>
        <Icon name="send" />
      </button>
    </form>
  );
}
