import "./name.css";
import { beforeNumber } from "./names";

/** Shows a name from names.ts where room is short. A long one is cut, but never the number that tells it apart. */
export function Name({ text, class: kind = "" }: { text: string; class?: string }) {
  const [name, number] = text.split(beforeNumber);
  return (
    <span class={`player-name ${kind}`} title={text}>
      <bdi class="clipped">{name}</bdi>
      {number && beforeNumber + number}
    </span>
  );
}
