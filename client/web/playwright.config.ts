import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./e2e/harness/programs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/harness/build.ts",
  fullyParallel: true,
  // One more than a small machine has processors, since tests also wait for clocks and polls.
  workers: 3,
  // The device's tests share one worker, and would otherwise run last, with the other processors idle.
  projects: [
    { name: "device", testMatch: "offline.spec.ts" },
    { name: "site", testIgnore: "offline.spec.ts" },
  ],
  forbidOnly: true,
  reporter: "list",
  // Generous, for busy machines: no test asserts on speed.
  timeout: 480_000,
  expect: { timeout: 90_000 },
  use: {
    actionTimeout: 90_000,
    locale: "en-GB",
    // Else each test would download all that play on the device needs.
    serviceWorkers: "block",
    reducedMotion: "reduce",
    viewport: { width: 1100, height: 760 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromiumPath(),
      // spades.test is this machine, but unlike localhost it is no secure context: it stands for a home network.
      args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP spades.test 127.0.0.1"],
    },
  },
});
