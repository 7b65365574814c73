// What the page finds worth a sight and a sound.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "./programs.js";

const { dangerOf } = await importFromPage("model/danger.js");
const { MomentFinder } = await importFromPage("model/moments.js");

const shapes = { dot: Array(4).fill([[0, 0]]) };
const dot = (row, col) => ({ shape: "dot", row, col, rotation: 0 });
const lock = (seat, row, col) => ({ kind: "lock", seat, piece: dot(row, col) });
const clear = (section, ...rows) => ({ kind: "clear", section, rows });
/** A board of 20 by 20, with a tower up to row `top` in the first lane. */
const towerTo = (top) => Array.from({ length: 20 }, (_, row) => (row < top ? "." : "0").padEnd(20, "."));

/** @returns a function that changes the state, and gives the moments of the kinds asked for as "kind seat count" */
function roundOf(mode, kinds, start = {}) {
  const finder = new MomentFinder();
  let state = {
    phase: "playing", paused: false, countdown: 0, tick: 0, level: 1, rows: towerTo(20), shapes, crate_shapes: shapes,
    rules: { mode, gravity_ticks: 30, section_width: 10, time_limit_ticks: 1200 }, teams: [], haul: null, lives: null,
    seats: [0, 1, 2, 3].map((seat) => ({ seat, score: 0, state: "falling", piece: dot(2, 5 * seat), lane: null })),
    ...start,
  };
  assert.deepEqual(finder.observe(state, [lock(0, 19, 0)]), []);
  const step = (events, { scores = [], ...changes } = {}) => {
    const seats = state.seats.map((seat) => ({ ...seat, score: scores[seat.seat] ?? seat.score }));
    state = { ...state, tick: state.tick + 100, seats, ...changes };
    step.moments = finder.observe(state, events).filter(({ kind }) => kinds.includes(kind));
    return step.moments.map(({ kind, seat, team, count }) => `${kind} ${seat ?? team ?? "-"} ${count}`);
  };
  return Object.assign(step, { finder, state: () => state });
}

test("points rise from the earner's own clear, or from its lane in someone else's", () => {
  const step = roundOf("coop", ["landing", "clear", "points"]);
  assert.deepEqual(step([lock(2, 18, 11), clear(1, 18, 19)], { scores: [0, 0, 400, 60] }),
    ["landing 2 16", "clear 2 2", "points 2 400", "points 3 60"]);
  assert.deepEqual(step.moments.slice(2).map(({ row, col }) => [row, col]), [[18, 11], [18, 17]]);
});

test("a streak counts a seat's pieces that cleared, until one does not", () => {
  const step = roundOf("coop", ["streak"]);
  const clears = [lock(0, 19, 3), clear(0, 19)];
  assert.deepEqual([clears, clears, [lock(1, 19, 7)], clears, [lock(0, 19, 3)], clears].map((events) => step(events)),
    [[], ["streak 0 2"], [], ["streak 0 3"], [], []]);
});

test("a chain is told again only if it grows, or has rested", () => {
  const step = roundOf("coop", ["chain"]);
  const push = (moved, crates) => step([{ kind: "push", seat: 0, moved, crates }]);
  assert.deepEqual([push([1]), push([1, 2]), push([1, 2]), push([1, 2], [0]), step([]), push([1, 2])],
    [[], ["chain 0 3"], [], ["chain 0 4"], [], ["chain 0 3"]]);
});

test("a new leader is one who is alone ahead, in a game that has winners", () => {
  const leaders = (step) => [[0, 50], [50, 50], [50, 70], [90, 70]].map((scores) => step([], { scores }));
  assert.deepEqual(leaders(roundOf("versus", ["leader"])), [["leader 1 0"], [], [], ["leader 0 0"]]);
  assert.deepEqual(leaders(roundOf("coop", ["leader"])).flat(), []);
  const tug = roundOf("tug", ["leader"], { teams: [{ score: 0 }, { score: 0 }] });
  assert.deepEqual(tug([], { teams: [{ score: 0 }, { score: 800 }] }), ["leader 1 0"]);
});

test("a lead that changes again at once is told after five seconds", () => {
  const step = roundOf("versus", ["leader"]);
  assert.deepEqual([[0, 50], [60, 50], [60, 50], [60, 50]].map((scores) => step([], { scores })),
    [["leader 1 0"], [], [], ["leader 0 0"]]);
});

test("danger is told once, until the stack has come well down", () => {
  const step = roundOf("coop", ["danger"]);
  assert.deepEqual([7, 6, 7, 6, 9, 4].map((top) => step([lock(0, top, 0)], { rows: towerTo(top) }).length),
    [0, 1, 0, 0, 0, 1]);
  assert.deepEqual([[0], [1], []].map((own) => dangerOf(step.state(), own)), [1, 0, 0.25]);
});

test("Cargo has deliveries, their streaks, levels and a last life", () => {
  const haul = { streak: 3, most_lives: 5 };
  const step = roundOf("cargo", ["delivery", "streak", "points", "level", "danger"], { haul, lives: 2 });
  const delivery = { kind: "delivery", piece: dot(19, 4), by: [1, 2], points: 600, team: null };
  assert.deepEqual(step([delivery], { scores: [0, 300, 300], level: 2 }),
    ["delivery 1 600", "streak - 3", "points 1 300", "points 2 300", "level - 2"]);
  assert.deepEqual(step([{ kind: "crate_lost" }], { lives: 1 }), ["danger - 0"]);
});

test("each of the last ten seconds is told once, and a jump in time tells nothing", () => {
  const step = roundOf("versus", ["level"]);
  const told = [599, 600, 630, 660, 1199, 1200].flatMap((tick) => step.finder.observeClock(step.state(), tick));
  assert.deepEqual(told.map(({ count }) => count), [10, 9, 1]);
  assert.deepEqual(step([], { tick: 500, level: 3 }), []);
});
