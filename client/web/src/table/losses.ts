import type { Loss, View } from "../protocol";
import { stored } from "../storage";
import { isMe } from "./roles";

const mostRemembered = 50;

const acknowledged = stored<string[]>("lossesSeen", []);

const keyOf = ({ player, what, at }: Loss) => `${player} ${what} ${at}`;

/** Returns what this player lost at the hands of others, and has not dismissed in this browser. */
export const freshLosses = (view: View) =>
  view.losses.filter((loss) => isMe(loss.player) && !acknowledged.value.includes(keyOf(loss)));

export function acknowledge(losses: Loss[]): void {
  acknowledged.value = [...losses.map(keyOf), ...acknowledged.value].slice(0, mostRemembered);
}

/** Returns how this player lost their seat, unless they have one again. */
export const lostSeat = (view: View) => view.losses.find(({ player, what }) => what === "seat" && isMe(player));
