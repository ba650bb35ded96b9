import type { View } from "../protocol";

/** The address of the club that a table belongs to, if it does. */
export const clubOf = ({ parent }: View) => (parent?.kind === "club" ? `c/${parent.code}` : null);
