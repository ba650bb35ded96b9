import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import type { PlayState } from "./state";

export const backArrow = "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";

const button = (kind: string, icon: ComponentChildren, label: string, ready: boolean, onClick: () => void) => (
  <button
    type="button"
    class={`own-button ${kind}`}
    title={label}
    aria-label={label}
    aria-disabled={!ready}
    onClick={onClick}
  >
    {icon}
    <span class="caption">{label}</span>
  </button>
);

/** The help that this table offers its players. A button that cannot be used just now says why. */
export function OwnButtons({ state }: { state: PlayState }) {
  const { view } = state;
  return (
    <div class="own-buttons">
      {view.settings.undo &&
        button("undo-button", <Icon path={backArrow} />, t("undo.button"), state.mayUndo, () => state.undo())}
      {view.hintsOn &&
        button("hint-button", <Icon name="bulb" />, t("play.hint"), !!state.legal, () => state.askHint())}
    </div>
  );
}
