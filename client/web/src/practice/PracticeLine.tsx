import "./practice.css";
import type { Practice } from "../protocol";
import { route } from "../router";
import { t } from "../text";
import { replayOf } from "./points";

/** Says that a match is practice, and leads back to the replay that it came from. */
export function PracticeLine({ from }: { from: Practice }) {
  // A table has room for few words, and a replay must tell itself from the other.
  const atTable = route.value.page === "table";
  return (
    <p class="practice-line">
      <b>{t(atTable ? "practice.title" : "practice.line")}</b>{" "}
      <a href={replayOf(from)}>{t(atTable ? "practice.toReplay" : "practice.toSource")}</a>
    </p>
  );
}
