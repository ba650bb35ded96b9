import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Setup } from "../src/protocol";
import { test as base, expect } from "./harness";
import { type OtherBrowser, startFirefox, startWebKit } from "./harness/otherBrowsers";
import { builtPage, scratchFolder } from "./harness/servers";
import { swift } from "./harness/steps";

/** Runs in the page before its own code, and keeps every error across reloads. Plain WebDriver reports none. */
function recordErrors() {
  // Leaving a page fails whatever it was still loading.
  let leaving = false;
  addEventListener("beforeunload", () => {
    leaving = true;
  });
  function record(error: unknown) {
    if (!leaving) sessionStorage.setItem("errors", `${sessionStorage.errors ?? ""}${error}\n`);
  }
  function recordEvent({ target, message }: ErrorEvent) {
    if (!(target instanceof Element)) record(message);
    // A preload is only a hint, and Firefox can fail one whose module the page has. A module that is missing fails its import.
    else if (!target.matches("[rel=modulepreload]")) record(`${target.outerHTML} did not load`);
  }
  addEventListener("error", recordEvent, true);
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`${event.violatedDirective}: ${event.blockedURI}`));
}

/** Returns the folder of a copy of the built page that records its errors. */
function recordingPage(): string {
  const folder = scratchFolder();
  cpSync(builtPage(), folder, { recursive: true });
  writeFileSync(join(folder, "errors.js"), `(${recordErrors})()`);
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<script", '<script src="errors.js"></script><script'));
  return folder;
}

const errorsIn = (browser: OtherBrowser) => browser.run(() => sessionStorage.errors ?? "", null);
const count = (browser: OtherBrowser, selector: string) =>
  browser.run((all) => document.querySelectorAll(all).length, selector);

/** Waits until the page has one of these, and fails at once if it has met an error. */
async function waitFor(browser: OtherBrowser, selector: string): Promise<void> {
  const found = async () => (await count(browser, selector)) > 0 || (await errorsIn(browser)) !== "";
  await expect.poll(found, { message: `waiting for ${selector}`, intervals: [100] }).toBe(true);
  expect(await errorsIn(browser)).toBe("");
}

/** Runs in the page. Finds a point where nothing covers the element, once the things around it have stopped moving. */
async function uncoveredPoint(selector: string) {
  const element = document.querySelector(selector);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const motions = element.parentElement?.getAnimations({ subtree: true }) ?? [];
  await Promise.allSettled(motions.map((motion) => motion.finished));
  const box = element.getBoundingClientRect();
  const y = Math.round(box.top + box.height / 3);
  for (let x = Math.round(box.left) + 8; x < box.right; x += 4) {
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Clicks something until the page shows the effect. A click can miss what has just moved, or count as a double tap. */
async function press(browser: OtherBrowser, selector: string, effect: string): Promise<void> {
  await waitFor(browser, selector);
  async function clickUnlessDone() {
    if (await count(browser, effect)) return true;
    const point = await browser.run(uncoveredPoint, selector);
    if (point) await browser.click(point.x, point.y);
    return (await count(browser, effect)) > 0;
  }
  await expect.poll(clickUnlessDone, { message: `clicking ${selector}`, intervals: [200] }).toBe(true);
}

/** Runs in the page, so that the browser's own cookie is the player's. Returns the new table's code. */
async function signUpAndHost(setup: Setup): Promise<string> {
  const headers = { "Content-Type": "application/json" };
  const post = (path: string, body: unknown) =>
    fetch(`api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  await post("players", { name: "Ann" });
  const table = await post("tables", setup);
  return (await table.json()).code;
}

const playable = '.hand button[aria-disabled="false"]';
const without = (selector: string) => `body:not(:has(${selector}))`;

async function playDeal(browser: OtherBrowser, home: string): Promise<void> {
  await browser.open(home);
  await waitFor(browser, ".home-play button");
  const code = await browser.run(signUpAndHost, { ...swift, rules: { maxDeals: 1 } });
  await browser.open(`${home}t/${code}`);
  await press(browser, "button.start", without("button.start"));
  await press(browser, '.bids label:has([value="3"])', '.bids [value="3"]:checked');
  await press(browser, ".dock.bidding .primary", without(".dock.bidding"));

  for (let held = 13; held > 0; held--) {
    if (held === 7) await browser.open(`${home}t/${code}`);
    await waitFor(browser, playable);
    expect(await count(browser, ".hand button")).toBe(held);
    const card = await browser.run((first) => document.querySelector(first)?.getAttribute("data-card"), playable);
    const button = `.hand button[data-card="${card}"]`;
    await press(browser, button, without(button));
  }
  await waitFor(browser, ".result");
  const record = await (await fetch(`${home}api/v1/tables/${code}/record`)).json();
  expect(record.deals).toMatchObject([{ bids: { S: 3 } }]);
}

const starters = { WebKit: startWebKit, Firefox: startFirefox };

const test = base.extend<{ start(name: keyof typeof starters): Promise<OtherBrowser> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    let browser: OtherBrowser | undefined;
    await use(async (name) => {
      browser = await starters[name]();
      return browser;
    });
    await browser?.close();
  },
});

for (const name of ["WebKit", "Firefox"] as const) {
  test(`a deal is played with the mouse in ${name}, through a reload, with no error`, async ({ ownServer, start }) => {
    const server = await ownServer({ page: recordingPage(), flags: ["--patience", "10m"] });
    const browser = await start(name);
    await playDeal(browser, server.url);

    await test.step("an error would have been noticed", async () => {
      await browser.run(() => void dispatchEvent(new ErrorEvent("error", { message: "on purpose" })), null);
      expect(await errorsIn(browser)).toBe("on purpose\n");
    });
  });
}
