import { useState } from "preact/hooks";
import { me } from "../identity/me";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { block, isBlocked, unblock } from "./list";

const blockIcon = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.4 6.4l11.2 11.2";

/** Blocks a player once it has said what that does, or undoes it. */
export function BlockButton({ player, name, iconOnly }: { player: string; name: string; iconOnly?: boolean }) {
  const [asking, setAsking] = useState(false);
  if (!me.value || me.value.player.id === player) return null;
  const undoes = isBlocked(player);
  const label = undoes ? t("blocks.unblockOf", { name }) : t("blocks.blockOf", { name });
  return (
    <>
      <button
        type="button"
        class={iconOnly ? "icon-button" : "button small"}
        aria-label={label}
        title={iconOnly ? label : undefined}
        onClick={() => (undoes ? unblock(player).catch(toastRefusal) : setAsking(true))}
      >
        {iconOnly ? <Icon path={blockIcon} /> : t(undoes ? "blocks.unblock" : "blocks.block")}
      </button>
      {asking && (
        <Confirm
          title={t("blocks.ask", { name })}
          text={t("blocks.askText")}
          action={t("blocks.block")}
          onConfirm={() => block(player)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
