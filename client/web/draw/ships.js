// The ships that wait at the docks, and the guides that lead to them.

import { cellsOf, fixtureAt, isFree, landing, terrainAt } from "../model/state.js";
import { clamp } from "./camera.js";
import { drawCentred, drawCrate, drawLetter, drawOwner, labelColor, signSize, squareAt } from "./crates.js";
import { drawPicture } from "./drawings.js";
import { arrivalMs, awaits, capacityOf, loadingMs, sailingMs } from "./fleet.js";
import { pillOf } from "./name_tags.js";
import { boundsOf, fill, gradientOf, inset, palette, rectOf } from "./sprites.js";

/** @import { Ship } from "./fleet.js" */
/**
 * A ship as this frame has it. `unit` is the width of its bow, its stern, and each part between them. Its last
 * crate has `hop` units yet to come down.
 * @typedef {Rect & { ship: Ship, crates: Crate[], unit: number, waterRow?: number, opacity: number,
 *   hop: number }} Shown
 */

/** In parts, from the top of the drawings. */
const [deck, bandTop, portholes, keel] = [38, 39.5, 53, 72].map((units) => units / 32);
const wakeHeight = 12 / 32;
/** In cells. */
const [draught, widestPart] = [0.55, 1.34];
/** In cells from the middle of a box. */
export const blastRadius = 3.9;

/** @param {Shown} shown */
export const deckOf = ({ y, unit }) => y + deck * unit;

/** The highest ground on which its crates would be delivered. @param {State} state @param {Ship} ship */
function berthRow(state, { col: first, width, row: lowest }) {
  let floor = state.rows.length;
  for (let col = first; col < first + width; ++col) {
    for (let row = lowest; row < floor; ++row) {
      if (!isFree(state, [row, col]) && fixtureAt(state, [row, col])?.kind !== "gate") floor = row;
    }
  }
  return floor;
}

/** @type {(port: Viewport, state: State, ship: Ship, look: Look) => Shown} */
function shownShip(port, state, ship, { now, isCalm }) {
  const floor = berthRow(state, ship);
  let surface = floor;
  while (terrainAt(state, [surface - 1, ship.col]) === "~") --surface;
  const parts = Math.max(2, Math.ceil(ship.width / widestPart));
  const [w, waterRow] = [ship.width * port.cell, surface < floor ? surface : undefined];
  const [unit, crates] = [w / parts, state.crates.filter((crate) => awaits(ship, crate))];
  const { x, y } = rectOf(port, [surface < floor ? surface + draught : floor, ship.col]);
  /** @type {(start: number | undefined, length: number) => number} */
  const since = (start, length) => (start === undefined ? 1 : clamp((now - start) / length, 0, 1));
  const [toCome, loaded] = [1 - since(ship.came, arrivalMs), since(ship.loaded, loadingMs)];
  const [gone, travel] = [ship.sailed === undefined ? 0 : since(ship.sailed, sailingMs), isCalm ? 0 : unit];
  return {
    ship, crates, unit, waterRow, w, h: Math.round(keel * unit),
    x: Math.round(x + travel * (3 * toCome ** 2 - 7 * gone ** 2)),
    y: Math.round(y - keel * unit + travel * 0.15 * Math.sin(Math.PI * loaded)),
    opacity: (1 - toCome) * Math.min(1, 2.5 * (1 - gone)),
    hop: isCalm ? 0 : (1 - loaded) ** 2,
  };
}

/**
 * Those in sight, the widest first, so that none hides another.
 * @type {(port: Viewport, state: State, ships: Ship[], look: Look) => Shown[]}
 */
export const shipsIn = (port, state, ships, look) => ships
  .filter(({ col, width }) => col + width + 4 > port.first && col - 4 < port.first + port.w / port.cell)
  .map((ship) => shownShip(port, state, ship, look)).sort((a, b) => b.w - a.w);

/** The people of the ship's bay of the yard. @param {State} yard @param {Ship} ship */
function crewOf({ seats, rules: { stage } }, { col }) {
  const bayOf = (/** @type {number} */ at) => Math.floor(at / stage.width);
  return seats.filter(({ bot, lane }) => !bot && bayOf(lane ?? 0) === bayOf(col));
}

/**
 * In the yard it has the crate of everyone who is ready.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, shown: Shown) => void}
 */
function drawCargo(pen, port, state, shown) {
  const { ship, unit, hop } = shown;
  /** @type {(Seat | undefined)[]} */
  const cargo = state.yard ? crewOf(state, ship).filter(({ ready }) => ready) : Array.from({ length: ship.load });
  const [abreast, side] = [capacityOf(ship), Math.round(Math.min(port.cell, unit))];
  const left = shown.x + (shown.w - side * abreast) / 2 - 0.2 * unit;
  cargo.forEach((owner, index) => {
    const height = (Math.floor(index / abreast) + 1) * side + (index === cargo.length - 1 ? hop * unit : 0);
    const box = { x: left + index % abreast * side, y: deckOf(shown) - height, w: side, h: side };
    drawPicture(pen, "crate_cell", box);
    if (owner) drawOwner(pen, inset(box, 0.14 * side), owner.seat);
  });
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, shown: Shown) => void} */
function drawShip(pen, port, state, shown) {
  const { x, y, w, h, unit, crates, waterRow } = shown;
  const parts = Math.round(w / unit);
  pen.globalAlpha = shown.opacity;
  drawCargo(pen, port, state, shown);
  for (let part = 0; part < parts; ++part) {
    const name = (part === 0 && "ship_left") || (part === parts - 1 && "ship_right") || "ship_middle";
    const [place, wave] = [{ x: x + part * unit, y, w: unit, h }, Math.round(wakeHeight * unit)];
    drawPicture(pen, name, place);
    if (waterRow === undefined) drawPicture(pen, "wake", { ...place, y: y + h - wave, h: wave });
  }
  // The band along its hull has the colours of the crates that it waits for.
  const stripe = (w - 0.77 * unit) / crates.length;
  (state.yard ? [] : crates).forEach((crate, index) => {
    pen.fillStyle = labelColor(crate);
    pen.fillRect(x + 0.65 * unit + index * stripe, y + bandTop * unit, stripe, unit * 6 / 32);
  });
  pen.globalAlpha = 1;
  if (waterRow === undefined) return;
  // The stage's water again, in front of the hull.
  const [first, last] = [x, x + w].map((at) => port.first + (at - port.x) / port.cell);
  for (let col = Math.floor(first); col < last; ++col) {
    if (terrainAt(state, [waterRow, col]) === "~") drawPicture(pen, "water", rectOf(port, [waterRow, col]));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {Shown[]} ships
 * @param {{ scale: number, isLettered: boolean }} look
 */
export function drawShips(pen, port, state, ships, { scale, isLettered }) {
  for (const shown of ships) drawShip(pen, port, state, shown);
  const side = signSize(port, scale);
  for (const { ship, crates, unit, ...area } of ships) {
    const [x, y] = [area.x + area.w / 2, area.y + portholes * unit];
    if (state.yard) {
      const crew = crewOf(state, ship);
      const text = `${crew.filter(({ ready }) => ready).length} / ${crew.length}`;
      const count = pillOf({ text, icon: "", ink: palette.text, ground: palette.ink }, Math.round(0.7 * side));
      drawCentred(pen, count, x, y);
    }
    (isLettered ? crates : []).forEach((crate, index) =>
      drawLetter(pen, squareAt(x + 1.3 * side * (index - (crates.length - 1) / 2), y, side), crate));
  }
}

/**
 * A light that rises from the ship to the height of the crate, and where the crate would land.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, crate: Crate, shown?: Shown) => void}
 */
export function drawGuide(pen, port, state, crate, shown) {
  const ghost = cellsOf(state, landing(state, crate.piece, state.crate_shapes), state.crate_shapes);
  pen.globalAlpha = 0.2;
  if (!state.yard) drawCrate(pen, port, state, crate, ghost);
  pen.globalAlpha = 1;
  if (crate.kind === "powder") {
    const { x, y, w, h } = boundsOf(port, ghost);
    pen.beginPath();
    pen.arc(x + w / 2, y + h / 2, blastRadius * port.cell, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${palette.flame}24` }).fill();
  }
  if (!shown) return;
  const y = boundsOf(port, cellsOf(state, crate.piece, state.crate_shapes)).y - 2 * port.cell;
  const beam = { x: rectOf(port, [0, shown.ship.col]).x, y, w: shown.w, h: Math.max(0, deckOf(shown) - y) };
  const [color, line] = [labelColor(crate), Math.ceil(port.cell / 12)];
  fill(pen, beam, gradientOf(pen, beam, `${color}00`, `${color}4d`));
  const edge = gradientOf(pen, beam, `${color}1a`, `${color}cc`);
  for (const x of [beam.x, beam.x + beam.w - line]) fill(pen, { ...beam, x, w: line }, edge);
}
