import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Socket } from "../socket";
import { connections, latest, setRandom, settle, track, wait } from "./browser";

function connected() {
  const statuses = [];
  const socket = new Socket(() => statuses.push([socket.failures, socket.bye]));
  return { socket, statuses, server: latest().accept() };
}

async function assertReconnectsAfter(milliseconds) {
  const before = connections.length;
  await wait(milliseconds - 1);
  assert.equal(connections.length, before, `connected sooner than ${milliseconds} ms`);
  await wait(1);
  assert.equal(connections.length, before + 1, `did not connect after ${milliseconds} ms`);
}

test("it connects under the site's path, in the page's language", () => {
  assert.equal(connected().server.url, "wss://school.test/quorum/ws?lang=en");
});

test("each reply goes to its own request, in whatever order they come", async () => {
  const { socket, server } = connected();
  const first = track(socket.ask({ op: "manual" }));
  const second = track(socket.ask({ op: "seek" }));
  await server.reply({ id: 2, link: "second" });
  assert.equal(first.value, undefined);
  await server.reply({ id: 1, link: "first" });
  assert.deepEqual([first.value.link, second.value.link], ["first", "second"]);
});

test("the wait between attempts doubles up to a limit, and an answer resets it", async () => {
  const { socket } = connected();
  socket.ask({ op: "seek" });
  for (const delay of [125, 250, 500, 1000, 1500, 1500]) {
    latest().hangUp();
    await assertReconnectsAfter(delay);
  }
  latest().accept();
  assert.equal(socket.failures, 6, "a connection that has answered nothing is not yet a success");
  await latest().answer({});
  assert.equal(socket.failures, 0);
  latest().hangUp();
  await assertReconnectsAfter(125);
});

test("the visitor is told nothing of one failure, then of reconnecting, and at last of a blocked network", async () => {
  const { socket } = connected();
  const told = [];
  for (let failures = 1; failures <= 5; failures++) {
    latest().hangUp();
    told.push(socket.problem);
    await wait(1500);
  }
  assert.deepEqual(told, ["", ...Array(3).fill("socket.reconnecting"), "socket.blocked"]);
});

test("waits are spread out at random", async () => {
  setRandom(0.6);
  connected().server.hangUp();
  await assertReconnectsAfter(200);
});

test("a full server that lets an idle page in only to say goodbye is given longer and longer", async () => {
  const { socket, server } = connected();
  server.hangUp();
  await wait(125);
  for (const delay of [250, 500, 1000, 1500]) {
    latest().accept();
    await wait(200);
    await latest().reply({ id: 0, bye: "full" });
    await assertReconnectsAfter(delay);
  }
  assert.deepEqual([socket.failures, socket.bye], [5, "full"]);
});

test("an idle page clears its notice once the new connection has lasted a second", async () => {
  const { server, statuses } = connected();
  server.hangUp();
  await wait(125);
  latest().accept();
  await wait(1000);
  assert.deepEqual(statuses, [
    [1, ""],
    [0, ""],
  ]);
});

test("after a drop, only the unanswered requests are sent again, in order", async () => {
  const { socket, server } = connected();
  const replies = ["act", "manual", "seek"].map((op) => track(socket.ask({ op })));
  await server.reply({ id: 2 });
  server.hangUp();
  socket.ask({ op: "step" });
  await wait(125);
  socket.ask({ op: "history" });
  latest().accept();
  assert.deepEqual(
    latest().sent.map(({ id, op }) => `${id} ${op}`),
    ["1 act", "3 seek", "4 step", "5 history"],
  );
  await latest().reply({ id: 1, link: "forked" });
  assert.equal(replies[0].value.link, "forked");
});

test("a run that plays on leaves out its link, unless the server may have forgotten it", async () => {
  const { socket, server } = connected();
  const sentLink = async (op = "play", link = "a") => {
    socket.ask({ op, link });
    await latest().answer({});
    return latest().sent.at(-1).link;
  };
  assert.equal(await sentLink(), "a");
  assert.equal(await sentLink(), undefined);
  assert.equal(await sentLink("seek"), "a");
  assert.equal(await sentLink(), "a", "after another kind of request");
  await server.reply({ id: 0 });
  assert.equal(await sentLink(), "a", "after a message that answers nothing");
  server.hangUp();
  await wait(125);
  latest().accept();
  assert.equal(await sentLink(), "a", "on a new connection");
  assert.equal(await sentLink("play", "b"), "b");
});

test("a busy server is asked again after the wait that it names", async () => {
  const { socket, server, statuses } = connected();
  const reply = track(socket.ask({ op: "act" }));
  for (let refusals = 1; refusals <= 3; refusals++) {
    await server.answer({ retry: 400, error: "busy" });
    await wait(399);
    assert.equal(server.sent.length, refusals);
    await wait(1);
    assert.deepEqual(server.sent[refusals], server.sent[0]);
  }
  assert.equal(reply.value, undefined);
  await server.answer({ link: "forked" });
  assert.equal(reply.value.link, "forked");
  assert.deepEqual(statuses, [
    [1, "busy"],
    [2, "busy"],
    [0, ""],
  ]);
});

for (const op of ["play", "story"]) {
  test(`a refused "${op}" is not sent again, but comes back empty after the wait`, async () => {
    const { socket, server } = connected();
    const reply = track(socket.ask({ op }));
    await server.answer({ retry: 400, error: "busy" });
    assert.equal(reply.value, undefined);
    await wait(400);
    assert.deepEqual(reply.value, { id: 1 });
    assert.equal(server.sent.length, 1);
  });
}

test("a refused request is not sent twice when the connection drops during the wait", async () => {
  const { socket, server } = connected();
  socket.ask({ op: "act" });
  await server.answer({ retry: 1000 });
  server.hangUp();
  await wait(250);
  latest().accept();
  await wait(1000);
  assert.equal(latest().sent.length, 1);
});

test("a goodbye gives its reason, and the request survives it", async () => {
  const { socket, server, statuses } = connected();
  const reply = track(socket.ask({ op: "seek" }));
  await server.reply({ id: 0, bye: "restarting" });
  assert.ok(server.closed);
  await assertReconnectsAfter(125);
  await latest().accept().answer({ link: "a" });
  assert.equal(reply.value.link, "a");
  assert.deepEqual(statuses, [
    [1, "restarting"],
    [0, ""],
  ]);
});

test("45 s of silence is a dead connection, and any message starts the count again", async () => {
  const { server } = connected();
  await wait(44_999);
  await server.reply({ id: 0 });
  await wait(44_999);
  assert.ok(!server.closed);
  await wait(1);
  assert.ok(server.closed);
  await assertReconnectsAfter(125);
});

test("a connection that never opens is given up", async () => {
  new Socket(() => {});
  await wait(45_000);
  await assertReconnectsAfter(125);
});

test("a socket that the page has closed stays closed", async () => {
  const { socket, server } = connected();
  socket.close();
  server.hangUp();
  await wait(60_000);
  await wait(60_000);
  assert.equal(connections.length, 1);
});

test("an exported page asks its own engine, and opens no connection", async () => {
  window.standalone = { ask: async ({ op }) => ({ id: 0, notice: op }) };
  const reply = track(new Socket(() => {}).ask({ op: "seek" }));
  await settle();
  assert.equal(reply.value.notice, "seek");
  assert.equal(connections.length, 0);
});
