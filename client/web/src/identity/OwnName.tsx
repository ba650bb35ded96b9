import { t } from "../text";
import { Icon } from "../ui/Icon";
import { hasOwnName, me } from "./me";
import { askName } from "./NamePrompt";

/**
 * The way to take a name, to stand wherever the player's own is shown. It asks in a dialog, so no seat or place in
 * a queue is left. With onlyUnnamed, it is there only while the name is one that the page made up.
 */
export function OwnName({ onlyUnnamed = false }: { onlyUnnamed?: boolean }) {
  if (!me.value || (onlyUnnamed && hasOwnName())) return null;
  return (
    <button type="button" class="button quiet small" aria-haspopup="dialog" onClick={askName}>
      <Icon name="pencil" />
      {t(hasOwnName() ? "name.change" : "name.choose")}
    </button>
  );
}
