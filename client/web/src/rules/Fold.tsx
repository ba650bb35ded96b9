import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

/** A part of a form that stays folded until it is asked for. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}
