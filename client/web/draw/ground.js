// The well and the settled cells. They change seldom, so they are kept as pictures of a few columns each.

import { cellsOf, ownerOf, sectionEdges, widthOf } from "../model/state.js";
import { fill, inset, mixed, palette, seatColor, seatMark, sheetOf, tileOf, traceRounded } from "./sprites.js";

const sliceColumns = 10;

/** @param {string} character @param {number} size Duller than a falling piece, which can still be pushed. */
function settledTile(character, size) {
  const owner = ownerOf(character);
  if (owner < 0) return tileOf(size, palette.stone, "");
  return tileOf(size, mixed(seatColor(owner), palette.control, 0.38), seatMark(owner), 0.34);
}

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {string} color @param {number} width */
function drawFrame(pen, area, color, width) {
  traceRounded(pen, inset(area, -1.5 * width), 2 * width);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export class Ground {
  /** @type {Map<number, { pen: CanvasRenderingContext2D, rows: string[] }>} By first column. */
  #slices = new Map();
  #layout = "";
  #strip = sheetOf(1, 1);
  /** @type {string[]} */
  #stripRows = [];

  /** @param {CanvasRenderingContext2D} pen @param {Viewport[]} ports @param {State} state @param {number} scale */
  draw(pen, ports, state, scale) {
    const [cell, width, edges] = [ports[0].cell, widthOf(state), sectionEdges(state)];
    const layout = `${cell} ${state.rows.length} ${edges}`;
    const kept = layout === this.#layout ? this.#slices : new Map();
    [this.#layout, this.#slices] = [layout, new Map()];
    for (const port of ports) {
      const [left, rim] = [Math.round(port.first * cell), Math.round(2 * scale)];
      // The frame goes round the whole board, so that a side at which the view merely ends stays open.
      const [from, to] = [left > 0 ? port.x : port.x - 2 * rim, port.x + port.w];
      const end = left + port.w < width * cell ? to : to + 2 * rim;
      for (const y of [port.y - 2 * rim, port.y + port.h + rim]) {
        fill(pen, { x: from, y, w: end - from, h: rim }, palette.edge);
      }
      for (const x of [from < port.x && from, end > to && to + rim]) {
        if (x !== false) fill(pen, { x, y: port.y - rim, w: rim, h: port.h + 2 * rim }, palette.edge);
      }
      const start = Math.floor(port.first / sliceColumns) * sliceColumns;
      for (let first = start; first * cell < left + port.w; first += sliceColumns) {
        const slice = this.#slices.get(first) ?? kept.get(first)
          ?? { pen: sheetOf(sliceColumns * cell, port.h), rows: [] };
        this.#slices.set(first, slice);
        state.rows.forEach((whole, row) => {
          const text = whole.slice(first, first + sliceColumns);
          if (slice.rows[row] !== text) this.#paintRow(slice.pen, text, [row, first], { cell, edges, scale });
          slice.rows[row] = text;
        });
        const x = Math.max(left, first * cell);
        const w = Math.min(left + port.w, (first + sliceColumns) * cell) - x;
        pen.drawImage(slice.pen.canvas, x - first * cell, 0, w, port.h, port.x + x - left, port.y, w, port.h);
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} text
   * @param {Cell} start
   * @param {{ cell: number, edges: number[], scale: number }} layout
   */
  #paintRow(pen, text, [row, first], { cell, edges, scale }) {
    const line = Math.ceil(scale / 2);
    [...text].forEach((character, index) => {
      const area = { x: index * cell, y: row * cell, w: cell, h: cell };
      const section = edges.findIndex((edge) => edge > first + index) - 1;
      const color = section % 2 === 0 ? palette.well : "#0f1120";
      const hasGrid = cell >= 8 * scale;
      fill(pen, area, hasGrid ? mixed(color, palette.white, 0.05) : color);
      fill(pen, { x: area.x + line, y: area.y + line, w: cell - line, h: cell - line }, color);
      if (character !== ".") pen.drawImage(settledTile(character, cell), area.x, area.y);
      if (section > 0 && edges[section] === first + index) fill(pen, { ...area, w: 2 * line }, palette.edge);
    });
  }

  /**
   * The whole board in small, with a frame around what `port` shows of it.
   * @param {CanvasRenderingContext2D} pen
   * @param {Rect} area
   * @param {Viewport} port
   * @param {State} state
   * @param {{ own: number[], scale: number }} look
   */
  drawStrip(pen, area, port, state, { own, scale }) {
    const [width, height, small] = [widthOf(state), state.rows.length, this.#strip];
    if (small.canvas.width !== width || small.canvas.height !== height) {
      Object.assign(small.canvas, { width, height });
      this.#stripRows = [];
    }
    state.rows.forEach((text, y) => {
      if (this.#stripRows[y] === text) return;
      fill(small, { x: 0, y, w: width, h: 1 }, palette.well);
      small.fillStyle = palette.faint;
      for (const run of text.matchAll(/[^.]+/g)) small.fillRect(run.index, y, run[0].length, 1);
    });
    this.#stripRows = state.rows;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small.canvas, area.x, area.y, area.w, area.h);
    const [w, h] = [area.w / width, area.h / height];
    for (const { seat, piece } of state.seats) {
      pen.fillStyle = own.includes(seat) ? palette.white : seatColor(seat);
      for (const [row, col] of piece ? cellsOf(state, piece) : []) {
        pen.fillRect(Math.round(area.x + col * w), Math.round(area.y + row * h), Math.ceil(w), Math.ceil(h));
      }
    }
    drawFrame(pen, { ...area, x: area.x + port.first * w, w: port.w / port.cell * w }, palette.accent, 1.5 * scale);
  }
}
