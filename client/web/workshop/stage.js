// Where everything lies in a stage that is being made. It is always in the form of its file.

import { catalogue, kindOf } from "../model/catalogue.js";
import { boxSize, spans } from "../model/state.js";
import { tr } from "../texts.js";

/** @typedef {{ row: number, col: number, width: number, height: number }} Area in cells */

export const [rock, water, rubble, air] = "#~o.";
const [mostCrates, mostThings, mostMachines] = [100, 12, 4];

/** @returns {Stage} at the gentle pace of the campaign's first stages */
export const blankStage = () => ({
  format: 2, name: "", title: tr("My stage"), width: 20, height: 18, gravity_ticks: 70,
  harbour: catalogue.harbours[0].key, crew: 2, hook_ticks: 1500, winch_ticks: 30, teamwork: true,
  time_limit_ticks: null, rows: [water.repeat(20)], things: [],
  stars: [35, 65, 90].map((percent) => ({ percent, rows: 0 })), crates: [],
});

/** @param {number} first @param {number} count */
export const numbersFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/** @param {Stage} stage */
export const itemsOf = ({ things, crates }) => [...things, ...crates];
/** @param {StageItem} item */
export const falls = (item) => "second" in item;
/** A plate or a gate, which is a rectangle and has no shape. @param {StageItem} item */
export const isFixture = (item) => "width" in item;
/** @param {StageItem} item */
export const entryOf = (item) => catalogue.things.find(({ kind }) => kind === kindOf(item));
/** @param {StageItem} item @returns {string} */
export const shapeOf = (item) => item.shape ?? entryOf(item)?.new.shape ?? "box";

/** @param {Cell[]} cells @returns {Area} */
export function areaOfCells(cells) {
  const [rows, columns] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  const [row, col] = [Math.min(...rows), Math.min(...columns)];
  return { row, col, width: Math.max(...columns) + 1 - col, height: Math.max(...rows) + 1 - row };
}

/** A file gives its corner, and a state that of its box. @param {StageItem} item @returns {Piece} */
export function pieceOf(item) {
  const [shape, rotation] = [shapeOf(item), item.rotation ?? 0];
  const inBox = areaOfCells(catalogue.crate_shapes[shape][rotation]);
  return { shape, rotation, row: (item.row ?? 0) - inBox.row, col: item.col - inBox.col };
}

/** @param {StageItem} item @returns {Cell[]} */
export function cellsOfItem(item) {
  if (isFixture(item)) {
    return numbersFrom(item.row ?? 0, item.height ?? 1)
      .flatMap((row) => numbersFrom(item.col, item.width).map((col) => /** @type {Cell} */ ([row, col])));
  }
  const piece = pieceOf(item);
  return catalogue.crate_shapes[piece.shape][piece.rotation].map(([row, col]) => [piece.row + row, piece.col + col]);
}

/** @param {StageItem} item */
export const areaOf = (item) => areaOfCells(cellsOfItem(item));

/** @param {Stage} stage @param {Cell} cell @returns {string | undefined} nothing outside the bay */
export function groundAt({ width, height, rows }, [row, col]) {
  if (row < 0 || row >= height || col < 0 || col >= width) return undefined;
  return rows[row - height + rows.length]?.[col] ?? air;
}

/** All of them, from the top. @param {Stage} stage */
export const rowsOf = ({ width, height, rows }) =>
  numbersFrom(0, height).map((row) => rows[row - height + rows.length] ?? air.repeat(width));

/** @param {Stage} stage @param {(item: StageItem) => string} markOf @returns {string[]} with the things drawn in */
export function rowsWith(stage, markOf) {
  const rows = rowsOf(stage).map((text) => [...text]);
  for (const item of itemsOf(stage).filter(markOf)) {
    for (const [row, col] of cellsOfItem(item)) if (rows[row]?.[col]) rows[row][col] = markOf(item);
  }
  return rows.map((marks) => marks.join(""));
}

/** @param {Stage} stage @param {Columns} columns @param {number} row @param {string[]} marks */
const hasAny = (stage, { col, width }, row, ...marks) =>
  numbersFrom(col, width).some((each) => marks.includes(groundAt(stage, [row, each]) ?? rock));

/** The row of the ground on which a ship lies. @param {Stage} stage @param {Dock} dock */
export function floorOf(stage, dock, row = dock.row ?? 0) {
  while (!hasAny(stage, dock, row, rock, rubble)) ++row;
  return row;
}

/** @param {Stage} stage @param {Dock} dock @returns {Area} */
export function shipAreaOf(stage, dock) {
  const floor = floorOf(stage, dock);
  let surface = floor;
  while (groundAt(stage, [surface - 1, dock.col]) === water) --surface;
  return { col: dock.col, width: dock.width, row: surface - 2, height: surface < floor ? 3 : 2 };
}

/**
 * The `row` that a dock needs for its ship to lie near that one: below whatever a crate could land on instead.
 * @param {Stage} stage @param {Dock} dock @param {number} near
 */
export function berthRow(stage, dock, near) {
  let row = Math.min(near, stage.height - 1);
  while (row > 0 && hasAny(stage, dock, row, rock)) --row;
  const floor = floorOf(stage, dock, row);
  while (row > 0 && !hasAny(stage, dock, row - 1, rock)) --row;
  const hatches = stage.things.filter((thing) => thing.kind === "gate").flatMap(cellsOfItem)
    .filter((cell) => spans(dock, cell[1]) && cell[0] < floor - 2);
  return Math.max(row, ...hatches.map((cell) => cell[0] + 1));
}

/** @param {Stage} stage @returns {string} why no server would read it, as far as placing goes, or else nothing */
export function misfitOf(stage) {
  const { crates, things } = stage;
  if (crates.length > mostCrates) return tr("A stage has {} crates at most.", mostCrates);
  if (things.length > mostThings || things.filter((thing) => !isFixture(thing)).length > mostMachines) {
    return tr("A stage has {} built things at most, and only {} of them cogs and rams.", mostThings, mostMachines);
  }
  if (stage.rows.length > stage.height - boxSize || things.some(({ row = 0 }) => row < boxSize)) {
    return tr("The top five rows stay free, since the players come in there.");
  }
  const taken = new Set();
  for (const item of itemsOf(stage)) {
    const allowed = [air, !isFixture(item) && water, falls(item) && rubble];
    for (const cell of cellsOfItem(item)) {
      if (taken.has(String(cell)) || !allowed.includes(groundAt(stage, cell) ?? rock)) {
        return tr("Something is in the way.");
      }
      if (!falls(item)) taken.add(String(cell));
    }
  }
  return "";
}

/** With a line for each row and item, as a person would write it. @param {Stage} stage */
export function fileTextOf(stage) {
  const textOf = (/** @type {unknown} */ value) => (Array.isArray(value) && value.length > 0
    ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}]`
    : JSON.stringify(value));
  return `{\n${Object.entries(stage).map(([key, value]) => `  "${key}": ${textOf(value)}`).join(",\n")}\n}\n`;
}
