import { nameAt } from "../players/names";
import type { Say, Seat, View } from "../protocol";
import { t } from "../text";

// Team bidding, in the words that are said at a table.

const inWords = (count: number) => t("talk.numbers").split(" ")[count - 1] ?? "";

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "three and a possible". */
export function sayText(say: Say): string {
  const words = { sure: inWords(say.sure), possible: inWords(say.possible) };
  if (say.possible === 0) return say.sure > 0 ? t("talk.sure", words) : t("talk.none");
  if (say.possible === 1) return t(say.sure > 0 ? "talk.sureAndOne" : "talk.onlyOne", words);
  return t(say.sure > 0 ? "talk.sureAndMore" : "talk.onlyMore", words);
}

/** What a seat has put into its team's bidding in this deal, or "" if nothing yet. */
export function talkOf(view: Pick<View, "bids" | "said" | "blind">, seat: Seat): string {
  const [bid, said, blind] = [view.bids[seat], view.said[seat], view.blind.includes(seat)];
  if (bid) return t(blind ? "talk.blindBid" : "talk.bid", { bid });
  if (said) return capitalised(sayText(said));
  return blind ? t("talk.goBlind") : "";
}

export function talkSentence(view: View, seat: Seat): string {
  const name = seat === view.you ? t("play.you") : nameAt(view, seat);
  return `${t("say.spoke", { name, words: talkOf(view, seat) })}.`;
}

export const quoted = (say: Say) => t("talk.quoted", { words: capitalised(sayText(say)) });

export const blindDroppedText = () => t("say.blindDropped");

/** What your turn in the bidding asks of you. */
export function teamTurnText({ legal, mayLook }: View): string {
  if (legal?.blindContract) return t("team.yourBlind");
  if (legal?.say) return t("team.yourSay");
  return t(mayLook ? "team.yourBlindBid" : "team.howMany");
}
