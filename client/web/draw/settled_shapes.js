// The server says only whose a settled cell is. Which piece it came from is learnt from the events.

import { cellsOf, sectionEdges, shapeIndex, widthOf } from "../model/state.js";
import { anatomyOf } from "./dockhands.js";

/** @typedef {{ shape: number, body: number, feature?: "face" | "straddling face" | "mark" }} Remnant */

/** @type {Remnant[]} */
const bricks = Array.from({ length: 7 }, (_, shape) => ({ shape, body: -1 - shape }));

export class SettledShapes {
  /** @type {(Remnant | undefined)[][]} */
  #grid = [];
  #bodies = 0;

  /** Cells that settled unseen are laid like bricks. @param {number} row @param {number} col */
  at(row, col) {
    return this.#grid[row]?.[col] ?? bricks[((row >> 1) * 4 + ((col + (row >> 1)) >> 1)) % bricks.length];
  }

  /** @param {State} state @param {GameEvent[]} events */
  observe(state, events) {
    if (this.#grid.length !== state.rows.length || this.#grid[0].length !== widthOf(state)) {
      this.#grid = state.rows.map((text) => Array(text.length).fill(undefined));
    }
    for (const { kind, piece, section, rows, sank } of events) {
      if (kind === "clear") this.#sink(rows, sectionEdges(state).slice(section));
      if (kind === "lock" && piece && !sank) this.#add(cellsOf(state, piece), shapeIndex(state, piece.shape));
    }
  }

  /** @param {Cell[]} cells @param {number} shape */
  #add(cells, shape) {
    const [{ face, straddles, mark }, body] = [anatomyOf(cells), ++this.#bodies];
    /** @type {Record<number, Remnant["feature"]>} */
    const features = { [mark]: "mark", [face]: straddles ? "straddling face" : "face" };
    cells.forEach(([row, col], index) => (this.#grid[row][col] = { shape, body, feature: features[index] }));
  }

  /** @param {number[]} cleared @param {number[]} edges of their section */
  #sink(cleared, [first, last]) {
    for (const gap of [...cleared].sort((a, b) => a - b)) {
      for (let row = gap; row > 0; --row) {
        for (let col = first; col < last; ++col) this.#grid[row][col] = this.at(row - 1, col);
      }
    }
  }
}
