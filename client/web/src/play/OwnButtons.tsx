import { t } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import type { PlayState } from "./state";

const button = (kind: string, icon: IconName, label: string, ready: boolean, onClick: () => void) => (
  <button type="button" class={`own-button ${kind}`} title={label} aria-disabled={!ready} onClick={onClick}>
    <Icon name={icon} />
    <span class="caption">{label}</span>
  </button>
);

/** The help that this table offers its players. A button that cannot be used just now says why. */
export function OwnButtons({ state }: { state: PlayState }) {
  const { view } = state;
  return (
    <div class="own-buttons">
      {view.settings.undo && button("undo-button", "again", t("undo.button"), state.mayUndo, () => state.undo())}
      {view.hintsOn && button("hint-button", "bulb", t("play.hint"), !!state.legal, () => state.askHint())}
    </div>
  );
}
