import type { View } from "../protocol";
import { load, save } from "../storage";

const mostRemembered = 50;

/** The ids of the clubs in which this browser's player has been seen to be a member. */
const ownClubs = () => load<string[]>("ownClubs", []);

export function noteMembership(clubs: string[]): void {
  save("ownClubs", [...new Set([...clubs, ...ownClubs()])].slice(0, mostRemembered));
}

/** The address of a club, if it will open: its id lets in only members, and a guest must not be led to a shut door. */
export const clubAddress = (id?: string) => (id && ownClubs().includes(id) ? `c/${id}` : null);

/** The address of the player's club, if a table belongs to it. */
export const clubOf = ({ parent }: View) => clubAddress(parent?.kind === "club" ? parent.code : undefined);
