// The changes that can be made to a stage. Each works in place, on a copy that the editor has made for it.

import { clamp } from "../draw/camera.js";
import { catalogue } from "../model/catalogue.js";
import { boxSize } from "../model/state.js";
import {
  air, areaOf, areaOfCells, berthRow, falls, floorOf, itemsOf, misfitOf, numbersFrom, rowsOf, shapeOf,
} from "./stage.js";

export const lastSecond = 3600;
const [firstSecond, secondsBetweenCrates, secondsForACrate] = [3, 15, 30];
/** In columns, from a new crate to its ship. */
const usualHaul = 6;

/** @template T @param {T} value @returns {T} */
export const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** @param {Stage} stage @param {string[]} rows */
function setRows(stage, rows) {
  const first = rows.findIndex((text) => /[^.]/.test(text));
  stage.rows = first < 0 ? [] : rows.slice(first);
}

/** @param {Stage} stage @param {Cell} cell @param {string} mark */
export function paint(stage, [row, col], mark) {
  if (col < 0 || col >= stage.width) return;
  const painted = (/** @type {string} */ text) => text.slice(0, col) + mark + text.slice(col + 1);
  setRows(stage, rowsOf(stage).map((text, at) => (at === row ? painted(text) : text)));
}

/** The bay grows to the right and at the top. @param {Stage} stage @param {number} width @param {number} height */
export function resize(stage, width, height) {
  const added = height - stage.height;
  for (const item of itemsOf(stage)) {
    item.row = Math.max(0, (item.row ?? 0) + added);
    if (item.dock?.row) item.dock.row = Math.max(0, item.dock.row + added);
  }
  setRows(stage, stage.rows.map((text, index, { length }) =>
    text.slice(0, width).padEnd(width, index === length - 1 ? text.slice(-1) : air)));
  Object.assign(stage, { width, height });
}

/** As near as the bay's edges allow. @param {Stage} stage @param {StageItem} item @param {Cell} corner */
export function moveTo(stage, item, [row, col]) {
  const { width, height } = areaOf(item);
  item.row = clamp(row, Math.min(boxSize, item.row ?? 0), stage.height - height);
  item.col = clamp(col, 0, stage.width - width);
}

/** Moves it a little if it must, and rather up than down. @param {Stage} stage @param {StageItem} item */
export function makeRoomFor(stage, item) {
  const { row = 0, col } = item;
  const steps = [0, -1, 1, -2, 2].flatMap((down) => [0, -1, 1, -2, 2].map((across) => [down, across]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  for (const [down, across] of steps) {
    moveTo(stage, item, [row + down, col + across]);
    if (!misfitOf(stage)) return;
  }
}

/** @param {Stage} stage @param {Dock} dock @param {number} near a row */
export function berth(stage, dock, near) {
  dock.row = berthRow(stage, dock, near);
  if (dock.row === 0) delete dock.row;
}

/** On level ground below the crate, and a few pushes away. @param {Stage} stage @param {StageItem} crate */
function findDock(stage, crate, { width } = /** @type {Dock} */ (crate.dock)) {
  const own = areaOf(crate);
  /** @param {number} col */
  function badness(col) {
    const floors = numbersFrom(col, width).map((each) => floorOf(stage, { col: each, width: 1 }));
    const offset = col + width / 2 - (own.col + own.width / 2);
    const roomBehind = offset > 0 ? own.col : stage.width - own.col - own.width;
    return Math.abs(Math.abs(offset) - usualHaul) + 3 * (Math.max(...floors) - Math.min(...floors))
      + 20 * Number(Math.min(...floors) < own.row + own.height) + 20 * Number(roomBehind < 2);
  }
  const [col] = numbersFrom(0, stage.width - width + 1).reverse().sort((a, b) => badness(a) - badness(b));
  crate.dock = { col, width };
  berth(stage, crate.dock, floorOf(stage, crate.dock) - 1);
}

/** @param {StageItem} item */
const isGate = (item) => item.kind === "gate";
/** @param {StageItem} one @param {StageItem} other */
export const canBeWired = (one, other) => "wire" in one && "wire" in other && isGate(one) !== isGate(other);
/** @param {Stage} stage @param {StageItem} item */
const isWired = ({ things }, item) => things.some((other) => canBeWired(item, other) && other.wire === item.wire);

/** No other wire is cut if that can be helped. @param {Stage} stage @param {StageItem[]} ends */
export function wire(stage, ends) {
  const [gate, opener] = isGate(ends[0]) ? ends : [...ends].reverse();
  if (isWired(stage, opener) && !isWired(stage, gate)) gate.wire = opener.wire;
  else opener.wire = gate.wire;
}

/** That of a thing which still lacks its other end, or else a new one. @param {Stage} stage @param {StageItem} item */
function wireFor(stage, item) {
  const lonely = stage.things.find((other) => canBeWired(item, other) && !isWired(stage, other));
  return lonely?.wire ?? numbersFrom(1, 9).find((number) => stage.things.every((it) => it.wire !== number)) ?? 1;
}

/** @param {Stage} stage */
export const nextSecond = ({ crates }) =>
  Math.min(lastSecond, Math.max(firstSecond, ...crates.map(({ second }) => second + secondsBetweenCrates)));

/** @param {Stage} stage @param {StageItem} model the catalogue's @param {number[]} middle a row and a column */
export function add(stage, model, [row, col]) {
  const item = { ...copyOf(model), row: boxSize, col: 0 };
  const { width, height } = areaOf(item);
  moveTo(stage, item, [Math.round(row - height / 2), Math.round(col - width / 2)]);
  if (falls(item)) Object.assign(item, { second: nextSecond(stage) });
  if ("wire" in item) item.wire = wireFor(stage, item);
  if ("move" in item) item.move = col < stage.width / 2 ? "right" : "left";
  (falls(item) ? stage.crates : stage.things).push(item);
  makeRoomFor(stage, item);
  if (item.dock) findDock(stage, item);
  return item;
}

/** @param {Stage} stage @param {StageItem} item */
export function remove(stage, item) {
  const list = falls(item) ? stage.crates : stage.things;
  list.splice(list.indexOf(item), 1);
}

/** @param {StageItem} crate the fewest columns in which it can lie */
export const narrowestOf = (crate) =>
  Math.min(...catalogue.crate_shapes[shapeOf(crate)].map((cells) => areaOfCells(cells).width));

/**
 * A ship stays under a roof or a hatch that is built over it, and makes way for ground that is painted where it lies.
 * @param {Stage} stage @param {Stage} before @param {StageItem} crate @param {Dock} dock
 */
function keepAfloat(stage, before, crate, dock) {
  const near = floorOf(before, dock) - 1;
  /** @param {Stage} bay @param {number} col */
  const isClear = (bay, col) => floorOf(bay, { ...dock, col }, Math.max(0, near - 1)) > near;
  // Near its own crate, it would be no task at all.
  const badness = (/** @type {number} */ col) =>
    Math.abs(col - dock.col) + 3 * Math.max(0, usualHaul - Math.abs(col + dock.width / 2 - crate.col - 1));
  const former = berthRow(before, dock, near);
  if (!isClear(stage, dock.col) && isClear(before, dock.col)) {
    dock.col = numbersFrom(0, stage.width - dock.width + 1).filter((col) => isClear(stage, col))
      .sort((a, b) => badness(a) - badness(b))[0] ?? dock.col;
  }
  if (berthRow(stage, dock, near) !== former) berth(stage, dock, near);
}

/** What follows from any change, so that nobody has to think of it. @param {Stage} stage @param {Stage} before */
export function tidy(stage, before) {
  for (const crate of stage.crates) {
    const { dock } = crate;
    if (crate.crew > stage.crew) crate.crew = stage.crew;
    if (!dock) continue;
    dock.width = clamp(dock.width, narrowestOf(crate), stage.width);
    dock.col = clamp(dock.col, 0, stage.width - dock.width);
    if (stage.width === before.width && stage.height === before.height) keepAfloat(stage, before, crate, dock);
  }
  stage.crates.sort((a, b) => a.second - b.second);
  const [last, formerLast] = [stage, before].map(({ crates }) => crates[crates.length - 1]?.second ?? 0);
  if (stage.time_limit_ticks && last > formerLast) {
    stage.time_limit_ticks = Math.max(stage.time_limit_ticks, 60 * (last + secondsForACrate));
  }
}
