// Crates, and the docks where they belong.

import { cellsOf, isFree, landing } from "../model/state.js";
import { clamp } from "./camera.js";
import { pillOf } from "./name_tags.js";
import { boundsOf, drawIcon, drawOutline, fill, inset, mixed, palette, rectOf, teams } from "./sprites.js";

const labelColors = ["#ff8a5c", "#5cd6ff", "#c9a0ff", "#b6f05a", "#ff8ad0", "#ffe66b"];

/** @param {Crate} crate */
export const crateColor = (crate) => (crate.dock ? palette.wood : palette.gold);
/** @param {Crate} crate */
const labelColor = (crate) => (crate.dock ? labelColors[crate.id % labelColors.length] : palette.white);
/** @param {Viewport} port @param {number} scale */
const signSize = (port, scale) => Math.round(Math.max(13 * scale, 0.95 * port.cell));
/** @type {(x: number, y: number, side: number) => Rect} */
const squareAt = (x, y, side) => ({ x: x - side / 2, y: y - side / 2, w: side, h: side });

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {Crate} crate A crate and its dock share it. */
function drawLetter(pen, area, crate) {
  const text = String.fromCharCode(65 + crate.id % 26);
  const picture = pillOf({ text, icon: "", ink: palette.night, ground: "#0000" }, Math.round(0.72 * area.h));
  drawIcon(pen, "disc", inset(area, -0.22 * area.w), palette.night);
  drawIcon(pen, "disc", inset(area, -0.12 * area.w), labelColor(crate));
  pen.drawImage(picture, Math.round(area.x + (area.w - picture.width) / 2),
    Math.round(area.y + (area.h - picture.height) / 2));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {Crate} crate
 * @param {number} scale
 */
export function drawDock(pen, port, state, crate, scale) {
  for (const cell of cellsOf(state, landing(state, crate.piece, state.crate_shapes), state.crate_shapes)) {
    drawIcon(pen, "brace", rectOf(port, cell), `${crateColor(crate)}4d`);
  }
  if (!crate.dock) return;
  const [{ col: first, width }, color, { cell }] = [crate.dock, labelColor(crate), port];
  if (first + width < port.first || first > port.first + port.w / cell) return;
  // The pads of docks that overlap are of different heights, so that each shows.
  const [pad, line] = [Math.ceil(cell * (0.18 + 0.09 * (crate.id % 3))), Math.ceil(1.2 * scale)];
  let highest = port.y + port.h;
  for (let col = first; col < first + width; ++col) {
    let rows = 0;
    while (isFree(state, [rows, col])) ++rows;
    const beam = { ...rectOf(port, [0, col]), h: rows * cell };
    highest = Math.min(highest, beam.y + beam.h);
    fill(pen, beam, color, 0.1);
    fill(pen, { ...beam, y: beam.y + beam.h - pad, h: pad }, color);
    for (const x of [col === first && beam.x, col === first + width - 1 && beam.x + cell - line]) {
      for (let row = 0; x !== false && row < rows; ++row) {
        fill(pen, { x, y: port.y + row * cell, w: line, h: cell / 2 }, color, 0.7);
      }
    }
  }
  const side = 1.25 * signSize(port, scale);
  const y = Math.max(port.y + side, highest - pad - side * (0.75 + 1.1 * (crate.id % 2)));
  drawLetter(pen, squareAt(rectOf(port, [0, first + width / 2]).x, y, side), crate);
}

/** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Crate} crate @param {Cell[]} cells */
export function drawCrate(pen, port, crate, cells) {
  for (const area of cells.map((cell) => rectOf(port, cell))) {
    fill(pen, area, crateColor(crate));
    drawIcon(pen, "brace", area, mixed(crateColor(crate), palette.black, 0.45));
  }
}

/**
 * Says where a crate must go, or which team would get it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ crate: Crate, cells: Cell[], scale: number, isPushed: boolean }} drawn A push's arrows need its middle.
 */
export function drawCrateSigns(pen, port, state, { crate, cells, scale, isPushed }) {
  const [body, side, color] = [boundsOf(port, cells), signSize(port, scale), labelColor(crate)];
  const [x, y] = [body.x + body.w / 2, body.y + body.h / 2];
  const columns = cellsOf(state, crate.piece, state.crate_shapes).map((cell) => cell[1]);
  const width = clamp(port.cell / 9, scale, 3 * scale);
  if (!crate.dock) {
    drawOutline(pen, port, cells, { color, width });
    const [first, second] = state.teams.map(({ ground }) =>
      columns.filter((col) => ground.some((part) => col >= part.col && col < part.col + part.width)).length);
    if (first === second || isPushed) return;
    const team = teams[first > second ? 0 : 1];
    drawIcon(pen, "disc", squareAt(x, y, 1.7 * side), palette.night);
    drawIcon(pen, team.mark, squareAt(x, y, side), team.color);
    return;
  }
  const toRight = crate.dock.col - Math.min(...columns);
  const toLeft = Math.max(...columns) + 1 - crate.dock.col - crate.dock.width;
  const isDocked = toRight <= 0 && toLeft <= 0;
  const below = squareAt(x, body.y + body.h + 0.6 * side, side);
  drawOutline(pen, port, cells, { color: isDocked ? palette.good : color, width });
  if (!isPushed) drawLetter(pen, squareAt(x, y, side), crate);
  if (isDocked) drawIcon(pen, "check", below, palette.good);
  // It covers its dock, and is too wide for it.
  else if (toRight >= 0 && toLeft >= 0) drawIcon(pen, "cw", below, color);
  else if (toRight > 0) drawIcon(pen, "right", squareAt(body.x + body.w + 0.65 * side, y, side), color);
  else drawIcon(pen, "left", squareAt(body.x - 0.65 * side, y, side), color);
}
