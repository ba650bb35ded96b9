import { t } from "../text";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { askForRematch } from "./rematch";
import { type AtTable, allowsRematch, belongsHere } from "./roles";

/** Asks for a rematch or, once somebody has, leads to it. */
export function RematchButton({ link, view }: AtTable) {
  if (view.next) {
    return (
      <a class="button primary" href={`t/${view.next}`}>
        {t("result.toRematch")}
      </a>
    );
  }
  if (!allowsRematch(view) || !belongsHere(view)) return null;
  return (
    <button type="button" class="button primary" onClick={() => askForRematch(link).catch(toastRefusal)}>
      <Icon name="again" />
      {t("result.rematch")}
    </button>
  );
}
