import { useMemo } from "preact/hooks";
import { me } from "../identity/me";
import { type Named, nameAmong } from "../players/names";
import type { Club } from "../protocol";
import { language, locale } from "../text";
import { clubApi } from "./api";

/** What every part of a club's page is given. */
export interface InClub {
  club: Club;
  /** The ids of the members who have the page open. */
  here: string[];
  api: ReturnType<typeof clubApi>;
  /** Names someone so that they are told apart from any namesake in the club. */
  nameOf(who: Named): string;
  /** Fetches the club again, after a change. */
  refresh(): void;
}

export const isMember = (club: Club) => club.you === "owner" || club.you === "member";

export const isMe = (id: string) => id === me.value?.player.id;

export const dayOf = (time: number) => new Intl.DateTimeFormat(locale(), { dateStyle: "medium" }).format(time);

/** A member's id goes on working when the link is changed. */
export const apiOf = (club: Club) => clubApi(isMember(club) ? club.id : club.code);

/** Remembers the names that it has worked out, since each is compared with everyone's. */
export function useNames(club: Club): InClub["nameOf"] {
  const everyone = [...club.members, ...club.applicants, ...club.standings.map((row) => row.player)];
  const key = JSON.stringify([language.value, everyone.map(({ id, name }) => id + name).sort()]);
  const known = useMemo(() => new Map<string, string>(), [key]);
  return (who) => {
    const id = `${who.player ?? who.id} ${who.name}`;
    const name = known.get(id) ?? nameAmong(who, everyone);
    known.set(id, name);
    return name;
  };
}
