// The browser's history holds an entry for each page, and on top of it one for each open dialog, which Back takes off.

/** How to close each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];

/** How many entries of dialogs lie on top of the page's own. */
let depth = 0;

/** Set while the browser takes entries off. It does that in its own time, and nothing may be added meanwhile. */
let rewinding: ReturnType<typeof setTimeout> | undefined;

/** A browser that has lost the entries to go back to, as a restored tab may, never answers. */
const rewindPatienceMs = 2_000;

let leaving: (() => void) | undefined;

const depthOfEntry = (): number => history.state?.dialogs ?? 0;

/** Makes the entries agree with the dialogs. */
function reconcile() {
  if (rewinding) return;
  const wanted = leaving ? 0 : dialogs.length;
  if (depth > wanted) {
    rewinding = setTimeout(() => rewound(wanted), rewindPatienceMs);
    history.go(wanted - depth);
  } else if (leaving) {
    const leave = leaving;
    leaving = undefined;
    closeAbove(0);
    leave();
  } else {
    while (depth < wanted) history.pushState({ dialogs: ++depth }, "");
  }
}

function rewound(to: number) {
  clearTimeout(rewinding);
  rewinding = undefined;
  depth = to;
  reconcile();
}

function closeAbove(count: number) {
  for (const close of dialogs.splice(count).reverse()) close();
}

/** Has Back call close, once, rather than leave the page. It returns the way to call that off. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  // A dialog that takes another's place in the same render takes its entry too.
  queueMicrotask(reconcile);
  return () => {
    if (dialogs.includes(close)) dialogs.splice(dialogs.indexOf(close), 1);
    queueMicrotask(reconcile);
  };
}

/** Closes every dialog and calls leave on the page's own entry: at once, if none is open. */
export function leavePage(leave: () => void): void {
  leaving = leave;
  reconcile();
}

/** Follows Back and Forward. A dialog's entry that is reached by Forward or a reload is stepped off again. */
export function startHistory(onMove: () => void): void {
  addEventListener("popstate", () => {
    if (!rewinding) closeAbove(depthOfEntry());
    onMove();
    rewound(depthOfEntry());
  });
  // A dialog that closes while another address is loading must not call that off by going back.
  addEventListener("beforeunload", () => {
    rewinding ??= setTimeout(() => rewound(depth), rewindPatienceMs);
  });
  rewound(depthOfEntry());
}
