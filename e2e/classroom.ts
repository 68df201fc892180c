import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { button, drawLess, expect, test } from "./site";

export const PHONE = { width: 375, height: 667 };

/** The browsers of a class, each with its own storage. A script error in any of them fails the test. */
export const classTest = test.extend<{ visit: (url: string, options?: BrowserContextOptions) => Promise<Page> }>({
  visit: async ({ browser }, use) => {
    const problems = [];
    const contexts: BrowserContext[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await drawLess(context);
      context.on("weberror", (error) => problems.push(error.error().stack));
      context.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },
});

export async function startRoom(projector: Page) {
  await button(projector, "Start a room").click();
  return projector.locator("[data-room-code]").textContent();
}

export function choose(phone: Page, name: string) {
  return phone.locator(".ballot").getByRole("button", { name, exact: true }).click();
}

export function votesFor(page: Page, label: string) {
  return page.locator("[data-bar]", { hasText: label }).locator(".votes b");
}
