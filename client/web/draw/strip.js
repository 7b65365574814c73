// The whole board in small, under a view that shows a part of it.

import { fallersOf, ownerOf, widthOf } from "../model/state.js";
import { fill, inset, paintOfSeat, palette, sheetOf, traceRounded } from "./sprites.js";

/** @param {State} state @param {string} character */
const settledColor = (state, character) =>
  (ownerOf(character) < 0 ? palette.stone : paintOfSeat(state, ownerOf(character)).color);

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {string} color @param {number} width */
function drawFrame(pen, area, color, width) {
  traceRounded(pen, inset(area, -1.5 * width), 2 * width);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export class Strip {
  /** @type {CanvasRenderingContext2D | undefined} */
  #strip;
  /** @type {string[]} */
  #stripRows = [];

  /**
   * With a frame around what `port` shows of it.
   * @param {CanvasRenderingContext2D} pen
   * @param {Rect} area
   * @param {Viewport} port
   * @param {State} state
   * @param {{ own: number[], scale: number }} look
   */
  draw(pen, area, port, state, { own, scale }) {
    const [width, height, small] = [widthOf(state), state.rows.length, this.#strip ??= sheetOf(1, 1)];
    if (small.canvas.width !== width || small.canvas.height !== height) {
      Object.assign(small.canvas, { width, height });
      fill(small, { x: 0, y: 0, w: width, h: height }, palette.well);
      this.#stripRows = Array(height).fill(".".repeat(width));
    }
    state.rows.forEach((text, y) => {
      const before = this.#stripRows[y];
      for (let x = 0; text !== before && x < width; ++x) {
        if (text[x] === before[x]) continue;
        fill(small, { x, y, w: 1, h: 1 }, text[x] === "." ? palette.well : settledColor(state, text[x]));
      }
    });
    this.#stripRows = state.rows;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small.canvas, area.x, area.y, area.w, area.h);
    pen.imageSmoothingEnabled = true;
    const [w, h] = [area.w / width, area.h / height];
    for (const { id, piece, crate } of fallersOf(state)) {
      const color = crate ? palette.gold : paintOfSeat(state, id).color;
      pen.fillStyle = own.includes(id) ? palette.white : color;
      // At this size a shape is a speck, so one stroke does for it.
      const [x, y] = [area.x + (piece.col + 1) * w, area.y + (piece.row + 1) * h];
      pen.fillRect(Math.round(x), Math.round(y), Math.ceil(3 * w), Math.ceil(3 * h));
    }
    drawFrame(pen, { ...area, x: area.x + port.first * w, w: port.w / port.cell * w }, palette.accent, 1.5 * scale);
  }
}
