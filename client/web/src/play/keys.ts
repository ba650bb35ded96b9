import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { preferences } from "../preferences";
import { wakeSounds } from "./sounds";
import { readouts } from "./speech";
import type { PlayState } from "./state";

export const readingKeys = { H: "hand", T: "trick", L: "lastTrick", B: "bids", S: "score" } as const;

const twoDigitsMs = 900;

/**
 * Whether the last input was a key. Safari's :focus-visible takes any focus set by a script for one.
 * Before the first input at the table, only a touch screen is taken to have no keys.
 */
export const byKeys = signal(!matchMedia("(pointer: coarse)").matches);

/** Tells whether nothing has the focus, so that taking it disturbs nobody. */
export const focusIsFree = () => document.activeElement === document.body && !document.querySelector("dialog[open]");

/** Gives a panel's first control the focus when the panel appears, unless the reader is busy elsewhere. */
export function useFreeFocus(panel: RefObject<HTMLElement | null>, selector: string): void {
  useLayoutEffect(() => {
    if (focusIsFree()) panel.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, []);
}

/** The keys that work anywhere at the table, except in a text field or a dialog. */
export function useTableKeys(state: PlayState): void {
  useLayoutEffect(() => {
    let lastOne = -twoDigitsMs;
    function pressed(event: KeyboardEvent) {
      const busy = "dialog, textarea, select, input:not([type=radio])";
      if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest?.(busy)) return;
      if (event.key === "Escape") state.unread.value = null;
      const usesArrows = (event.target as Element).closest?.(".hand, [role=radiogroup]");
      if (event.key.startsWith("Arrow") && !usesArrows && !document.querySelector("dialog[open]"))
        document.querySelector<HTMLElement>('.hand [tabindex="0"]')?.focus();
      if (!preferences.letterKeys.peek() || event.repeat) return;
      // On a layout without Latin letters, a key counts by its place.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (Object.hasOwn(readingKeys, letter))
        state.say(readouts[readingKeys[letter as keyof typeof readingKeys]](state.view));
      if (!/^\d$/.test(event.key)) return;
      const bid = Number(event.key) + (event.timeStamp - lastOne < twoDigitsMs && Number(event.key) < 4 ? 10 : 0);
      if (bid === 1) lastOne = event.timeStamp;
      const choice = document.querySelector<HTMLElement>(`.bids input[value="${bid}"]`);
      choice?.click();
      choice?.focus();
    }
    const listening = new AbortController();
    addEventListener("keydown", pressed, listening);
    addEventListener("keydown", wakeSounds, listening);
    addEventListener("click", wakeSounds, listening);
    for (const type of ["keydown", "keyup", "pointerdown"])
      addEventListener(type, () => (byKeys.value = type !== "pointerdown"), listening);
    return () => listening.abort();
  }, [state]);
}
