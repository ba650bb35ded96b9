import { useLayoutEffect, useRef } from "preact/hooks";
import { isBlocked } from "../blocks/list";
import { ensurePlayer, me } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import { Name } from "../players/Name";
import { nameAtTable } from "../players/names";
import type { ChatLine, Phrase, View } from "../protocol";
import { t } from "../text";
import { useBackCloses } from "../ui/back";
import { Icon } from "../ui/Icon";
import { useInSight } from "../ui/inSight";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { type Chat, muted, toggleMute, wordsOf } from "./chat";
import { ChatField, ChatLog } from "./chatParts";
import { isMe } from "./roles";

const BlockButton = lazy(async () => (await import("../blocks/BlockButton")).BlockButton, { optional: true });

const phrases: Phrase[] = ["hello", "goodLuck", "wellPlayed", "niceNil", "thanks", "sorry", "oneMoment", "goodGame"];
const mutedIcon = "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5m0-5-5 5";

interface Props {
  chat: Chat;
  view: View;
}

/** The chat beside a match. The table makes room for it, and the cards stay playable. */
export function ChatDrawer({ chat, view }: Props) {
  const drawer = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // On a touch screen a focused field brings up the keyboard, which would hide the cards.
    const first = matchMedia("(pointer: coarse)").matches ? ".chat-log" : ".chat-say :is(input, button)";
    drawer.current?.querySelector<HTMLElement>(first)?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const close = () => (chat.open.value = false);
  useBackCloses(close);
  function keepKeys(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") close();
  }
  return (
    <aside ref={drawer} class="chat-drawer panel" aria-label={t("chat.title")} onKeyDown={keepKeys}>
      <div class="chat-head row spread">
        <h2>{t("chat.title")}</h2>
        <button type="button" class="icon-button" aria-label={t("ui.close")} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <ChatPanel chat={chat} view={view} />
    </aside>
  );
}

export function ChatPanel({ chat, view }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const lines = chat.lines.value;
  const inSight = useInSight(log);
  const missed = inSight === false && chat.unread.value.at(-1);
  useLayoutEffect(() => {
    if (inSight) chat.markRead();
  }, [lines, inSight]);
  const authors = new Map(chat.link.chat.value.map((line) => [line.player, line] as const));
  const authorOf = (line: ChatLine) => nameAtTable(view, line, [...authors.values()]);
  const heardByAll = view.you || (view.phase === "waiting" && !view.settings.public);
  return (
    <>
      <ChatLog box={log} newest={lines.at(-1)?.id}>
        {lines.map((line) => (
          <Line key={line.id} line={line} author={authorOf(line)} />
        ))}
        {[...authors.values()]
          .filter(({ player }) => muted.value.includes(player) && !isBlocked(player))
          .map((line) => (
            <div key={line.player} class="row">
              <button type="button" class="button quiet small" onClick={() => toggleMute(line.player)}>
                <span class="clipped">{t("chat.unmute", { name: authorOf(line) })}</span>
              </button>
              <BlockButton player={line.player} name={authorOf(line)} />
            </div>
          ))}
        {!heardByAll && <p class="soft small">{t("chat.watchersOnly")}</p>}
      </ChatLog>
      {missed && (
        <button type="button" class="chat-missed" onClick={() => log.current?.scrollIntoView({ block: "center" })}>
          <Icon name="chat" />
          <Name text={authorOf(missed)} /> <bdi class="clipped">{wordsOf(missed)}</bdi>
        </button>
      )}
      {view.settings.public ? <Phrases chat={chat} /> : <FreeText chat={chat} />}
    </>
  );
}

function Line({ line, author }: { line: ChatLine; author: string }) {
  const own = isMe(line.player);
  const label = t("chat.mute", { name: author });
  return (
    <div class={own ? "chat-line own" : "chat-line"}>
      <p>
        <bdi class="chat-name">{author}</bdi> <bdi>{wordsOf(line)}</bdi>
      </p>
      {!own && (
        <button
          type="button"
          class="icon-button"
          aria-label={label}
          title={label}
          onClick={() => toggleMute(line.player)}
        >
          <Icon path={mutedIcon} />
        </button>
      )}
    </div>
  );
}

function Phrases({ chat }: { chat: Chat }) {
  const say = (phrase: Phrase) =>
    ensurePlayer()
      .then(() => chat.link.send({ type: "chat", phrase }))
      .catch(toastRefusal);
  return (
    <div class="chat-say chat-phrases">
      {phrases.map((phrase) => (
        <button key={phrase} type="button" class="choice" onClick={() => say(phrase)}>
          {t(`phrase.${phrase}`)}
        </button>
      ))}
    </div>
  );
}

function FreeText({ chat }: { chat: Chat }) {
  async function say(text: string) {
    try {
      if (!(me.value || (await ensureName()))) return;
      chat.draft.value = "";
      await chat.link.send({ type: "chat", text });
    } catch (error) {
      chat.draft.value ||= text;
      toastRefusal(error);
    }
  }
  return <ChatField draft={chat.draft.value} onDraft={(text) => (chat.draft.value = text)} onSay={say} />;
}
