import "./dialog-foot.css";
import type { ComponentChildren } from "preact";

/** The last part of a long dialog, which stays in sight. */
export const DialogFoot = ({ children }: { children: ComponentChildren }) => (
  <div class="dialog-foot stack tight">{children}</div>
);
