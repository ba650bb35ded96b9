import { signal } from "@preact/signals";
import { leavePage, startHistory } from "./history";

export type Route =
  | { page: "home" | "me" | "leaders" | "learn" | "carry" | "rules" | "offline" | "puzzles" | "first-deal" | "unknown" }
  | { page: "table" | "replay" | "club" | "duplicate" | "event" | "projector"; code: string };

/** Reads a path below the site's base, such as "t/K7QM2XRD9F". */
function parseRoute(path: string): Route {
  const trimmed = path.replace(/\/$/, "");
  if (trimmed === "") return { page: "home" };
  if (trimmed === "me" || trimmed === "leaders" || trimmed === "learn" || trimmed === "carry") return { page: trimmed };
  if (trimmed === "rules" || trimmed === "offline" || trimmed === "puzzles" || trimmed === "first-deal")
    return { page: trimmed };
  const [, duplicate] = /^d\/([\w-]+)$/.exec(trimmed) ?? [];
  if (duplicate) return { page: "duplicate", code: duplicate };
  const [, event, screen] = /^e\/([\w-]+)(\/screen)?$/.exec(trimmed) ?? [];
  if (event) return { page: screen ? "projector" : "event", code: event.toUpperCase() };
  const club = /^c\/([\w-]+)$/.exec(trimmed)?.[1];
  if (club) return { page: "club", code: club.toUpperCase() };
  const [, code, replay] = /^t\/([\w-]+)(\/replay)?$/.exec(trimmed) ?? [];
  return code ? { page: replay ? "replay" : "table", code: code.toUpperCase() } : { page: "unknown" };
}

export const route = signal<Route>({ page: "home" });

function follow() {
  route.value = parseRoute(location.pathname.slice(new URL(document.baseURI).pathname.length));
}

/** Goes to a path relative to the site's base: "./" is home, "t/CODE" a table. */
export function navigate(path: string, { replace = false } = {}): void {
  const url = new URL(path, document.baseURI).href;
  leavePage(() => {
    if (replace || url === location.href) history.replaceState(null, "", url);
    else history.pushState(null, "", url);
    follow();
    scrollTo(0, 0);
  });
}

function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.defaultPrevented || event.button !== 0) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.target || link.hasAttribute("download") || !link.href.startsWith(document.baseURI)) return;
  event.preventDefault();
  navigate(link.href);
}

/** Makes Back, Forward and plain links such as <a href="learn"> change the route without a page load. */
export function startRouter(): void {
  startHistory(follow);
  addEventListener("click", followLink);
  follow();
}
