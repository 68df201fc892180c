import type { Page } from "@playwright/test";
import { expect, linkOf, test } from "./site";

/** Milliseconds from the start of navigation to the first figure and to the whole result. */
async function fill(page: Page, path: string, figure = ".bar") {
  await page.goto(path, { waitUntil: "commit" });
  return page.evaluate(async (figure) => {
    const when = async (selector: string) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return Math.round(performance.now());
    };
    return { first: await when(figure), whole: await when(`[data-state=finished] ${figure}`) };
  }, figure);
}

for (const protocol of ["raft", "sentinel"]) {
  test(`${protocol}: killing the leader fills the page`, async ({ page }) => {
    await fill(page, "/experiments?runs=1");
    for (const runs of [1000, 1000, 1000, 10_000]) {
      const { first, whole } = await fill(page, `/experiments?scenario=${protocol}&runs=${runs}`);
      await expect(page.locator(".result")).toHaveAttribute("data-trials", String(runs));
      console.log(`${protocol}, ${runs} runs: first bar at ${first} ms, all at ${whole} ms`);
    }
  });
}

const LAYOUT = `nodes:
  m: {kind: master, host: a}
  r1: {kind: replica, host: b}
  r2: {kind: replica, host: c}
  s1: {kind: sentinel, host: a}
  s2: {kind: sentinel, host: b}
  s3: {kind: sentinel, host: c}`;
const SAVE = "save: [3600, 1, 300, 100, 60, 10000]";

for (const [name, settings] of Object.entries({
  usual: "down-after-milliseconds: 5000, failover-timeout: 60000",
  "Redis's defaults": SAVE,
  "no failover": `${SAVE}, quorum: 4`,
})) {
  test(`the deployment report: ${name}`, async ({ page }) => {
    const run = linkOf(`protocol: sentinel\nsettings: {${settings}}\n${LAYOUT}`);
    for (let round = 0; round < 3; round++) {
      const { first, whole } = await fill(page, `/experiments/deployment?run=${run}`, ".problems");
      await expect(page.locator(".figures tbody tr")).toHaveCount(20);
      console.log(`report, ${name}: problems at ${first} ms, all at ${whole} ms`);
    }
  });
}

test("a live run's frames while the pool is full", async ({ page }) => {
  await page.goto("/healthz");
  for (const rivals of [0, 60]) {
    const { delays, busy } = await page.evaluate(
      async ({ rivals, live, heavy }) => {
        async function connect() {
          const socket = new WebSocket(`ws://${location.host}/ws`);
          await new Promise((open) => socket.addEventListener("open", open));
          return async (request: object) => {
            socket.send(JSON.stringify({ id: 1, ...request }));
            return JSON.parse(await new Promise<string>((answer) => (socket.onmessage = (message) => answer(message.data))));
          };
        }
        const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
        let going = true;
        let busy = 0;
        const experiments = (await Promise.all(Array.from({ length: rivals }, connect))).map(async (ask) => {
          for (let trials = 0; going; ) {
            const plan = { kind: "runs", link: heavy, runs: 10_000 };
            const { experiment } = await ask({ op: "experiment", experiment: { plan, trials } });
            if (experiment.busy) {
              busy++;
              await sleep(700);
            } else trials = experiment.progress.trials;
          }
        });
        const ask = await connect();
        const delays: number[] = [];
        for (let at = 0; delays.length < 100; await sleep(30)) {
          const start = performance.now();
          at = (await ask({ op: "play", link: live, position: { at, known: at } })).frame.to;
          delays.push(performance.now() - start);
        }
        going = false;
        await Promise.all(experiments);
        return { delays: delays.sort((a, b) => a - b), busy };
      },
      { rivals, live: linkOf("protocol: raft"), heavy: linkOf("protocol: sentinel") },
    );
    expect(busy > 0).toBe(rivals > 0);
    console.log(
      `${rivals} experiments: a frame in ${delays[50].toFixed(1)} ms (p99 ${delays[98].toFixed(1)} ms), ${busy} told to wait`,
    );
  }
});
