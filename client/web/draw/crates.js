// Crates of every kind, and the signs that say what each needs.

import { cellsOf, spans } from "../model/state.js";
import { tr } from "../texts.js";
import { clamp } from "./camera.js";
import { drawPicture, imageOf } from "./drawings.js";
import { isOverGate, wouldBeDelivered } from "./guidance.js";
import { pillOf } from "./name_tags.js";
import { boundsOf, drawIcon, drawOutline, inset, palette, rectOf, seatColor, seatMark, teams } from "./sprites.js";

const labelColors = ["#ff8a5c", "#5cd6ff", "#c9a0ff", "#b6f05a", "#ff8ad0", "#ffe66b"];

/** @param {Crate} crate */
export const labelColor = ({ id, owner }) =>
  (typeof owner === "number" ? seatColor(owner) : labelColors[id % labelColors.length]);
/** @param {Viewport} port @param {number} scale */
export const signSize = (port, scale) => Math.round(Math.max(12 * scale, 0.8 * port.cell));
/** @type {(x: number, y: number, side: number) => Rect} */
export const squareAt = (x, y, side) => ({ x: x - side / 2, y: y - side / 2, w: side, h: side });
/** Teams fight over it. @param {State} state @param {Crate} crate */
export const isGold = (state, crate) => !crate.dock && state.teams.length > 0;

/** @type {(pen: CanvasRenderingContext2D, picture: HTMLCanvasElement, x: number, y: number) => Rect} */
export function drawCentred(pen, picture, x, y) {
  const [w, h] = [picture.width, picture.height];
  const area = { x: Math.round(x - w / 2), y: Math.round(y - h / 2), w, h };
  pen.drawImage(picture, area.x, area.y);
  return area;
}

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {Crate} crate A crate and its ship share it. */
export function drawLetter(pen, area, crate) {
  const text = String.fromCharCode(65 + crate.id % 26);
  const picture = pillOf({ text, icon: "", ink: palette.night, ground: "#0000" }, Math.round(0.78 * area.h));
  drawIcon(pen, "disc", inset(area, -0.26 * area.w), palette.night);
  drawIcon(pen, "disc", inset(area, -0.12 * area.w), labelColor(crate));
  drawCentred(pen, picture, area.x + area.w / 2, area.y + area.h / 2);
}

/** @type {(pen: CanvasRenderingContext2D, area: Rect, icon: string, color: string) => void} */
function drawSign(pen, area, icon, color) {
  drawIcon(pen, "disc", inset(area, -0.125 * area.w), palette.ink);
  drawIcon(pen, icon, inset(area, 0.16 * area.w), color);
}

/**
 * The seat's mark on a disc of its colour.
 * @type {(pen: CanvasRenderingContext2D, area: Rect, seat: number) => void}
 */
export function drawOwner(pen, area, seat) {
  drawIcon(pen, "disc", inset(area, -0.125 * area.w), palette.ink);
  drawIcon(pen, "disc", inset(area, -0.02 * area.w), seatColor(seat));
  drawIcon(pen, seatMark(seat), inset(area, 0.27 * area.w), palette.ink);
}

/**
 * A box is one drawing, and any other shape has one for each cell.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, crate: Crate, cells: Cell[]) => void}
 */
export function drawCrate(pen, port, state, crate, cells) {
  const { kind, piece, cracks, move } = crate;
  const [body, gold] = [boundsOf(port, cells), kind === "safe" ? "gold_safe" : "gold"];
  const name = isGold(state, crate) ? gold : kind;
  const facing = kind === "ram" ? move : "right";
  if (kind === "cog") {
    for (const cell of cells) drawPicture(pen, "cog_cell", rectOf(port, cell));
    return drawPicture(pen, "cog", inset(rectOf(port, [piece.row + 2, piece.col + 2]), -0.2 * port.cell));
  }
  const isBox = piece.shape === "box";
  for (const area of isBox ? [body] : cells.map((cell) => rectOf(port, cell))) {
    drawPicture(pen, !isBox && imageOf(`${name}_cell`) ? `${name}_cell` : name, area, facing);
    if (cracks > 0) drawPicture(pen, `crack_${Math.min(2, cracks)}`, area);
  }
  if (kind === "safe") drawLamps(pen, port, crate, body.x + body.w / 2, body.y + (isBox ? 0.75 : 0.5) * body.h);
  if (typeof crate.owner === "number") drawOwner(pen, inset(body, 0.4 * port.cell), crate.owner);
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, safe: Crate, x: number, y: number) => void} */
function drawLamps(pen, { cell }, { needs, behind }, x, y) {
  const pitch = Math.round(cell * (needs > 2 ? 0.52 : 0.66));
  for (let lamp = 0; lamp < needs; ++lamp) {
    const area = squareAt(x + (lamp - (needs - 1) / 2) * pitch, y, pitch);
    if (lamp < behind.length) {
      drawPicture(pen, "lamp_glow", inset(area, -pitch / 2));
      drawOwner(pen, area, behind[lamp]);
    } else {
      drawPicture(pen, "lamp", area);
    }
  }
}

/**
 * Says how many a safe still wants, and where the next should stand.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {{ crate: Crate, cells: Cell[], pushers: number }} safe
 * @param {Look} look
 * @returns {Rect[]} what it has covered
 */
export function drawLineUp(pen, port, { crate: { needs, gap, move }, cells, pushers }, { leastText }) {
  if (pushers === 0 || pushers >= needs) return [];
  const [body, size] = [boundsOf(port, cells), Math.round(Math.max(1.15 * leastText, 0.6 * port.cell))];
  const text = tr("{} of {}", pushers, needs);
  const count = pillOf({ text, icon: "", ink: palette.night, ground: palette.cream }, size);
  const places = gap ? [rectOf(port, [gap.row, gap.col])] : [];
  for (const area of places) drawPicture(pen, "gap", area, move);
  return [...places, drawCentred(pen, count, body.x + body.w / 2, body.y + body.h + size)];
}

/**
 * Says where a crate must go, or which team would get it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ crate: Crate, cells: Cell[], scale: number, isLettered: boolean, isGuided: boolean }} drawn
 */
export function drawCrateSigns(pen, port, state, { crate, cells, scale, isLettered, isGuided }) {
  const [body, side, color] = [boundsOf(port, cells), signSize(port, scale), labelColor(crate)];
  const [x, y] = [body.x + body.w / 2, body.y + body.h / 2];
  const columns = cellsOf(state, crate.piece, state.crate_shapes).map((cell) => cell[1]);
  if (isGold(state, crate)) {
    const [first, second] = state.teams.map(({ ground }) =>
      columns.filter((col) => ground.some((part) => spans(part, col))).length);
    if (first === second) return;
    const team = teams[first > second ? 0 : 1];
    drawIcon(pen, "disc", squareAt(body.x, body.y, 1.7 * side), palette.night);
    drawIcon(pen, team.mark, squareAt(body.x, body.y, side), team.color);
  }
  if (!crate.dock) return;
  const toRight = crate.dock.col - Math.min(...columns);
  const toLeft = Math.max(...columns) + 1 - crate.dock.col - crate.dock.width;
  const below = squareAt(x, body.y + body.h + 0.6 * side, side);
  if (toRight <= 0 && toLeft <= 0) {
    if (wouldBeDelivered(state, crate)) {
      drawOutline(pen, port, cells, { color: palette.good, width: clamp(port.cell / 9, scale, 3 * scale) });
      drawSign(pen, below, "check", palette.good);
    } else if (isOverGate(state, crate)) {
      drawSign(pen, below, "lock", palette.accent);
    }
  } else if (toRight >= 0 && toLeft >= 0) {
    // It covers its dock, and is too wide for it.
    drawSign(pen, below, "cw", color);
  } else if (isGuided) {
    const beside = x + Math.sign(toRight - toLeft) * (body.w / 2 + 0.65 * side);
    drawSign(pen, squareAt(beside, y, side), toRight > 0 ? "right" : "left", color);
  }
  if (isLettered) drawLetter(pen, squareAt(body.x + 0.1 * side, body.y + 0.1 * side, side), crate);
}
