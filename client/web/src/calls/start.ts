import { calledAs } from "./called";

/** Loads the rest only in a browser that has notices on. */
export function startCalls(): void {
  if (calledAs.peek()) import("./subscription").then(({ keepSubscribed }) => keepSubscribed()).catch(() => {});
}
