import { nameAtTable } from "../players/names";
import type { Occupant, Seat, View } from "../protocol";
import { listOf, t } from "../text";
import { isMe } from "./roles";

/** Says who an occupant is, besides their name. */
export function occupantCaption(view: View, seat: Seat, occupant: Occupant): string {
  const facts = [
    occupant.bot && t(`players.bot.${occupant.bot}`),
    seat === view.you && t("players.you"),
    occupant.player && occupant.player === view.host && t("players.host"),
    occupant.away ? t("players.away") : !occupant.online && t("players.offline"),
    occupant.rating && t("players.rating", { rating: occupant.rating }),
    view.evening > 0 && t("players.wins", { count: occupant.wins ?? 0 }),
  ];
  // A figure stays on the line of its word.
  return facts
    .filter(Boolean)
    .join(" · ")
    .replace(/(\d) (?!·)/g, "$1\u00a0");
}

/** Names the people in a waiting room who have no seat, and counts those who are not named. It may be empty. */
export function unseatedCaption(view: View): string {
  const names = view.visitors.map((visitor) => {
    const name = nameAtTable(view, visitor);
    if (isMe(visitor.id)) return `${name} (${t("players.you")})`;
    return visitor.id === view.host ? `${name} (${t("players.host")})` : name;
  });
  const unnamed = view.watchers - names.length;
  const parts = [
    names.length > 0 && t("room.unseated", { names: listOf(names) }),
    unnamed > 0 && t("table.watchers", { count: unnamed }),
  ];
  return parts.filter(Boolean).join(" · ");
}
