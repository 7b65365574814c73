// Which part of the board is shown where. All is in device pixels; `scale` of them make a CSS pixel.

import { boxSize, laneOf, widthOf } from "../model/state.js";

const largestCell = 72;
const bandGap = 14;
const stripGap = 9;
/** Columns kept in view on each side of one's own pieces. */
const margin = 5;
const leastColumns = 4 * boxSize;
/** Enough for a stage's bay. */
const leastInCloseUp = 32;
/** In CSS pixels, around a board on its canvas. */
export const rim = 5;

/** @typedef {{ ports: Viewport[], strip?: Rect }} Framing */

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The whole board, folded into bands if that makes it larger.
 * @type {(state: State, area: Rect, scale: number) => Framing}
 */
function frameWhole(state, area, scale) {
  const [width, height, gap] = [widthOf(state), state.rows.length, Math.round(bandGap * scale)];
  const cellFor = (/** @type {number} */ bands) =>
    Math.min(area.w / Math.ceil(width / bands), (area.h - gap * (bands - 1)) / (bands * height));
  let bands = 1;
  while (cellFor(bands) < 16 * scale && cellFor(bands + 1) > 1.15 * Math.max(0, cellFor(bands))) ++bands;
  const cell = Math.floor(clamp(cellFor(bands), 1, largestCell * scale));
  const [columns, h] = [Math.ceil(width / bands), cell * height];
  const x = Math.round(area.x + (area.w - cell * columns) / 2);
  const top = Math.round(area.y + (area.h - bands * (h + gap) + gap) / 2);
  const ports = Array.from({ length: bands }, (_, band) => {
    const first = band * columns;
    return { x, y: top + band * (h + gap), w: cell * Math.min(columns, width - first), h, cell, first };
  });
  return { ports };
}

/**
 * All of the focus, and as much around it as fits. Rows that do not fit lie outside the area.
 * @type {(state: State, area: Rect, focus: Focus) => Framing}
 */
export function frameColumns(state, area, { col, width, row = 0, height = state.rows.length }) {
  const cell = Math.max(1, Math.floor(Math.min(area.w / width, area.h / Math.min(height, state.rows.length))));
  const shown = Math.min(widthOf(state), Math.floor(area.w / cell));
  const [w, h] = [shown * cell, state.rows.length * cell];
  const first = Math.round(cell * clamp(col + Math.round((width - shown) / 2), 0, widthOf(state) - shown)) / cell;
  const hidden = h <= area.h ? (h - area.h) / 2 : clamp((row + height / 2) * cell - area.h / 2, 0, h - area.h);
  return { ports: [{ x: Math.round(area.x + (area.w - w) / 2), y: Math.round(area.y - hidden), w, h, cell, first }] };
}

/** How many the director shows on that canvas, at the board's whole height. @param {State} state @param {Element} on */
export function columnsInCloseUp(state, on) {
  const [w, h] = [on.clientWidth - 2 * rim, on.clientHeight - 2 * rim];
  const cell = Math.max(1, Math.floor(h / state.rows.length));
  return Math.min(widthOf(state), Math.max(leastInCloseUp, Math.floor(w / cell)));
}

export class Camera {
  isMoving = false;
  /** @type {number | null} */
  #centre = null;
  #span = 0;
  #last = 0;

  /**
   * @param {State} state
   * @param {Seat[]} followed
   * @param {Rect} area
   * @param {Look} look
   * @returns {Framing}
   */
  frame(state, followed, area, { scale, now, isCalm }) {
    const [width, height, elapsed] = [widthOf(state), state.rows.length, Math.min(50, now - this.#last)];
    const stripHeight = Math.round(clamp(area.h / 18, 16 * scale, 44 * scale));
    const below = stripHeight + Math.round(stripGap * scale);
    const closest = Math.min((area.h - below) / height, largestCell * scale);
    [this.#last, this.isMoving] = [now, false];
    // The whole board needs no strip, so it fills the height with slightly smaller cells too.
    if (followed.length === 0 || width <= leastColumns || area.w / width >= 0.97 * closest) {
      this.#centre = null;
      return frameWhole(state, area, scale);
    }

    const columns = followed.map((seat) => seat.piece?.col ?? laneOf(state, seat.seat));
    const [left, right] = [Math.min(...columns), Math.max(...columns) + boxSize];
    const [needed, least] = [right - left + 2 * margin, Math.max(area.w / closest, leastColumns)];
    // The zoom changes in steps, or it would breathe with every move of two players.
    if (needed <= least) this.#span = least;
    else if (needed > this.#span || needed < 0.6 * this.#span) this.#span = needed * 1.2;
    const cell = Math.max(1, Math.floor(Math.min(closest, area.w / Math.min(width, this.#span)) + 0.001));
    const shown = Math.min(width, Math.floor(area.w / cell));

    // It holds still while the pieces are near the middle, so that aiming is against a steady board.
    const [middle, slack] = [(left + right) / 2, Math.max(0, (shown - needed) / 2)];
    const from = this.#centre ?? middle;
    const goal = clamp(clamp(from, middle - slack, middle + slack), shown / 2, width - shown / 2);
    this.isMoving = this.#centre !== null && !isCalm && Math.abs(goal - from) > 0.02;
    const centre = this.isMoving ? from + (goal - from) * (1 - Math.exp(-0.012 * elapsed)) : goal;
    this.#centre = clamp(centre, shown / 2, width - shown / 2);

    const [w, h] = [shown * cell, height * cell];
    const [x, y] = [Math.round(area.x + (area.w - w) / 2), Math.round(area.y + (area.h - below - h) / 2)];
    const first = Math.round((this.#centre - shown / 2) * cell) / cell;
    const strip = { x, y: y + h + below - stripHeight, w, h: stripHeight };
    return { ports: [{ x, y, w, h, cell, first }], strip };
  }
}
