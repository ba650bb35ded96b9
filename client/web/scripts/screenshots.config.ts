import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// Remakes the README's pictures, and needs ImageMagick: npx playwright test -c scripts/screenshots.config.ts
export default defineConfig({
  ...tests,
  projects: undefined,
  testDir: ".",
  testMatch: "screenshots.ts",
  globalSetup: "../e2e/harness/build.ts",
});
