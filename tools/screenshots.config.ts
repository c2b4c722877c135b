import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** The pictures are taken with the browser tests' server, browser and tours. */
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "screenshots.mjs",
  globalSetup: "../tests/browser/setup.ts",
  outputDir: "../test-results",
  timeout: 600_000,
  use: { actionTimeout: 120_000, contextOptions: { reducedMotion: "no-preference" } },
});
