import type { Hint } from "../protocol";
import { lookUp } from "../text";

/** Why the coach advises a move. This file stands alone so that these texts stay out of the first load. */
export const reasonText = (hint: Hint) => lookUp(`hint.${hint.reason}`) ?? hint.text;
