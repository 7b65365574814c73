// The lobby's live board.

import { clamp } from "../draw/camera.js";
import { cellsOf, seatOf } from "../model/state.js";
import { tr } from "../texts.js";
import { h } from "./dom.js";

/** The app draws the yard on it. */
export const yardBoard = () => h(".board", {}, h("canvas.yard", { "role": "img", "aria-label": tr("The board") }));

/**
 * One's own bay, so that its ship is in sight. The view leaves it only as far as the piece does.
 * @param {State} yard @param {number[]} own @returns {Columns | null} null leaves it to the camera
 */
export function yardFocus(yard, own) {
  const [seat, { width }] = [seatOf(yard, own[0]), yard.rules.stage];
  if (own.length !== 1 || !seat?.piece) return null;
  const columns = cellsOf(yard, seat.piece).map(([, col]) => col);
  return { col: clamp(seat.lane ?? 0, Math.max(...columns) + 1 - width, Math.min(...columns)), width };
}
