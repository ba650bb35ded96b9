import { piecesOf } from "./links";

/** A player's text, in which only web addresses are anything but text. */
export function Linked({ text }: { text: string }) {
  return (
    <bdi>
      {piecesOf(text).map((piece) =>
        piece.href ? (
          <a key={piece.href} href={piece.href} target="_blank" rel="noopener noreferrer nofollow">
            {piece.text}
          </a>
        ) : (
          piece.text
        ),
      )}
    </bdi>
  );
}
