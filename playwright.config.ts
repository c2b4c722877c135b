import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/server.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/setup.ts",
  fullyParallel: true,
  workers: 2,
  // Generous, because nothing waits for time to pass: these only stop a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // Compositing the interface through software WebGL would take most of the tests' time.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, "--disable-gpu-compositing"] },
    viewport: { width: 1000, height: 620 },
    contextOptions: { reducedMotion: "reduce" },
    // A worker would answer requests before a test could. offline.spec.ts allows it.
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
});
