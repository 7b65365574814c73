// What the page tells of crates, and what its ships do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "./programs.js";

const { Fleet, guidedCrates, isOverGate, sailingMs, wouldBeDelivered }
  = await importFromPage("draw/fleet.js", "draw/guidance.js");

const dock = { col: 4, width: 5 };
const crateAt = (col, more) =>
  ({ id: 0, kind: "crate", piece: { shape: "box", row: 0, col, rotation: 0 }, dock, dock_row: 4, ...more });
const stateWith = (more) => ({
  phase: "playing", tick: 0, rules: {}, rows: Array(6).fill(".".repeat(10)), crates: [], fixtures: [], seats: [],
  crate_shapes: { box: [[[0, 0], [0, 1], [1, 0], [1, 1]]] }, ...more,
});

test("a crate over a shut hatch gets a lock, and a check mark once that opens", () => {
  const open = stateWith({ fixtures: [{ kind: "gate", row: 3, height: 1, columns: dock }] });
  const shut = { ...open, rows: open.rows.map((row, index) => (index === 3 ? "....#####." : row)) };
  const signs = (state, crate) => [wouldBeDelivered(state, crate), isOverGate(state, crate)];
  assert.deepEqual(signs(shut, crateAt(5)), [false, true]);
  assert.deepEqual(signs(open, crateAt(5)), [true, false]);
  assert.deepEqual(signs(open, crateAt(3)), [false, false]);
});

test("a player is guided to the nearest crate, or in the yard to their own", () => {
  const seats = [{ seat: 0, piece: { row: 0, col: 0 } }];
  const guided = (own, ...crates) => guidedCrates(stateWith({ seats, crates }), own).map(({ piece }) => piece.col);
  assert.deepEqual(guided([0], crateAt(7), crateAt(2)), [2]);
  assert.deepEqual(guided([0], crateAt(7, { owner: 0 }), crateAt(2, { owner: 1 }), crateAt(4)), [7]);
  assert.deepEqual(guided([], crateAt(7), crateAt(2)), []);
  assert.deepEqual(guided([], crateAt(7)), [7]);
});

test("a ship stays for a stage's next crate, and sails when it is full", () => {
  const rules = { stage: { width: 10, crates: [{ second: 60, dock: { ...dock, row: 4 } }] } };
  const [fleet, empty] = [new Fleet(), stateWith({ rules })];
  const deliver = (now) => {
    fleet.observe(stateWith({ rules, crates: [crateAt(5)] }), [], now);
    fleet.observe(empty, [{ kind: "delivery", crate: 0 }], now);
    return fleet.ships(empty).map(({ load, sailed }) => [load, sailed]);
  };
  assert.deepEqual([1, 2, 3].map(deliver), [[[1, undefined]], [[2, undefined]], [[3, 3]]]);
  assert.equal(fleet.until, 3 + sailingMs);
  fleet.observe(empty, [], fleet.until);
  assert.deepEqual(fleet.ships(empty), []);
});
