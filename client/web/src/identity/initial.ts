// Intl.Segmenter would do, but Firefox has it only since version 125.
const flag = /\p{Regional_Indicator}{2}/u;
const sign = /.[\p{Mark}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*/u;
const firstCharacter = new RegExp(`${flag.source}|${sign.source}(?:\u200d${sign.source})*`, "u");

/** Returns the first character of a name as a reader sees it: a letter with its accents, or a whole emoji. */
export function initialOf(name: string): string {
  const first = firstCharacter.exec(name)?.[0] ?? "";
  const capital = first.toUpperCase();
  // The capital of ß is two letters.
  return capital.length === first.length ? capital : first;
}
