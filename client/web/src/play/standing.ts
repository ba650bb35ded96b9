import type { Seat, View } from "../protocol";
import { t } from "../text";
import { progressOf, sideOf } from "./seats";

/** What a seat's plate counts: its own tricks against its bid, or its team's against their contract. */
export interface Standing {
  tricks: number;
  /** It is null until it is made, and in a deal that has no bids. */
  bid: number | null;
  blind: boolean;
  nil?: { failed: boolean };
  /** Set where the tricks are the whole side's. */
  shared?: "contract" | "noBids";
}

export const bidsAsTeams = ({ rules }: Pick<View, "rules">) => rules.bidding === "team";

export function standingOf(view: View, seat: Seat): Standing {
  const blind = view.blind.includes(seat);
  if (!view.bidsItself && !bidsAsTeams(view)) {
    return { tricks: view.tricks[seat], bid: view.bids[seat], blind, nil: view.nils.find((nil) => nil.seat === seat) };
  }
  const progress = progressOf(view, sideOf(view, seat));
  const shared = view.bidsItself ? "noBids" : "contract";
  return { tricks: progress?.tricks ?? 0, bid: progress?.contract || null, blind, shared };
}

export const bidName = (tricks: number, blind = false) =>
  tricks > 0 ? (blind ? t("team.blindBid", { bid: tricks }) : String(tricks)) : t(blind ? "play.blindNil" : "play.nil");

export function standingText({ tricks, bid, blind, nil, shared }: Standing): string {
  if (shared === "noBids") return t("say.taken", { count: tricks });
  if (bid === null) return t("say.noBid");
  const standing = t("say.standing", { bid: bidName(bid, blind), count: tricks });
  if (shared) return t("team.standing", { standing });
  return nil ? `${standing} ${t(nil.failed ? "say.nilDown" : "say.nilStands")}` : standing;
}
