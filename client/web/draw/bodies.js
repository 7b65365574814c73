// Bodies of any shape, a cell at a time, from the quarters of dockhand.svg and dockhand_rim.svg.

import { drawPicture } from "./drawings.js";
import { cached, fill, sheetOf } from "./sprites.js";

/** Below it an outline would leave no colour. */
export const smallestOutlined = 7;
/** In cells: how far under the outline the colour ends, so that it stays within the round corners. */
const colorMargin = 0.075;

/** @param {number} down @param {number} across */
const bitOf = (down, across) => 1 << (3 * down + across + 4);
/** @param {number} joins @param {number} down @param {number} across */
export const isJoined = (joins, down, across) => (joins & bitOf(down, across)) !== 0;

/**
 * A bit for each cell around that belongs to the same body.
 * @param {(down: number, across: number) => boolean} belongs
 */
export function joinsOf(belongs) {
  let joins = 0;
  for (let down = -1; down <= 1; ++down) {
    for (let across = -1; across <= 1; ++across) if (belongs(down, across)) joins |= bitOf(down, across);
  }
  return joins;
}

/** @param {Rect} area @param {number} joins @param {number} by @returns {Rect} */
function grownWhereOpen({ x, y, w, h }, joins, by) {
  const open = (/** @type {number} */ down, /** @type {number} */ across) => (isJoined(joins, down, across) ? 0 : by);
  const [left, top] = [open(0, -1), open(-1, 0)];
  return { x: x - left, y: y - top, w: w + left + open(0, 1), h: h + top + open(1, 0) };
}

/** @type {(name: string, size: number, joins: number, tint?: string) => HTMLCanvasElement} */
const cellOf = (name, size, joins, tint) => cached(`${name} ${size} ${joins} ${tint}`, () => {
  const [pen, half] = [sheetOf(size, size), size >> 1];
  for (const [down, across] of [[-1, -1], [-1, 1], [1, -1], [1, 1]]) {
    // Each quarter comes from the cell of the sheet that has the same neighbours there.
    const [isBeside, isBeyond] = [isJoined(joins, 0, across), isJoined(joins, down, 0)];
    const [row, col] = isBeside && isBeyond && !isJoined(joins, down, across)
      ? [0, 2]
      : [Number(isBeyond === (down < 0)), Number(isBeside === (across < 0))];
    const [[x, w], [y, h]] = [across, down].map((way) => (way < 0 ? [0, half] : [half, size - half]));
    pen.save();
    pen.beginPath();
    pen.rect(x, y, w, h);
    pen.clip();
    drawPicture(pen, name, { x: -col * size, y: -row * size, w: 3 * size, h: 2 * size });
    pen.restore();
  }
  pen.globalCompositeOperation = "source-in";
  if (tint) fill(pen, { x: 0, y: 0, w: size, h: size }, tint);
  return pen.canvas;
});

/** @typedef {{ area: Rect, size: number, joins: number }} BodyCell `size` is what it has when it is not squashed. */

/** The colour alone. @param {CanvasRenderingContext2D} pen @param {BodyCell} cell @param {string} color */
export function washCell(pen, { area, size, joins }, color) {
  const { x, y, w, h } = grownWhereOpen(area, joins, -Math.round(colorMargin * size));
  pen.fillStyle = color;
  pen.fillRect(x, y, w, h);
}

/** @param {CanvasRenderingContext2D} pen @param {BodyCell} cell @param {string} color */
export function paintCell(pen, cell, color) {
  const { area: { x, y, w, h }, size, joins } = cell;
  washCell(pen, cell, color);
  if (size >= smallestOutlined) pen.drawImage(cellOf("dockhand", size, joins), x, y, w, h);
}

/**
 * A line along the body's edge, moved outwards by `reach`.
 * @type {(pen: CanvasRenderingContext2D, cell: BodyCell, color: string, reach: number) => void}
 */
export function rimCell(pen, { area, size, joins }, color, reach) {
  const { x, y, w, h } = grownWhereOpen(area, joins, Math.round(reach));
  pen.drawImage(cellOf("dockhand_rim", size, joins, color), x, y, w, h);
}
