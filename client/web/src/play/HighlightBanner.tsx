import "./highlight.css";
import { useEffect } from "preact/hooks";
import { SuitIcon } from "../cards/Card";
import { nameAt } from "../players/names";
import type { View } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import type { Highlight } from "./highlight";
import { isOwnSide, seatingOf, sideName, sideOf } from "./seats";
import { soundHighlight } from "./sounds";
import type { PlayState } from "./state";

const icons = { boston: "crown", nil: "shield", set: "flag" } as const;
const sparks = [-3, -2, -1, 1, 2, 3];

function textOf(view: View, highlight: Highlight): string {
  if (highlight.kind === "nil") {
    return t(`sheet.nil.made${highlight.seat === view.you ? ".you" : ""}`, { name: nameAt(view, highlight.seat) });
  }
  const side = sideName(seatingOf(view), highlight.side);
  const whose = isOwnSide(view, highlight.side) ? ".own" : view.you && view.rules.partners ? ".theirs" : "";
  return t(`highlight.${highlight.kind}${whose}`, { side });
}

/** Tells whether the news is good for the reader. A watcher is glad of all but a set. */
function isGood(view: View, highlight: Highlight): boolean {
  if (!view.you) return highlight.kind !== "set";
  const own = isOwnSide(view, highlight.kind === "nil" ? sideOf(view, highlight.seat) : highlight.side);
  return own !== (highlight.kind === "set");
}

/** A set, a made nil or a Boston. It takes the prompt's line, so it covers nothing. */
export function HighlightBanner({ state, highlight }: { state: PlayState; highlight: Highlight }) {
  const { view } = state;
  const text = textOf(view, highlight);
  const good = isGood(view, highlight);
  useEffect(() => {
    // The log has read the others out with the score.
    if (highlight.kind === "boston") state.say(text);
    if (view.phase !== "finished") soundHighlight(good);
  }, []);
  return (
    <>
      <p class={`highlight ${highlight.kind}-highlight ${good ? "good" : ""}`}>
        <Icon name={icons[highlight.kind]} />
        <span>{text}</span>
      </p>
      {good && highlight.kind !== "set" && (
        <i class="sparks" aria-hidden="true">
          {sparks.map((place) => (
            <i key={place} style={{ "--place": place }}>
              <SuitIcon suit="S" />
            </i>
          ))}
        </i>
      )}
    </>
  );
}
