import type { BySeat, Seat } from "../protocol";
import { lookUp, t } from "../text";

/** A person or a bot, as the protocol has them: an occupant, a latecomer, a chat line's author, a leader. */
export interface Named {
  name: string;
  /** A person's id is in one of these two. A bot has neither. */
  player?: string | null;
  id?: string;
}

/** Who is at a table. A view is one, and so is a listing. */
export interface Attendance {
  seats: BySeat<Named | null>;
  latecomers?: Named[];
  visitors?: Named[];
}

const bots = ["Aspen", "Birch", "Maple", "Cedar"] as const;

/** Stands between a name and its number. The server leaves no such space in a name. */
export const beforeNumber = "\u00a0";

const fewestDigits = 2;
const mostDigits = 9;

/** A chat line has both, and its id is the line's. */
const idOf = (who: Named) => who.player ?? who.id;

/** A bot's name in the reader's language. Any other name is returned as it is. */
const botName = (name: string) => lookUp(`bot.${name}`) ?? name;

/**
 * Names a person or a bot in the reader's language. A person who shares a name with one of the others, or with a
 * bot, gets a number: "Sam #47". It comes from their id, so it is the same for every reader and at every table.
 */
export function nameAmong(who: Named | null | undefined, others: readonly (Named | null | undefined)[]): string {
  const id = who && idOf(who);
  if (!who || !id) return botName(who?.name ?? "") || t("player.erased");
  const name = who.name || t("player.erased");
  const look = lookOf(who.name);
  const namesakes = others.flatMap((other) => {
    const otherId = other && idOf(other);
    return otherId && otherId !== id && lookOf(other.name) === look ? [otherId] : [];
  });
  const likeBot = bots.some((bot) => lookOf(t(`bot.${bot}`)) === look);
  if (namesakes.length === 0 && !likeBot) return name;
  return name + beforeNumber + t("player.number", { number: numberOf(id, namesakes) });
}

/** Names whoever has a seat. Only the seated count as namesakes, so a watcher cannot change a player's name. */
export const nameAt = ({ seats }: Attendance, seat: Seat) => nameAmong(seats[seat], Object.values(seats));

/** Names anyone at a table, seated or not. To name the author of a chat line, pass the table's lines too. */
export function nameAtTable(table: Attendance, who: Named, chat: readonly Named[] = []): string {
  const seated = Object.values(table.seats);
  const unseated = [...(table.latecomers ?? []), ...(table.visitors ?? [])];
  const same = (other: Named | null) => other !== null && idOf(who) !== undefined && idOf(other) === idOf(who);
  const occupant = seated.find(same);
  if (occupant) return nameAmong(occupant, seated);
  return nameAmong(unseated.find(same) ?? who, [...seated, ...unseated, ...chat]);
}

/** Cyrillic and Greek letters, and below them the Latin ones that they pass for. */
const lookalikes = "авсенкмортхуіѕαβεηικμνορτχ";
const latin = "abcehkmoptxyisabehikmnoptx";

/** What is left of a name at a glance: no case, accents or alphabet, and no number typed to look like ours. */
function lookOf(name: string): string {
  return name
    .replace(/(\s*[#№]\s*\d+)+$/u, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (letter) => latin[lookalikes.indexOf(letter)] ?? letter);
}

/** The shortest start of a player's digits that none of their namesakes has. */
function numberOf(id: string, namesakes: string[]): string {
  const digits = digitsOf(id);
  const taken = namesakes.map(digitsOf);
  for (let length = fewestDigits; length < mostDigits; length++) {
    const number = digits.slice(0, length);
    if (!taken.some((other) => other.startsWith(number))) return number;
  }
  return digits;
}

/** Hashes an id to nine digits, the first of which is not 0. */
function digitsOf(id: string): string {
  let hash = 0;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 0;
  return String(100_000_000 + (hash % 900_000_000));
}
