// The settled cells: dockhands asleep. They change seldom, so they are kept as pictures of a few columns each.

import { fixtureAt, ownerOf, terrainAt } from "../model/state.js";
import { isJoined, joinsOf, paintCell } from "./bodies.js";
import { drawFace, drawMark } from "./dockhands.js";
import { edition } from "./drawings.js";
import { SettledShapes } from "./settled_shapes.js";
import { isColoredByShape, mixed, paintOfSeat, palette, shapeColor, sheetOf } from "./sprites.js";

const sliceColumns = 8;

/**
 * @typedef {object} Slice
 * @property {CanvasRenderingContext2D} pen
 * @property {number} top its first row that is not empty
 * @property {string[]} [rows] of the state that it shows
 * @property {unknown[][]} painted by row, all on which the look of its cells depends
 */

/** @type {Record<string, string>} */
const dullColors = {};
/** So that what can still be pushed stands out. @param {string} color */
const dulled = (color) => (dullColors[color] ??= mixed(color, "#3a4160", 0.5));

export class Heap {
  #shapes = new SettledShapes();
  /** @type {Map<number, Slice>} By first column. */
  #slices = new Map();
  /** @type {CanvasRenderingContext2D[]} Of slices that have left the view. */
  #spare = [];
  #layout = "";

  /** @param {State} state @param {GameEvent[]} events */
  observe(state, events) {
    this.#shapes.observe(state, events);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport[]} ports @param {State} state */
  draw(pen, ports, state) {
    const [{ cell }, height] = [ports[0], state.rows.length];
    const layout = String([edition, cell, height, state.teams.length, isColoredByShape(state),
      state.rules.stage?.rows]);
    if (layout !== this.#layout) [this.#layout, this.#slices, this.#spare] = [layout, new Map(), []];
    const kept = this.#slices;
    this.#slices = new Map();
    for (const port of ports) {
      const left = Math.round(port.first * cell);
      const start = Math.floor(port.first / sliceColumns) * sliceColumns;
      for (let first = start; first * cell < left + port.w; first += sliceColumns) {
        const slice = this.#slices.get(first) ?? kept.get(first)
          ?? { pen: this.#spare.pop() ?? sheetOf(sliceColumns * cell, height * cell), top: 0, painted: [] };
        this.#slices.set(first, slice);
        if (slice.rows !== state.rows) this.#update(slice, state, first, cell);
        const [x, y] = [Math.max(left, first * cell), slice.top * cell];
        const [w, h] = [Math.min(left + port.w, (first + sliceColumns) * cell) - x, height * cell - y];
        if (h > 0) pen.drawImage(slice.pen.canvas, x - first * cell, y, w, h, port.x + x - left, port.y + y, w, h);
      }
    }
    for (const [first, slice] of kept) if (!this.#slices.has(first)) this.#spare.push(slice.pen);
  }

  /** @param {Slice} slice @param {State} state @param {number} first @param {number} size */
  #update(slice, state, first, size) {
    const from = Math.max(0, first - 1);
    const painted = state.rows.map((whole, row) => {
      const text = whole.slice(from, first + sliceColumns + 1);
      return /[^.]/.test(text) ? [text, ...[...text].map((_, index) => this.#shapes.at(row, from + index))] : [];
    });
    const hasChanged = painted.map((parts, row) => parts.length !== slice.painted[row]?.length
      || parts.some((part, index) => part !== slice.painted[row][index]));
    const top = [...painted, [""]].findIndex((parts) => parts.length > 0);
    Object.assign(slice, { painted, top, rows: state.rows });
    for (let row = 0; row < painted.length; ++row) {
      if (!hasChanged[row - 1] && !hasChanged[row] && !hasChanged[row + 1]) continue;
      slice.pen.clearRect(0, row * size, sliceColumns * size, size);
      this.#paintRow(slice.pen, state, [row, first], size);
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {State} state @param {Cell} start @param {number} size */
  #paintRow(pen, state, [row, first], size) {
    // One column more, whose face may be half on the last.
    for (let col = first; col <= first + sliceColumns; ++col) {
      const character = state.rows[row][col] ?? ".";
      if (character === "." || terrainAt(state, [row, col]) === "#" || fixtureAt(state, [row, col])) continue;
      const [owner, { shape, body, feature }] = [ownerOf(character), this.#shapes.at(row, col)];
      const joins = joinsOf((down, across) => owner >= 0 && state.rows[row + down]?.[col + across] === character
        && this.#shapes.at(row + down, col + across).body === body);
      const cell = { area: { x: (col - first) * size, y: row * size, w: size, h: size }, size, joins };
      if (owner < 0) {
        paintCell(pen, cell, dulled(palette.stone));
        continue;
      }
      const { color, mark } = isColoredByShape(state)
        ? { color: shapeColor(shape), mark: "" }
        : paintOfSeat(state, owner);
      paintCell(pen, cell, dulled(color));
      if (feature === "mark") {
        drawMark(pen, cell, mark, `${palette.night}73`);
      } else if (feature) {
        pen.globalAlpha = 0.8;
        drawFace(pen, cell, feature !== "face" && isJoined(joins, 0, -1), { expression: "asleep" });
        pen.globalAlpha = 1;
      }
    }
  }
}
