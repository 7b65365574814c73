// A piece as a character: one outlined body, with a face and its seat's mark.

import { joinsOf, paintCell, rimCell, smallestOutlined, washCell } from "./bodies.js";
import { drawPicture, edition } from "./drawings.js";
import { drawIcon, fill, palette, seatColor, seatMark, sheetOf, teams } from "./sprites.js";

/** @import { BodyCell } from "./bodies.js" */

/** @typedef {"calm" | "pushing" | "pushed" | "stuck" | "asleep" | "glad"} Expression Each has its face_NAME.svg. */
/** @typedef {{ expression: Expression, facing?: Action, squash?: Cell }} Pose */
/** @typedef {BodyCell & { cell: Cell }} Part */
/** @typedef {Pick<Viewport, "x" | "y" | "cell" | "first">} Grid */

const faceSide = 1.5;
const smallestMarked = 9;
/** @type {Cell[][]} The shapes that seats have away from a board. */
const builds = [
  [[0, 1], [1, 0], [1, 1], [1, 2]], [[0, 0], [1, 0], [1, 1], [1, 2]], [[0, 1], [0, 2], [1, 0], [1, 1]],
  [[0, 2], [1, 0], [1, 1], [1, 2]], [[0, 0], [0, 1], [1, 1], [1, 2]],
];

/**
 * The face is in the middle of the longest row, and the mark as far from it as can be.
 * @param {Cell[]} cells sorted
 * @returns {{ face: number, straddles: boolean, mark: number }} by index. A face that straddles is half on the cell
 *   before, and the mark is -1 if the face takes all the room.
 */
export function anatomyOf(cells) {
  let [face, longest, run] = [0, 0, 0];
  cells.forEach(([row, col], index) => {
    run = cells[index - 1]?.[0] === row && cells[index - 1][1] === col - 1 ? run + 1 : 1;
    if (run > longest) [face, longest] = [index - ((run - 1) >> 1), run];
  });
  const straddles = longest % 2 === 0;
  // In half cells, and a step between rows counts for more, since the face is wide.
  const distances = cells.map(([row, col]) =>
    3 * Math.abs(row - cells[face][0]) + Math.abs(2 * (col - cells[face][1]) + Number(straddles)));
  return { face, straddles, mark: distances.indexOf(Math.max(2, ...distances)) };
}

/**
 * Where the cells are drawn. What a body loses one way it partly gains the other.
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {Cell} [squash] how far its back has caught up with its front
 * @returns {Part[]}
 */
export function bodyOf({ x, y, cell: size, first }, cells, squash = [0, 0]) {
  const [top, left] = [y, x - first * size].map((origin, axis) => {
    const places = cells.map((cell) => cell[axis]);
    const [low, bulge] = [Math.min(...places), 0.6 * Math.abs(squash[1 - axis])];
    const stretch = 1 + (bulge - Math.abs(squash[axis])) / (Math.max(...places) + 1 - low);
    const start = low + Math.max(0, squash[axis]) - bulge / 2;
    return (/** @type {number} */ at) => Math.round(origin + (start + (at - low) * stretch) * size);
  });
  return cells.map((cell) => {
    const [row, col] = cell;
    const area = { x: left(col), y: top(row), w: left(col + 1) - left(col), h: top(row + 1) - top(row) };
    const joins = joinsOf((down, across) => cells.some((it) => it[0] === row + down && it[1] === col + across));
    return { cell, area, size, joins };
  });
}

/** @type {(pen: CanvasRenderingContext2D, on: BodyCell, straddles: boolean, pose: Pose) => void} */
export function drawFace(pen, { area: { x, y, w, h }, size }, straddles, { expression, facing }) {
  const side = Math.round(faceSide * size);
  const area = { x: x + ((straddles ? 0 : w) - side) / 2, y: y + (h - side) / 2, w: side, h: side };
  if (size >= smallestOutlined) drawPicture(pen, `face_${expression}`, area, facing);
}

/** @type {(pen: CanvasRenderingContext2D, on: BodyCell, mark: string, ink: string) => void} */
export function drawMark(pen, { area: { x, y, w, h }, size }, mark, ink) {
  const side = 0.48 * size;
  if (!mark || size < smallestMarked) return;
  drawIcon(pen, mark, { x: x + (w - side) / 2, y: y + (h - side) / 2, w: side, h: side }, ink);
}

/** @type {(pen: CanvasRenderingContext2D, body: Part[], paint: Paint, pose: Pose) => void} */
export function drawDockhand(pen, body, { color, mark }, pose) {
  if (body.length === 0) return;
  for (const part of body) paintCell(pen, part, color);
  const anatomy = anatomyOf(body.map(({ cell }) => cell));
  if (anatomy.mark >= 0) drawMark(pen, body[anatomy.mark], mark, `${palette.ink}bf`);
  drawFace(pen, body[anatomy.face], anatomy.straddles, pose);
}

/** @type {(pen: CanvasRenderingContext2D, body: Part[], color: string, reach: number, opacity?: number) => void} */
export function drawRim(pen, body, color, reach, opacity = 1) {
  pen.globalAlpha = opacity;
  for (const part of body) rimCell(pen, part, color, reach);
  pen.globalAlpha = 1;
}

/** @type {(pen: CanvasRenderingContext2D, body: Part[], color: string, isOwn: boolean) => void} */
export function drawGhost(pen, body, color, isOwn) {
  for (const part of body) {
    if (isOwn) washCell(pen, part, `${color}47`);
    else fill(pen, part.area, color, 0.13);
  }
  if (isOwn) drawRim(pen, body, color, 0);
}

/** @type {Map<string, string>} */
const urls = new Map();

/**
 * A dockhand as the source of an image, in the middle of a box of at least so many cells.
 * @param {Cell[]} cells
 * @param {Paint} paint
 * @param {{ expression?: Expression, size?: number, box?: Cell }} [options] `size` is a cell's, in pixels
 */
export function dockhandUrl(cells, paint, { expression = "calm", size = 32, box = [1, 1] } = {}) {
  const key = String([edition, cells, paint.color, paint.mark, expression, size, box]);
  const known = urls.get(key);
  if (known) return known;
  const [[y, h], [x, w]] = box.map((least, axis) => {
    const places = cells.length > 0 ? cells.map((cell) => cell[axis]) : [0];
    const [low, high] = [Math.min(...places), Math.max(...places) + 1];
    const span = Math.max(least, high - low);
    return [(span - low - high) / 2 * size, span * size];
  });
  const pen = sheetOf(w, h);
  drawDockhand(pen, bodyOf({ x, y, cell: size, first: 0 }, cells), paint, { expression });
  const url = pen.canvas.toDataURL();
  urls.set(key, url);
  return url;
}

/**
 * The seat's dockhand away from any board, as the source of an image three cells wide and two high.
 * @type {(seat: number, expression?: Expression, team?: number | null) => string}
 */
export const portraitUrl = (seat, expression = "calm", team = null) => dockhandUrl(builds[seat % builds.length],
  { color: teams[team ?? -1]?.color ?? seatColor(seat), mark: seatMark(seat) }, { expression, size: 80 });
