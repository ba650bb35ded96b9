import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// Measures play on the device: npx playwright test -c scripts/device.config.ts
export default defineConfig({
  ...tests,
  projects: undefined,
  testDir: ".",
  testMatch: "device.ts",
  globalSetup: "../e2e/harness/build.ts",
  use: { ...tests.use, serviceWorkers: "allow", viewport: { width: 390, height: 844 } },
});
