import type { Refused } from "../refusal";

/** Mentioning these keys here, and nowhere in the first load, is what keeps their texts out of it. */
export const wordsFor = ({ reason, code, message }: Refused, lookUp: (key: string) => string | undefined) =>
  lookUp(`refusal.${reason}`) ?? lookUp(`refusal.${code}`) ?? message;
