import type { Hint } from "../protocol";
import { lookUp } from "../text";

/** Why the coach advises a move, as sentences in the reader's language. */
export const hintSentences = (hint: Hint): string[] => [lookUp(`hint.${hint.reason}`) ?? hint.text];

/** The same as one paragraph. */
export const hintText = (hint: Hint) => hintSentences(hint).join(" ");
