import type { Page, Request } from "@playwright/test";

const underWay = new WeakMap<Page, Set<Request>>();

/** A request that a navigation cut off may never be reported as ended. */
const patienceMs = 10_000;

/** Keeps count of the scripts and styles that a page is fetching. */
export function trackLoading(page: Page): void {
  const requests = new Set<Request>();
  underWay.set(page, requests);
  page.on("request", (request) => {
    if (request.isNavigationRequest()) requests.clear();
    if (["script", "stylesheet"].includes(request.resourceType())) requests.add(request);
  });
  page.on("requestfinished", (request) => requests.delete(request));
  page.on("requestfailed", (request) => requests.delete(request));
}

const drawn = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Waits until the parts of a screen that load late have come, and are drawn. */
export async function wholeScreen(page: Page): Promise<void> {
  const loading = () => (underWay.get(page)?.size ?? 0) > 0;
  const giveUpAt = Date.now() + patienceMs;
  for (let wasLoading = true; wasLoading && Date.now() < giveUpAt; ) {
    wasLoading = loading();
    await drawn(page);
    wasLoading ||= loading();
  }
}
