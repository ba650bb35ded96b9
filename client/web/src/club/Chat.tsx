import { useRef, useState } from "preact/hooks";
import { BlockButton } from "../blocks/BlockButton";
import { isBlocked, useBlocks } from "../blocks/list";
import type { ClubChat } from "../protocol";
import { ChatField, ChatLog } from "../table/chatParts";
import { t } from "../text";
import { timeText } from "../ui/time";
import { toastRefusal } from "../ui/toast";
import { Linked } from "./Linked";
import { type InClub, isMe } from "./visit";

export function Chat({ club, api, nameOf, refresh }: InClub) {
  const log = useRef<HTMLDivElement>(null);
  const unanswered = useRef<ClubChat | null>(null);
  const [draft, setDraft] = useState("");
  useBlocks();
  const lines = club.chat.filter((line) => !isBlocked(line.player));

  async function say(text: string) {
    // A line that got no answer may have been stored, so it goes again under the same id.
    const line = unanswered.current?.text === text ? unanswered.current : { id: String(Math.random()), text };
    setDraft("");
    try {
      await api.say(line);
      unanswered.current = null;
      log.current?.scrollTo(0, log.current.scrollHeight);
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
      <ChatLog box={log} newest={lines.at(-1)?.id}>
        {lines.map((line) => (
          <div key={line.id} class={isMe(line.player) ? "chat-line own" : "chat-line"}>
            <p>
              <span class="chat-name">
                <bdi>{nameOf(line)}</bdi> · {timeText(line.at)}
              </span>{" "}
              <Linked text={line.text ?? ""} />
            </p>
            <BlockButton iconOnly player={line.player} name={nameOf(line)} />
          </div>
        ))}
      </ChatLog>
      <ChatField draft={draft} onDraft={setDraft} onSay={say} />
    </section>
  );
}
