import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";

const [SHELL, BROWSERS] = ["chromium-headless-shell", ["chromium", "chromium-browser", "google-chrome"]];

/** Launches $CHROMIUM, the first of these that is on PATH, or else Playwright's own. */
function launching(names: string[]): PlaywrightTestConfig["use"] {
  const found = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name))).find(existsSync);
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    // Browsers treat localhost as secure, which hides what a class meets over plain http.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
  ];
  return { launchOptions: { executablePath: process.env.CHROMIUM ?? found, args } };
}

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 25_000 },
  reporter: "list",
  use: { viewport: { width: 1366, height: 768 } },
  projects: [
    // The shell takes half the time of a whole browser, but that is what visitors have.
    { name: "tests", testMatch: "*.spec.ts", use: launching([SHELL, ...BROWSERS]) },
    { name: "bench", testMatch: "*.bench.ts", timeout: 300_000, use: launching([...BROWSERS, SHELL]) },
  ],
});
