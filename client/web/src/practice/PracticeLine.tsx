import "./practice.css";
import type { Practice } from "../protocol";
import { t } from "../text";
import { replayOf } from "./points";

/** Says that a match is practice, and leads back to the replay that it came from. */
export function PracticeLine({ from }: { from: Practice }) {
  return (
    <p class="practice-line">
      <span>{t("practice.line")}</span> <a href={replayOf(from)}>{t("practice.toReplay")}</a>
    </p>
  );
}
