import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram, freePort } from "./programs";
import { scratchFolder } from "./servers";

/** The little that it takes to play in a system's own browser, for which Playwright has no build. */
export interface OtherBrowser {
  open(url: string): Promise<void>;
  /** Runs a function in the page. It is sent as text, so it can use nothing from around it. */
  run<Argument, Result>(script: (argument: Argument) => Result, argument: Argument): Promise<Awaited<Result>>;
  /** Presses the mouse at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  close(): Promise<void>;
}

const patienceMs = 90_000;
// Without a graphics card, a large window or a moving card takes seconds to draw.
const phone = { width: 390, height: 664 };
const call = (script: unknown, argument: unknown) => `(${script})(${JSON.stringify(argument)})`;

/** Starts the Firefox that FIREFOX names, or the system's. */
export async function startFirefox(): Promise<OtherBrowser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    defaultViewport: phone,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    timeout: patienceMs,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(patienceMs);
  return {
    open: async (url) => {
      await page.goto(url);
    },
    run: (script, argument) => page.evaluate(call(script, argument)) as Promise<never>,
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** Starts WebKitGTK, which is Safari's engine, on a display of its own. It speaks plain WebDriver. */
export async function startWebKit(): Promise<OtherBrowser> {
  const port = await freePort();
  const home = scratchFolder();
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const display = ["--auto-servernum", `--server-args=-screen 0 ${phone.width + 200}x${phone.height + 200}x24`];
  const driver = spawn(findProgram("xvfb-run"), [...display, findProgram("WebKitWebDriver"), `--port=${port}`], {
    // A process group of its own lets one signal end the display, the driver and the browser.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const exited = once(driver, "exit");
  async function close() {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid, "SIGTERM");
    await exited;
  }

  async function ask<Answer>(path: string, body?: unknown): Promise<Answer> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async function startSession(): Promise<string> {
    await expect(() => ask("status")).toPass({ timeout: patienceMs, intervals: [50] });
    const capabilities = { alwaysMatch: { timeouts: { script: patienceMs } } };
    const { sessionId } = await ask<{ sessionId: string }>("session", { capabilities });
    await ask(`session/${sessionId}/window/rect`, phone);
    return `session/${sessionId}`;
  }

  const session = await startSession().catch(async (error) => {
    await close();
    throw error;
  });
  return {
    open: (url) => ask(`${session}/url`, { url }),
    run: (script, argument) => ask(`${session}/execute/sync`, { script: `return ${call(script, argument)}`, args: [] }),
    click: (x, y) => {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return ask(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close,
  };
}
