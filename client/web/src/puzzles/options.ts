import { figure } from "../play/seats";
import type { Choice, Decision, Option } from "../protocol";
import { t } from "../text";

/** A text that two choices share only if they are the same move. */
export const keyOf = ({ card, bid, pass, blindNil, blindContract }: Choice) =>
  String(card ?? bid ?? (pass && [...pass].sort()) ?? (blindNil || blindContract ? "blind" : "look"));

export const isSame = (a: Choice, b: Choice) => keyOf(a) === keyOf(b);

/** The options in an order that does not give the best away. */
export const inPlainOrder = (options: Option[]) =>
  [...options].sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en", { numeric: true }));

/** What an option was worth, as it is written on its card. */
export const worthMark = (decision: Decision, option: Option) =>
  isSame(option, decision.best) ? "★" : figure(-option.lost);

export function worthText(decision: Decision, option: Option): string {
  if (isSame(option, decision.best)) return t("exercise.worth.best");
  return option.lost === 0 ? t("exercise.worth.equal") : t("exercise.worth.less", { count: option.lost });
}
