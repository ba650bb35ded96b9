import { suitOf } from "../cards/order";
import { preferences } from "../preferences";
import type { View } from "../protocol";
import { load, save } from "../storage";
import { t } from "../text";
import { partnerOf, progressOf, seats, sideOf } from "./seats";

/** The rules that matter to your turn, the most pressing first. */
function atStake(view: View) {
  const { legal, rules, trick, trumps, hand, nils } = view;
  const you = view.you ?? "S";
  if (!legal?.cards) return { bid: !!legal?.bids && rules.bidding === "free" };
  const led = trick[0] && suitOf(trick[0].card, trumps);
  const holds = (suit: string) => hand.some((card) => suitOf(card, trumps) === suit);
  const onNil = nils.filter(({ failed }) => !failed).map(({ seat }) => seat);
  const progress = !view.bidsItself && progressOf(view, sideOf(view, you));
  return {
    ownNil: onNil.includes(you),
    follow: view.blocked === "must_follow_suit",
    lead: view.blocked === "spades_not_broken",
    trump: !!led && !holds(led) && holds("S"),
    partnerNil: onNil.some((seat) => seat === partnerOf(view, you)),
    otherNil: onNil.some((seat) => sideOf(view, seat) !== sideOf(view, you)),
    bags: !!progress && progress.tricks >= progress.contract && rules.bagLimit > 0,
    contract: !!progress && progress.tricks < progress.contract,
  };
}

/** Returns a tip that this turn calls for, if you play against bots alone. Each is given once. */
export function takeTip(view: View): string | null {
  if (!preferences.tips.peek() || seats.some((seat) => seat !== view.you && !view.seats[seat]?.bot)) return null;
  const given = load<string[]>("tipsGiven", []);
  const rules = atStake(view);
  const tip = (Object.keys(rules) as (keyof typeof rules)[]).find((key) => rules[key] && !given.includes(key));
  if (!tip) return null;
  save("tipsGiven", [...given, tip]);
  return t(`tip.${tip}`, { count: view.rules.bagLimit, penalty: view.rules.bagPenalty });
}

export const forgetTips = () => save("tipsGiven", []);
