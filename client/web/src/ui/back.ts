import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeOnBack } from "../history";

/** For as long as its component is rendered, Back calls onClose and stays on the page. Dialog does this by itself. */
export function useBackCloses(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  // What is still rendered after Back takes the next Back too.
  const [presses, setPresses] = useState(0);
  useLayoutEffect(
    () =>
      closeOnBack(() => {
        latest.current();
        setPresses(presses + 1);
      }),
    [presses],
  );
}
