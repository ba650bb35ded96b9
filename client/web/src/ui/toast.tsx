import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadRefusalText } from "../text";

const shown = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A modal dialog hides all else from sight and from screen readers, so each has an outlet, and the newest speaks. */
const outlets = signal<object[]>([]);

/** Shows a line, long enough to read it, and says it to screen readers. */
export function toast(text: string): void {
  shown.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = null), 2_500 + 50 * text.length);
}

/** Shows why something was refused: promise.catch(toastRefusal). */
export const toastRefusal = (error: unknown) => void loadRefusalText(error).then(toast);

export function Toasts() {
  const outlet = useRef(null);
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), outlet];
    return () => {
      outlets.value = outlets.peek().filter((other) => other !== outlet);
    };
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {outlets.value.at(-1) === outlet && shown.value && <p class="toast">{shown.value}</p>}
    </div>
  );
}
