import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Experiment } from "../experiments/experiment";
import { latest, wait } from "./browser";

const slice = (trials, finished = false) => ({ experiment: { progress: { trials, finished }, rows: `to ${trials}` } });
const trialsSent = (server) => server.sent.map((request) => request.experiment.trials);

function start() {
  const experiment = new Experiment(() => {});
  experiment.start({ kind: "runs" });
  return { experiment, server: latest().accept() };
}

test("an experiment waits for a busy server, and goes on from where it was", async () => {
  const { experiment, server } = start();
  await server.answer(slice(10));
  await server.answer({ experiment: { busy: true } });
  await wait(699);
  assert.deepEqual([experiment.state, trialsSent(server)], ["busy", [0, 10]]);
  await wait(1);
  await server.answer(slice(20, true));
  assert.deepEqual([experiment.state, trialsSent(server)], ["finished", [0, 10, 10]]);
  assert.deepEqual(experiment.csv(), ["to 10", "to 20"]);
});

test("a stopped experiment keeps the slice that was under way, and asks for no more", async () => {
  const { experiment, server } = start();
  experiment.stop();
  await server.answer(slice(10));
  assert.deepEqual([experiment.state, experiment.csv(), trialsSent(server)], ["stopped", ["to 10"], [0]]);
});

test("a slice of an earlier plan is dropped", async () => {
  const { experiment, server } = start();
  experiment.start({ kind: "sweep" });
  await server.answer(slice(10));
  assert.deepEqual([experiment.csv(), trialsSent(server)], [[], [0, 0]]);
});

test("slices that come quickly are not each drawn, but the first and the last are", async () => {
  const drawn = [];
  const experiment = new Experiment(() => drawn.push(experiment.progress.trials));
  experiment.start({ kind: "runs" });
  const server = latest().accept();
  await server.answer({ experiment: { ...slice(1).experiment, afresh: true } });
  for (let trials = 2; trials <= 9; trials++) {
    await wait(50);
    await server.answer(slice(trials, trials === 9));
  }
  await wait(0);
  assert.deepEqual([...new Set(drawn.filter(Boolean))], [1, 6, 9]);
});
