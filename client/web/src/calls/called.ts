import { stored } from "../storage";

/** The id of the player whose notices this browser has asked for, or "". */
export const calledAs = stored("calledAs", "");

/** Loads the rest only in a browser that has notices on. */
export function startCalls(): void {
  if (calledAs.peek()) import("./subscription").then(({ keepSubscribed }) => keepSubscribed()).catch(() => {});
}
