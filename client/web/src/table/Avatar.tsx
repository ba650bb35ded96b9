import { initialOf } from "../identity/initial";
import type { Occupant } from "../protocol";
import { Icon } from "../ui/Icon";

/** A person's initial, or a bot's face. */
export function Avatar({ occupant }: { occupant: Occupant }) {
  return (
    <span class={occupant.bot ? "roundel for-bot" : "roundel"} aria-hidden="true">
      {occupant.bot ? <Icon name="bot" /> : initialOf(occupant.name)}
    </span>
  );
}
