import { useLayoutEffect } from "preact/hooks";
import type { Rules } from "../protocol";
import { askingForBooks } from "../text";

/** Those who bid as a team call a trick a book. So does the page, while it shows such rules or a match under them. */
export function useBooks(rules: Rules | undefined): void {
  const books = rules?.bidding === "team";
  useLayoutEffect(() => {
    if (!books) return;
    askingForBooks.value++;
    return () => {
      askingForBooks.value--;
    };
  }, [books]);
}
