import { loadavg } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { test } from "../e2e/harness";
import { buildPageWithProgram } from "../e2e/harness/device";
import { due, playTurn } from "../e2e/play-moves";
import type { Message, View } from "../src/protocol";

const slowedBy = Number(process.env.SLOWED_BY ?? 4);

/** DevTools slows a page, but not its worker. So this stops the browser's renderers for all but 5 ms at a time. */
async function slowDown(browser: Browser): Promise<() => Promise<void>> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  function signalAll(signal: NodeJS.Signals) {
    for (const { id } of renderers) {
      try {
        process.kill(id, signal);
      } catch {
        // That renderer has ended.
      }
    }
  }
  let slowing = slowedBy > 1;
  async function cycle() {
    while (slowing) {
      const began = performance.now();
      await pause(5);
      const ran = performance.now() - began;
      signalAll("SIGSTOP");
      await pause(ran * (slowedBy - 1));
      signalAll("SIGCONT");
    }
  }
  const cycling = cycle();
  return () => {
    slowing = false;
    return cycling;
  };
}

interface Timings {
  tap: number;
  cards: number;
  longTasks: PerformanceEntry[];
  /** When each bot's card came after another card of its trick, and when that had come. */
  answers: [number, number][];
}

/** Runs in the page, before its own script. */
function watchTimings() {
  const timings: Timings = { tap: 0, cards: 0, longTasks: [], answers: [] };
  Object.assign(window, { timings });
  addEventListener("pointerup", (event) => (timings.tap ||= event.timeStamp), true);
  new PerformanceObserver((list) => timings.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.querySelector(".hand button")) timings.cards ||= performance.now();
  }).observe(document, { childList: true, subtree: true });
  let botsTurnSince = 0;
  window.Worker = class extends Worker {
    constructor(url: URL) {
      super(url);
      this.addEventListener("message", ({ data, timeStamp }) => {
        const view = (JSON.parse(data).body as Message | undefined)?.view as Partial<View> | undefined;
        if (!view?.trick) return;
        if (botsTurnSince) timings.answers.push([botsTurnSince, timeStamp]);
        botsTurnSince = view.trick.length > 0 && view.turn?.seat !== "S" ? timeStamp : 0;
      });
    }
  };
}

const timingsOf = (page: Page) => page.evaluate<Timings>("JSON.parse(JSON.stringify(timings))");

function spread(times: number[]): string {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1] ?? 0} ms, most ${sorted.at(-1) ?? 0} ms, of ${sorted.length}`;
}

test("play on the device", async ({ page, browser, ownServer }) => {
  const server = await ownServer({ page: buildPageWithProgram() });
  await page.addInitScript(watchTimings);
  await page.goto(server.url);
  await page.locator('a[href="offline"]').waitFor();
  await server.kill();

  for (const [path, botLevel, pace] of [
    ["", "normal", "instant"],
    ["offline", "normal", "brisk"],
    ["offline", "strong", "calm"],
  ]) {
    await page.evaluate((setup) => localStorage.setItem("spades.botMatch", setup), JSON.stringify({ botLevel, pace }));
    await page.goto(server.url + path);
    const stop = await slowDown(browser);
    await page.locator(".home-play .gold").click();
    for (let turns = 0; turns < 6; turns++) await playTurn(page);
    await due(page);
    await stop();
    const { tap, cards, longTasks, answers } = await timingsOf(page);
    const stutters = longTasks.filter(({ startTime }) =>
      answers.some(([from, to]) => startTime > from && startTime < to),
    );
    console.log(`/${path}, ${botLevel} bots, ${pace} pace, slowed by ${slowedBy}, load ${loadavg()[0]?.toFixed(1)}`);
    console.log(`  tap to cards in hand: ${Math.round(cards - tap)} ms`);
    console.log(`  a card to a bot's answer: ${spread(answers.map(([from, to]) => to - from))}`);
    console.log(`  long tasks in bots' turns: ${spread(stutters.map(({ duration }) => duration))}`);
  }
});
