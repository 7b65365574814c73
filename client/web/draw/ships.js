// The ships that wait at the docks, and the guides that lead to them.

import { cellsOf, fixtureAt, isFree, isPinned, landing, laneOf, terrainAt } from "../model/state.js";
import { drawLetter, isGold, labelColor, signSize, squareAt } from "./crates.js";
import { drawPicture } from "./drawings.js";
import { boundsOf, drawOutline, fill, palette, rectOf } from "./sprites.js";

/** @typedef {Columns & { floor: number, crates: Crate[] }} Ship Its keel lies on top of the row `floor`. */

const shipHeight = 1.5;
/** In cells from the middle of a box. */
export const blastRadius = 3.9;

/**
 * A crate that may land at any height finds its ship on top of the pile. One that must get low finds it on the rock.
 * @type {(state: State, dock: Columns, lowest: number) => number}
 */
function floorOf(state, { col: first, width }, lowest) {
  const isGround = (/** @type {Cell} */ cell) =>
    (lowest > 0 ? terrainAt(state, cell) === "#" : !isFree(state, cell) && fixtureAt(state, cell)?.kind !== "gate");
  let floor = state.rows.length;
  for (let col = first; col < first + width; ++col) {
    for (let row = lowest; row < floor; ++row) if (isGround([row, col])) floor = row;
  }
  return floor;
}

/** @param {State} state @param {Crate[]} crates @returns {Ship[]} one for those that share a dock */
export function shipsOf(state, crates) {
  /** @type {Map<string, Ship>} */
  const ships = new Map();
  for (const crate of crates) {
    if (!crate.dock) continue;
    const key = String([crate.dock.col, crate.dock.width, crate.dock_row]);
    const ship = ships.get(key) ?? { ...crate.dock, floor: floorOf(state, crate.dock, crate.dock_row), crates: [] };
    ships.set(key, ship).get(key)?.crates.push(crate);
  }
  return [...ships.values()].sort((a, b) => b.width - a.width);
}

/** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Ship} ship */
export function drawShip(pen, port, { col, width, floor, crates }) {
  // The narrowest has its bow and its stern in one column.
  const parts = Math.max(2, width);
  for (let part = 0; part < parts; ++part) {
    const name = (part === 0 && "ship_left") || (part === parts - 1 && "ship_right") || "ship_middle";
    const corner = rectOf(port, [floor - shipHeight, col + part * width / parts]);
    drawPicture(pen, name, { ...corner, w: port.cell * width / parts, h: shipHeight * port.cell });
  }
  // The band along its hull has the colour of its crate's arrow.
  const band = rectOf(port, [floor - shipHeight + 22.5 / 32, col + 0.45]);
  pen.fillStyle = labelColor(crates[0]);
  pen.fillRect(band.x, band.y, (width - 0.9) * port.cell, port.cell / 6);
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, ship: Ship, scale: number) => void} */
export function drawShipLetters(pen, port, { col, width, floor, crates }, scale) {
  const [{ x, y }, side] = [rectOf(port, [floor - 0.5, col + width / 2]), signSize(port, scale)];
  crates.forEach((crate, index) =>
    drawLetter(pen, squareAt(x + 1.3 * side * (index - (crates.length - 1) / 2), y, side), crate));
}

/** @param {State} state @param {number[]} own @returns {Crate[]} each player's nearest, or all for a spectator */
export function guidedCrates(state, own) {
  const loose = state.crates.filter((crate) => !isPinned(crate));
  if (own.length === 0) return loose;
  const nearest = state.seats.filter(({ seat }) => own.includes(seat)).map(({ seat, piece }) => {
    const { row, col } = piece ?? { row: 0, col: laneOf(state, seat) };
    const distance = (/** @type {Crate} */ crate) => Math.hypot(crate.piece.row - row, crate.piece.col - col);
    return [...loose].sort((a, b) => distance(a) - distance(b))[0];
  });
  return loose.filter((crate) => nearest.includes(crate));
}

/**
 * Where a crate would land, and the columns of its dock.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ crate: Crate, ship?: Ship }} guided
 * @param {Look} look
 */
export function drawGuide(pen, port, state, { crate, ship }, { own, scale }) {
  const [strength, line] = [own.length > 0 ? 1 : 0.45, Math.ceil(1.2 * scale)];
  const ghost = cellsOf(state, landing(state, crate.piece, state.crate_shapes), state.crate_shapes);
  const color = isGold(state, crate) ? palette.gold : labelColor(crate);
  drawOutline(pen, port, ghost, { color, width: line, opacity: 0.4 * strength });
  if (crate.kind === "powder") {
    const { x, y, w, h } = boundsOf(port, ghost);
    pen.beginPath();
    pen.arc(x + w / 2, y + h / 2, blastRadius * port.cell, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${palette.flame}24` }).fill();
  }
  if (!ship) return;
  const beam = { ...rectOf(port, [0, ship.col]), w: ship.width * port.cell, h: ship.floor * port.cell };
  fill(pen, beam, color, 0.09 * strength);
  // It is brighter where the crate is low enough.
  const low = crate.dock_row * port.cell;
  if (low > 0) fill(pen, { ...beam, y: beam.y + low, h: beam.h - low }, color, 0.14 * strength);
  for (const x of [beam.x, beam.x + beam.w - line]) fill(pen, { ...beam, x, w: line }, color, 0.45 * strength);
}
