// The main paths in WebKit and Firefox. Each test leaves a screenshot in test-results.
import { startRoom, votesFor } from "./classroom";
import { HEAD, test as hosted } from "./host";
import { button, expect, linkOf } from "./site";
import { type Driver, ENGINES, withBrowser } from "./webdriver";

const LEADER = '[data-node][data-role="leader"]';
const DOWN = '[data-node][data-role="down"]';
const BULLY = `run=${linkOf("protocol: bully\nnodes: 5")}&t=5s`;
const SPACE = "\uE00D";
/** Firefox makes no window narrower than this. */
const PHONE = [500, 750];

/** Only Chromium is told what the host's name stands for. */
const onLoopback = (url: string) => url.replace("lms.test", "127.0.0.1");

async function failOver(driver: Driver) {
  await driver.see(`${LEADER}[data-node="n5"]`);
  await driver.click(".faults button", "Kill leader");
  await driver.see(`${DOWN}[data-node="n5"]`);
  await driver.see(`${LEADER}[data-node="n4"]`);
}

for (const engine of Object.keys(ENGINES)) {
  const test = hosted.extend<{ driver: Driver }, { opened: Driver }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    opened: [({}, use) => withBrowser(engine, use), { scope: "worker", timeout: 90_000 }],
    driver: async ({ opened }, use, info) => {
      await opened.resize(1366, 850);
      await use(opened);
      await opened.screenshot(info.outputPath("screen.png"));
      expect(await opened.problems()).toEqual([]);
      expect(await opened.evaluate(() => document.querySelector("[data-too-old]"))).toBeNull();
      expect(await opened.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    },
  });

  test.describe(engine, () => {
    // One worker opens the browser once.
    test.describe.configure({ mode: "default" });
    test.skip(!(process.env.ENGINES ?? engine).includes(engine), "ENGINES leaves it out");

    test("the lab fails over, and goes on after a key has been held", async ({ driver, server }) => {
      await driver.goto(`${server.url}/lab?${BULLY}`);
      await failOver(driver);
      // Each press pauses or plays, and so changes the address. WebKit allows 100 changes.
      await driver.click("[data-headline]");
      await driver.press(SPACE, 120);
      await driver.click(".faults button", "Kill leader");
      await driver.see(`${DOWN}[data-node="n4"]`);
      await driver.see(`${LEADER}[data-node="n3"]`);
      await driver.see("[data-story] [data-chapter]");
    });

    test("a lesson's task is done and its self-check grades, on a phone", async ({ driver, server }, info) => {
      await driver.resize(...PHONE);
      await driver.goto(`${server.url}/lessons/bully`);
      await driver.click(".faults button", "Kill leader");
      await driver.see(DOWN);
      await driver.see("[data-done]");
      // The other steps are in the page too, for printing.
      expect(await driver.evaluate(() => [...document.querySelectorAll(".paper")].some((part) => part.offsetHeight))).toBe(false);
      await driver.screenshot(info.outputPath("step.png"));
      await driver.goto(`${server.url}/lessons/bully/check`);
      await driver.see(".question");
      await driver.tap('[data-node="n5"]');
      await driver.see("[data-correct]");
    });

    test("a phone follows a room and votes", async ({ driver, page, server }) => {
      await page.goto("/teach");
      await page.getByLabel("Open on").selectOption("lab/bully");
      const code = await startRoom(page);
      await driver.resize(...PHONE);
      await driver.goto(`${server.url}/join/${code}`);
      await driver.see(LEADER);
      await button(page, "Pause").click();
      await button(page, "Kill leader").click();
      await driver.see(DOWN);
      await button(page, "Ask…").click();
      await button(page, "Which node wins?").click();
      await driver.click(".ballot button", "n4");
      await expect(page.locator("[data-count]")).toContainText("1");
      await page.locator(".panel .primary").click();
      await expect(votesFor(page, "n4")).toHaveText("1");
    });

    test("the tag plays on another site, at the height that it asks for", async ({ driver, server, host }) => {
      const tag = `<script src="${server.url}/embed.js"></script><quorum-lab src="lab?${BULLY}"></quorum-lab>`;
      const listener = "<script>onmessage = ({ data }) => { window.asked = data.height }</script>";
      await driver.goto(onLoopback(host.put("tag.html", HEAD + listener + tag)));
      const fits = () => window.asked > 300 && document.querySelector("quorum-lab").offsetHeight === window.asked;
      await expect.poll(() => driver.evaluate(fits)).toBe(true);
      await driver.enterFrame("quorum-lab");
      await failOver(driver);
      await driver.leaveFrame();
    });

    test("the static site fails over", async ({ driver, host }) => {
      test.slow();
      await driver.goto(`${onLoopback(host.url)}/site/lab/index.html?${BULLY}`);
      await failOver(driver);
    });
  });
}
