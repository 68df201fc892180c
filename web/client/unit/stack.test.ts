import assert from "node:assert/strict";
import { test } from "node:test";
import { stack } from "../story/stack";

const line = (kind, x, from, to, moment) => ({ kind, from: [x, from], to: [x, to], moment });

test("episodes are stacked, and what runs on from one into the next is joined", () => {
  const first = {
    heads: ["n1"],
    length: 100,
    next: 80,
    shapes: [line("running", 10, 0, 20, -1), line("leading", 10, 20, 100, 1), line("running", 30, 0, 100, -1)],
    captions: [{ start: 5 }],
    progress: [{ at: 0, reach: 22 }],
  };
  const underWay = { ...line("request", 30, 40, 72, -1), journey: {} };
  const second = {
    heads: ["n1"],
    length: 0,
    next: 0,
    shapes: [line("leading", 10, 0, 40, -1), line("gap", 0, 0, 24, 6)],
    captions: [{ start: 20 }],
    progress: [{ at: 900, reach: 42 }],
  };
  const shapes = [line("side", 1, 40, 50, 7), line("running", 30, 0, 50, -1), line("dead", 10, 40, 50, 7), underWay];
  const unfinished = { heads: [], length: 50, next: 30, shapes, captions: [], progress: [] };
  const before = structuredClone([first, second, unfinished]);
  const { drawing, events } = stack([{ drawing: first }, { drawing: second, events: ["voted"] }, { drawing: unfinished }]);
  assert.deepEqual(drawing.shapes, [
    line("running", 10, 0, 20, -1),
    line("leading", 10, 20, 120, 1),
    line("running", 30, 0, 130, -1),
    line("gap", 0, 80, 104, 6),
    line("side", 1, 120, 130, 7),
    line("dead", 10, 120, 130, 7),
    { ...underWay, from: [30, 120], to: [30, 152] },
  ]);
  assert.deepEqual(drawing.captions, [{ start: 5 }, { start: 100 }]);
  assert.deepEqual(drawing.progress, [
    { at: 0, reach: 22 },
    { at: 899, reach: 22 },
    { at: 900, reach: 122 },
  ]);
  assert.equal(drawing.length, 130);
  assert.deepEqual(events, ["voted"]);
  assert.deepEqual([first, second, unfinished], before, "the pieces are kept for the next page, and must not change");
});
