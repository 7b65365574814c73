// The server says whose a settled cell is. One who plays alone sees which shape it came from, so that is kept here.

import { cellsOf, characterOf, isAlone, sectionEdges, shapeIndex, widthOf } from "./state.js";

/** Cells that settled unseen look like bricks. @param {number} row @param {number} col */
const brickAt = (row, col) => ((row >> 1) * 4 + ((col + (row >> 1)) >> 1)) % 7;

export class SettledShapes {
  /** @type {string[] | null} As the state's, but with the character of a shape's index for that of the seat. */
  rows = null;
  /** @type {number[][]} */
  #grid = [];

  /** @param {State} state @param {GameEvent[]} events */
  observe(state, events) {
    if (!isAlone(state) || state.phase === "lobby") {
      this.rows = null;
      return;
    }
    if (this.rows?.length !== state.rows.length || this.rows[0].length !== widthOf(state)) {
      this.#grid = state.rows.map((text, row) => [...text].map((_, col) => brickAt(row, col)));
    }
    for (const { kind, piece, section, rows } of events) {
      if (kind === "clear") this.#sink(rows, sectionEdges(state).slice(section));
      if (kind !== "lock" || !piece) continue;
      for (const [row, col] of cellsOf(state, piece)) this.#grid[row][col] = shapeIndex(state, piece.shape);
    }
    this.rows = state.rows.map((text, row) => text.replace(/[^.#]/g, (_, col) => characterOf(this.#grid[row][col])));
  }

  /** @param {number[]} cleared @param {number[]} edges of their section */
  #sink(cleared, [first, last]) {
    for (const gap of [...cleared].sort((a, b) => a - b)) {
      for (let row = gap; row > 0; --row) {
        this.#grid[row].splice(first, last - first, ...this.#grid[row - 1].slice(first, last));
      }
    }
  }
}
