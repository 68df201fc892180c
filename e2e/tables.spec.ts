import { button, expect, openRun, test } from "./site";

test("a lab gets no tables until the State pane opens, and then keeps them up to date", async ({ page }) => {
  const received: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(String(payload))));
  await openRun(page, "protocol: bully", "1s");
  await button(page, "Write").click();
  await expect.poll(() => received.join()).toContain('"patches"');
  expect(received.join()).not.toContain('"panels"');

  await button(page, "State").click();
  const sent = page.locator('[data-panel="Messages sent"]');
  const before = await sent.innerText();
  await button(page, "Kill leader").click();
  await button(page, "Play").click();
  await expect(sent).not.toHaveText(before, { useInnerText: true, timeout: 20_000 });
});

test("a lab gets no logs until they are opened, and then keeps them up to date", async ({ page }) => {
  const received: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(String(payload))));
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Write").click();
  await expect.poll(() => received.join()).toContain('"patches"');
  expect(received.join()).not.toContain('"pointers"');

  await button(page, "Logs").click();
  const entries = page.locator("[data-logs] .entry");
  // Each of the five nodes has the leader's no-op, and only the leader has the write.
  await expect(entries).toHaveCount(6);
  await button(page, "Play").click();
  await expect(entries).toHaveCount(10);
});
