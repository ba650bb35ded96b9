import { useState } from "preact/hooks";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import type { Chat } from "./chat";
import { type AtTable, people } from "./roles";

const TableMenu = lazy(async () => (await import("./TableMenu")).TableMenu, { quiet: true });

/** The buttons at the end of the table's top bar. */
export function Tools({ link, view, chat }: AtTable & { chat: Chat }) {
  const [menu, showMenu] = useState(false);
  const unread = chat.unread.value.length;
  const othersHere = !view.you || people(view).length > 1 || chat.lines.value.length > 0;
  return (
    <>
      {othersHere && (
        <button
          type="button"
          class="icon-button table-tool"
          aria-label={unread ? t("chat.unread", { count: unread }) : t("chat.title")}
          aria-expanded={chat.open.value}
          onClick={() => (chat.open.value = !chat.open.value)}
        >
          <Icon name="chat" />
          <span>{t("chat.title")}</span>
          {unread > 0 && <span class="table-unread" />}
        </button>
      )}
      <button
        type="button"
        class="icon-button table-tool"
        aria-label={t("menu.title")}
        aria-haspopup="dialog"
        onPointerEnter={TableMenu.preload}
        onClick={() => showMenu(true)}
      >
        <Icon name="menu" />
        <span>{t("menu.button")}</span>
      </button>
      {menu && <TableMenu link={link} view={view} onClose={() => showMenu(false)} />}
    </>
  );
}
