import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";

const SHELL = "chromium-headless-shell";
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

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
    // Tests prefer the shell, which takes half the time. Benchmarks prefer a whole browser, which is what visitors have.
    { name: "tests", testMatch: "*.spec.ts", use: launching([SHELL, ...BROWSERS]) },
    { name: "bench", testMatch: "*.bench.ts", timeout: 300_000, use: launching([...BROWSERS, SHELL]) },
  ],
});
