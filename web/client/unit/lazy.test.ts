import "./browser";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { useLazy } from "../lazy";
import { wait } from "./browser";

const Settings = () => null;
const Share = () => null;

/** A component that draws nothing, and so needs no document. `shown` is what useLazy last gave it. */
function probe() {
  const parent = { childNodes: [] };
  const Probe = ({ load }) => {
    self.shown = useLazy(load);
    return null;
  };
  const self = {
    shown: undefined,
    async use(load) {
      act(() => render(h(Probe, { load }), parent));
      await wait(0);
    },
  };
  return self;
}

function failing(times) {
  let failures = 0;
  return mock.fn(async () => {
    failures++;
    if (failures <= times) throw new Error("offline");
    return { default: Settings };
  });
}

test("a failed download shows a notice, and is tried every 1.5 s until it works", async () => {
  const page = probe();
  const load = failing(2);
  await page.use(load);
  assert.equal(page.shown({}).props.role, "alert");
  await wait(1499);
  assert.equal(load.mock.callCount(), 1);
  await wait(1);
  await wait(1500);
  assert.equal(page.shown, Settings);
  await wait(10_000);
  assert.equal(load.mock.callCount(), 3);
});

test("a download that is no longer wanted is not tried again", async () => {
  const page = probe();
  const load = failing(5);
  await page.use(load);
  await page.use(undefined);
  await wait(10_000);
  assert.equal(load.mock.callCount(), 1);
  assert.equal(page.shown, undefined);
});

test("a slow download does not replace the one that was asked for after it", async () => {
  const page = probe();
  let finish = (_module) => {};
  await page.use(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  await page.use(async () => ({ default: Share }));
  finish({ default: Settings });
  await wait(0);
  assert.equal(page.shown, Share);
});
