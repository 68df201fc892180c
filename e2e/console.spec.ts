import type { Page } from "@playwright/test";
import { button, expect, node, openRun, scenarioIn, test } from "./site";

async function send(page: Page, line: string) {
  await page.getByLabel("Command", { exact: true }).fill(line);
  await button(page, "Send").click();
}

test("a question goes to a running node, and leaves a rewound run and its link alone", async ({ page }) => {
  await openRun(page, "protocol: sentinel\nscript: [1s kill s1, 5s kill m]", "2s");
  const address = page.url();
  const log = page.getByRole("log");
  await button(page, "Console").click();
  await send(page, "SENTINEL get-master-addr-by-name mymaster");
  await expect(log).toContainText(/s2> SENTINEL get-master-addr-by-name mymaster\s+1\) "m"\s+2\) "6379"$/);
  await send(page, "help sentinel");
  await expect(log).toContainText(/> help sentinel\s+Or ask a running node:\s+SENTINEL get-master/);
  await expect(button(page, "Undo")).toBeDisabled();
  expect(page.url()).toBe(address);

  await send(page, "SET greeting hello");
  await expect(log).toContainText(/m> SET greeting hello\s+OK$/);
  await expect(page.getByRole("status")).toContainText("they were dropped");
  expect(scenarioIn(page.url())).not.toContain("kill m");
  await page.getByLabel("Whose console").selectOption("s1: its log and console");
  await send(page, "restart");
  await expect(node(page, "s1")).toHaveAttribute("data-role", "sentinel");
});

test("a command goes to the chosen cluster, or to all", async ({ page }) => {
  await page.goto("/compare?paused=1");
  await button(page, "Details").click();
  await button(page, "Console").click();
  await page.getByLabel("Cluster", { exact: true }).selectOption("2. Raft");
  await send(page, "kill n1");
  await expect(page.locator("[data-protocol=raft] [data-role=down]")).toHaveCount(1);
  await expect(page.locator("[data-protocol=bully] [data-role=down]")).toHaveCount(0);
  await page.getByLabel("Whose console").selectOption("Commands for every cluster");
  await send(page, "kill n2");
  await expect(page.locator("[data-role=down]")).toHaveCount(3);
});

test("on a phone a refusal is beside the prompt", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Console").click();
  await send(page, "kill n9");
  await expect(page.getByRole("log").getByText('unknown node "n9"')).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByLabel("Command", { exact: true })).toHaveValue("kill n9");
});
