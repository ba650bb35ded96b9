import { useState } from "preact/hooks";
import { PuzzlesLink } from "../puzzles/PuzzlesLink";
import { eraseRecord, useRecord } from "../puzzles/progress";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";

/** How the player is doing at puzzles, in this browser. */
export function Training() {
  const { level, solved, answered, own } = useRecord();
  const [erasing, setErasing] = useState(false);
  const facts = [t("puzzles.level", { level }), t("puzzles.solved", { solved, answered })];
  return (
    <section class="panel stack tight" aria-labelledby="own-puzzles">
      <h2 id="own-puzzles">{t("puzzles.title")}</h2>
      <p class={answered > 0 ? "" : "soft"}>{answered > 0 ? facts.join(" · ") : t("puzzles.about")}</p>
      {own.length > 0 && <p>{t("puzzles.waiting", { count: own.length })}</p>}
      <div class="row spread">
        <PuzzlesLink />
        {answered + own.length > 0 && (
          <button type="button" class="button quiet small" onClick={() => setErasing(true)}>
            {t("puzzles.erase")}
          </button>
        )}
      </div>
      {erasing && (
        <Confirm
          title={t("puzzles.erase")}
          text={t("puzzles.eraseText")}
          action={t("puzzles.erase")}
          onConfirm={async () => eraseRecord()}
          onClose={() => setErasing(false)}
        />
      )}
    </section>
  );
}
