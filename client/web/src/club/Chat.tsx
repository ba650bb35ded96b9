import "../table/chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BlockButton } from "../blocks/BlockButton";
import { isBlocked, useBlocks } from "../blocks/list";
import type { ClubChat } from "../protocol";
import { locale, t } from "../text";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { Linked } from "./Linked";
import { type InClub, isMe } from "./visit";

/** A line may be from last Sunday, so any but today's has its day. */
function timeOf(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return new Intl.DateTimeFormat(locale(), { ...day, hour: "numeric", minute: "2-digit" }).format(at);
}

export function Chat({ club, api, nameOf, refresh }: InClub) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const unanswered = useRef<ClubChat | null>(null);
  const [draft, setDraft] = useState("");
  useBlocks();
  const lines = club.chat.filter((line) => !isBlocked(line.player));
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)?.id]);

  async function say(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    // A line that got no answer may have been stored, so it goes again under the same id.
    const line = unanswered.current?.text === text ? unanswered.current : { id: String(Math.random()), text };
    setDraft("");
    try {
      await api.say(line);
      unanswered.current = null;
      following.current = true;
      refresh();
    } catch (error) {
      unanswered.current = line;
      setDraft((typed) => typed || text);
      toastRefusal(error);
    }
  }

  return (
    <section class="club-chat panel stack" aria-labelledby="club-chat">
      <h2 id="club-chat">{t("chat.title")}</h2>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t("chat.lines")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        }}
      >
        {lines.length === 0 && <p class="soft small">{t("chat.empty")}</p>}
        {lines.map((line) => (
          <div key={line.id} class={isMe(line.player) ? "chat-line own" : "chat-line"}>
            <p>
              <span class="chat-name">
                <bdi>{nameOf(line)}</bdi> · {timeOf(line.at)}
              </span>{" "}
              <Linked text={line.text ?? ""} />
            </p>
            <BlockButton iconOnly player={line.player} name={nameOf(line)} />
          </div>
        ))}
      </div>
      <form class="chat-say" onSubmit={say}>
        <input
          class="input"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          autocomplete="off"
          enterKeyHint="send"
          maxLength={200}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-label={t("chat.send")}>
          <Icon name="send" />
        </button>
      </form>
    </section>
  );
}
