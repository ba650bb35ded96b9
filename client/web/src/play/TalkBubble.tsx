import "./team.css";
import type { Seat, View } from "../protocol";
import { talkOf } from "./talk";

/** What a seat has said in the bidding. */
export function TalkBubble({ view, seat }: { view: View; seat: Seat }) {
  const text = talkOf(view, seat);
  // Your own would lie under the panel that offers you your cards, which says the same.
  if (!text || (seat === view.you && view.mayLook)) return null;
  return (
    <p key={text} class="talk">
      {text}
    </p>
  );
}
