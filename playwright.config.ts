import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 360, height: 640 },
    locale: "fr-FR",
    actionTimeout: 20_000,
    serviceWorkers: "block",
  },
});
