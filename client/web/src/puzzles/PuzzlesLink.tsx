import { t } from "../text";
import { Icon } from "../ui/Icon";

export function PuzzlesLink() {
  return (
    <a class="button" href="puzzles">
      <Icon name="bolt" />
      {t("puzzles.solve")}
    </a>
  );
}

/** The link, for someone who has not met the puzzles. */
export function PuzzlesOffer() {
  return (
    <div class="stack tight">
      <h2>{t("puzzles.title")}</h2>
      <p>{t("puzzles.about")}</p>
      <div class="row">
        <PuzzlesLink />
      </div>
    </div>
  );
}
