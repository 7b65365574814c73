// The moving picture on each game's card. `a` pushes `b` so far to the right, and then each falls.

import { palette, seatColor, shapeColor, teams } from "../draw/sprites.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Picture
 * @property {string} rows with a slash between two. A digit is a settled cell.
 * @property {number[]} moves to the right, and then how far `a` and `b` fall
 * @property {string} [load] the colour of `b`
 * @property {[col: number, width: number, color: string][]} [grounds]
 * @property {number} [cleared] the rows that light up
 */

/** @type {Record<string, Picture>} */
const pictures = {
  cargo: { rows: "a.bb/aabb/a///221.....33", moves: [3, 0, 4], load: palette.wood, grounds: [[4, 4, palette.good]] },
  tug: {
    rows: "..a.bb/..aabb/..a///66.......1", moves: [3, 0, 4], load: palette.gold,
    grounds: [[0, 5, teams[1].color], [5, 5, teams[0].color]],
  },
  versus: { rows: ".aabb/.aabb///221..11223/255..33311", moves: [2, 4, 2], cleared: 2 },
  standard: { rows: "aaabbb/..ab///22......33/2255..5533", moves: [2, 4, 4], cleared: 2 },
  original: { rows: ".a.bb/aaab/.a.b/..bb/2........3/225.....33", moves: [3, 0, 2] },
  sprint: { rows: ".aaaa///0/00.......4/33222....4", moves: [4, 5, 0], cleared: 1 },
  custom: { rows: "/.a/.a/....b/....b", moves: [4, 0, 0] },
};

/** @type {(x: number, y: number, width: number, height: number, fill: string, look?: string) => Tag} */
const box = (x, y, width, height, fill, look) => h("rect", { x, y, width, height, fill, rx: 0.14, class: look });

/** @param {string} card */
export function picture(card) {
  const { rows, moves: [across, ...falls], load = seatColor(1), grounds = [], cleared = 0 } = pictures[card];
  const colorOf = card === "sprint" ? shapeColor : seatColor;
  /** @type {(wanted: RegExp, color?: string) => Content} */
  const cells = (wanted, color) => rows.split("/").map((text, y) => [...text].flatMap((character, x) =>
    (wanted.test(character) ? box(x + 0.05, y + 0.05, 0.9, 0.9, color ?? colorOf(Number(character))) : [])));
  const movers = [cells(/a/, card === "sprint" ? shapeColor(1) : seatColor(0)), cells(/b/, load)];
  return h("svg.picture", { "key": card, "viewBox": "0 0 10 6", "aria-hidden": "true" },
    grounds.map(([col, width, color]) => [box(col, 0, width, 6, `${color}30`), box(col, 5.75, width, 0.25, color)]),
    card === "custom" && [1.85, 3.85].map((y) => box(0.5, y, 9, 0.3, palette.faint)),
    cells(/\d/),
    movers.map((mover, index) => h("g", { style: { "--x": `${across}px`, "--y": `${falls[index]}px` } }, mover)),
    box(0, 6 - cleared, 10, cleared, palette.white, "cleared"));
}
