import "./browser";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { ask } from "../course/ask";
import { track, wait } from "./browser";

const JUDGE = { op: "judge", item: "challenges/takeover" };

/** Answers each request with the next of these bodies. After the last, requests hang until they are aborted. */
function serve(...bodies) {
  // Node's own AbortSignal.timeout runs on the real clock.
  mock.method(AbortSignal, "timeout", (milliseconds) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  });
  return mock.method(globalThis, "fetch", (_, { signal }) => {
    const body = bodies.shift();
    if (body) return Promise.resolve({ json: async () => JSON.parse(body) });
    return new Promise((_, reject) => signal?.addEventListener("abort", reject));
  }).mock;
}

test("a request that hangs fails after 20 s", async () => {
  serve();
  const reply = track(ask(JUDGE));
  await wait(19_999);
  assert.equal(reply.value, undefined);
  await wait(1);
  assert.deepEqual(reply.value, { error: "course.offline" });
});

test("a busy server is asked the same again after the wait that it names", async () => {
  const requests = serve('{"retry": 700, "error": "busy"}', '{"course": {"verdict": {"solved": true}}}');
  const reply = track(ask(JUDGE, "a"));
  await wait(699);
  assert.equal(requests.callCount(), 1);
  await wait(1);
  assert.deepEqual(reply.value, { verdict: { solved: true }, error: undefined });
  const [url, { body }] = requests.calls[1].arguments;
  assert.equal(url, "https://school.test/quorum/course?lang=en");
  assert.deepEqual(JSON.parse(body), { op: "course", course: JUDGE, link: "a" });
});

test("the server's own refusal is passed on, and a proxy's error page is a failure to reach it", async () => {
  serve('{"error": "no such challenge"}', "<h1>Bad Gateway</h1>");
  assert.deepEqual(await ask(JUDGE), { error: "no such challenge" });
  assert.deepEqual(await ask(JUDGE), { error: "course.offline" });
});
