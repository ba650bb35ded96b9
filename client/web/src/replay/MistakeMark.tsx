import type { Decision } from "../protocol";
import { isBig } from "./mistakes";

/** A ? or a ??, as chess players mark a move. It is a picture only: say the mistake beside. */
export function MistakeMark({ decision, left }: { decision: Decision; left?: string }) {
  return <i class={`mistake-mark ${isBig(decision) ? "big" : ""}`} style={{ left }} aria-hidden="true" />;
}
