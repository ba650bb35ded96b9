import { signed } from "../play/seats";
import { nameAmong } from "../players/names";
import type { Duplicate, DuplicateResult, Mark, TryResult } from "../protocol";
import { locale, t } from "../text";

const dayMs = 86_400_000;

/** A day is a date with no zone, so it is read and written in UTC. */
export const dayName = (day: string, month: "long" | "short" = "long") =>
  new Intl.DateTimeFormat(locale(), { day: "numeric", month, timeZone: "UTC" }).format(Date.parse(day));

export const dayBefore = (day: string, days: number) =>
  new Date(Date.parse(day) - days * dayMs).toISOString().slice(0, 10);

export function titleOf({ day, fromMatch }: { day: string | null; fromMatch?: boolean }): string {
  if (day) return t("daily.of", { day: dayName(day) });
  return t(fromMatch ? "duplicate.ofMatch" : "duplicate.title");
}

export function againstPar(points: number, par: number): string {
  if (points === par) return t("duplicate.atPar");
  return t(points > par ? "duplicate.abovePar" : "duplicate.belowPar", { points: Math.abs(points - par) });
}

/** The result in a few lines. Of each deal it tells only whether par was beaten, which gives away no card. */
export function shareText(duplicate: Duplicate, you: DuplicateResult, url: string): string {
  const par = duplicate.marks.find(({ level }) => level === "strong");
  const facts = [signed(you.points), par && againstPar(you.points, par.points), you.late && t("duplicate.late")];
  const signs = par?.deals.map(
    (deal, i) => ["🟥", "⬜", "🟩"][1 + Math.sign((you.deals[i]?.points ?? 0) - deal.points)],
  );
  const lines = [`${t("app.name")} · ${titleOf(duplicate)}`, facts.filter(Boolean).join(" · "), signs?.join(""), url];
  return lines.filter(Boolean).join("\n");
}

/** Someone with a result: a person or a bot. */
export interface Entrant extends TryResult {
  /** A player's id, or a bot's level. */
  id: string;
  name: string;
  bot: boolean;
  late: boolean;
}

const markEntrant = (mark: Mark): Entrant => ({
  ...mark,
  id: mark.level,
  name: t(`duplicate.mark.${mark.level}`),
  bot: true,
  late: false,
});

/** The bots and the people together, best first. Whoever is in two pages is in it once. */
export function entrantsOf(marks: Mark[], results: DuplicateResult[]): Entrant[] {
  const people = [...new Map(results.map((result) => [result.player.id, result])).values()];
  const players = people.map(({ player }) => player);
  const named = people.map((one) => ({ ...one, id: one.player.id, name: nameAmong(one.player, players), bot: false }));
  return [...named, ...marks.map(markEntrant).reverse()].sort((a, b) => b.points - a.points);
}
