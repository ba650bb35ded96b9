// A second tap does nothing, whatever has come under the finger since the first. This holds for the whole page:
//  - A tap on the spot of the last one is dropped for half a second, counted from when that one's work ended.
//  - A button whose onClick returns a promise is busy, and deaf, until that settles.
// Controls that are meant to be tapped again and again lie within an element that has data-repeats.

import { options } from "preact";

const windowMs = 500;
const fingerPx = 24;
const mousePx = 4;

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  /** What it may be repeated within. */
  group: Element | null;
}

let last: Tap | undefined;
let byMouse = true;

const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

function tapOf(event: MouseEvent): Tap {
  // Fields and folds show what a tap did, and another undoes it, so they are all one group.
  const field = closest(event, "input, select, textarea, label, summary") && document.body;
  return {
    x: event.clientX,
    y: event.clientY,
    time: event.timeStamp,
    control: closest(event, "button, a"),
    group: closest(event, "[data-repeats]") ?? field,
  };
}

const isNear = (event: MouseEvent, tap: Tap) =>
  Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < (byMouse ? mousePx : fingerPx);

function isSecond(event: MouseEvent): boolean {
  const tap = tapOf(event);
  if (!last || tap.time - last.time > windowMs) return false;
  if (tap.group && tap.group === last.group) return false;
  // The system counts a mouse's clicks, at the speed that its owner has set.
  if (byMouse && event.detail > 1) return true;
  if (byMouse && tap.control === last.control) return false;
  return isNear(event, last);
}

function screenClick(event: MouseEvent) {
  const byPointer = event.detail > 0;
  if (closest(event, "button[aria-busy=true]") || (byPointer && isSecond(event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.isTrusted) {
    last = byPointer ? tapOf(event) : undefined;
  }
}

type Handler = (event: MouseEvent) => unknown;

const busyUntilDone = (onClick: Handler) => async (event: MouseEvent) => {
  const button = event.currentTarget as HTMLElement;
  const tap = last;
  const work = onClick(event);
  if (!(work instanceof Promise)) return;
  button.setAttribute("aria-busy", "true");
  await work.finally(() => {
    button.removeAttribute("aria-busy");
    if (tap) tap.time = performance.now();
  });
};

export function startSecondTapGuard(): void {
  const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, listener, { capture: true });
  listen("click", screenClick);
  listen("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
  });
  listen("pointermove", (event) => {
    if (event.pointerType === "mouse" && last && !isNear(event, last)) last = undefined;
  });
  // Nor does a second tap take the focus from the field that the first one opened.
  listen("mousedown", (event) => {
    if (last?.control && isSecond(event)) event.preventDefault();
  });
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !closest(event, "[data-repeats]")) event.preventDefault();
  });

  const nextHook = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { onClick?: Handler };
    if (vnode.type === "button" && props.onClick) props.onClick = busyUntilDone(props.onClick);
    nextHook?.(vnode);
  };
}
