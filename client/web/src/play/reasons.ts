import "../coach/hint.css";
import { cardName, cardNames } from "../cards/names";
import type { Choice } from "../protocol";
import { t } from "../text";
import { bidName } from "./standing";
import { sayText } from "./talk";

// The coach's words. This file stands alone so that they stay out of the first load.

export function choiceName({ bid, say, blindNil, blindContract, pass, card }: Choice): string {
  if (card) return cardName(card);
  if (pass) return cardNames(pass);
  if (bid !== undefined) return t("play.bidOf", { bid: bidName(bid) });
  if (say) return t("team.sayOf", { words: sayText(say) });
  if (blindContract) return t("team.goBlindMove");
  return t(blindNil ? "play.blindNil" : "play.look");
}

export { hintSpeech, hintText } from "../coach/words";
