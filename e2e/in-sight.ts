import type { Page } from "@playwright/test";

/** What a learner cannot see, with the page scrolled to its top and then to its bottom. */
function outOfSight(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const seen = (element: Element): boolean => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      // A point near each end must be on screen, with nothing over it.
      return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
    };
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const place = document.querySelector(".place:not(.paper)");
    const task = place.querySelector("[data-predict] .stem, [data-task]:not([data-reached]) [data-condition]:not(.met) > strong");
    const watched = [...all(".lab:not(.with-aside) .cluster"), ...all(".aside, .with-lanes .timeline, .faults button")];
    const missing = watched.length ? [] : ["the figure"];
    for (const [where, top] of Object.entries({ top: 0, bottom: document.body.scrollHeight })) {
      scrollTo({ top });
      dispatchEvent(new Event("scroll"));
      const reminder = document.querySelector(".reminder button");
      const reminded = seen(reminder) && reminder.textContent.includes(task?.textContent);
      if (task && !reminded && !seen(task)) missing.push(`${where}: the task`);
      missing.push(...watched.filter((part) => !seen(part)).map((part) => `${where}: ${part.className || part.textContent}`));
    }
    if (/\b(lanes?|timeline)\b/.test(task?.textContent) && !all(".with-lanes").length) missing.push("the lanes");
    if (document.documentElement.scrollWidth > innerWidth) missing.push("the right edge");
    return missing;
  });
}

export const PHONE = { width: 375, height: 667 };
const FRAME = { width: 714, height: 638 };

/** What is out of sight on a page that was opened paused on a PHONE. It leaves the page as large as a frame. */
export async function outOfSightWhenSmall(page: Page): Promise<string[]> {
  await page.waitForFunction(() => document.querySelector("[data-node], .text-only"), null, { polling: 15 });
  // A step of text alone has neither a task nor a figure.
  if (await page.evaluate(() => document.querySelector(".text-only") !== null)) return [];
  const onPhone = await outOfSight(page);
  // An embed page is this one without its masthead, so it has more room than is checked here.
  await page.setViewportSize(FRAME);
  return [...onPhone.map((part) => `phone ${part}`), ...(await outOfSight(page)).map((part) => `frame ${part}`)];
}
