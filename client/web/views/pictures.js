// The moving picture on each game's card. The server plays it by the real rules, and sends its frames.

import { palette, seatColor, teams } from "../draw/sprites.js";
import { h } from "./dom.js";

/** The one that stands when motion is reduced. */
const stillFrame = 5;

/** Two sliders. @type {Picture} */
export const customPicture = {
  grounds: [],
  frames: [3, 4, 5, 6, 7, 8, 8, 8, 7, 6, 5, 4, 3, 3].map((at) => [["a", at], ["b", 11 - at]].flatMap(([knob, col]) => {
    const row = (/** @type {string} */ rail) => `.${(rail.repeat(Number(col)) + knob).padEnd(12, rail)}.`;
    return [".".repeat(14), row("."), row("-"), row(".")];
  })),
};

/** @param {string} character of a frame */
function colorOf(character) {
  const seat = "abcdefgh".indexOf(character.toLowerCase());
  if (seat >= 0) return seatColor(seat);
  return { "#": palette.wood, "$": palette.gold, "*": palette.white }[character] ?? palette.edge;
}

/** @type {WeakMap<Picture, Map<string, string>>} */
const films = new WeakMap();

/** @param {Picture} picture @returns {Map<string, string>} by colour, the cells of all frames, one below another */
function filmOf(picture) {
  const known = films.get(picture);
  if (known) return known;
  const outlines = new Map();
  picture.frames.flat().forEach((text, row) => [...text].forEach((character, col) => {
    const color = colorOf(character);
    if (character !== ".") outlines.set(color, `${outlines.get(color) ?? ""}M${col}.05 ${row}.05h.9v.9h-.9z`);
  }));
  films.set(picture, outlines);
  return outlines;
}

/** @param {Picture} picture */
export function pictureView(picture) {
  const { grounds, frames } = picture;
  const [width, height] = [frames[0][0].length, frames[0].length];
  const style = {
    "--frames": frames.length,
    "--still": `${-height * Math.min(stillFrame, frames.length - 1)}px`,
    "--end": `${-height * frames.length}px`,
  };
  // The inner one cuts off the other frames, whatever shape the card gives the outer.
  return h("svg.picture", { "viewBox": `0 0 ${width} ${height}`, "aria-hidden": "true" }, h("svg", { width, height },
    grounds.map(({ col: x, width: wide, team }) => {
      const fill = team === null ? palette.good : teams[team].color;
      return h("rect", { x, width: wide, height, fill: `${fill}38` });
    }),
    h("g", { style }, [...filmOf(picture)].map(([fill, d]) => h("path", { fill, d })))));
}
