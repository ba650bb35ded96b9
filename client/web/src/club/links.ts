export interface Piece {
  text: string;
  /** Set if the text is a web address that is safe to follow. */
  href?: string;
}

/** An address ends before the punctuation of the sentence around it. */
const address = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)»”’'])/i;

/** Splits a line into plain text and web addresses. One with a user's name in it stays text, since it can pass for another site. */
export function piecesOf(line: string): Piece[] {
  return line.split(address).map((text, place) => {
    const url = place % 2 === 1 ? parse(text) : null;
    if (!url || url.username || url.password) return { text };
    // The host is shown as the browser will look it up, so that no foreign letter passes for a Latin one.
    return { text: url.href.replace(/^https:\/\/|\/$/g, ""), href: url.href };
  });
}

function parse(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}
