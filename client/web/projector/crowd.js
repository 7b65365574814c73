// A list of everyone, in as many columns as let its letters be largest.

import { fontFamily, sheetOf } from "../draw/sprites.js";
import { h } from "../views/dom.js";
import { nameOf } from "../texts.js";

const widestName = 10.5;
const teamMark = 1.4;
const ruler = Object.assign(sheetOf(1, 1), { font: `700 100px ${fontFamily}` });

/**
 * @typedef {object} Room
 * @property {number} wide the list's share of the screen's width
 * @property {number} high and of its height
 * @property {number} beside what a line holds apart from the name, in ems
 * @property {number} [least] a line's width, in ems
 * @property {number} line a line's height, in ems
 * @property {number} largest the letters' share of the screen's height
 */

/** @param {{ name: string, team?: number | null }[]} people @param {Content[]} lines one for each @param {Room} room */
export function crowd(people, lines, { wide, high, beside, least = 0, line, largest }) {
  const longest = Math.max(4, ...people.map(({ name }) => ruler.measureText(nameOf(name)).width / 100));
  const hasTeams = people.some(({ team }) => typeof team === "number");
  const ems = Math.max(least, beside + Math.min(widestName, longest) + (hasTeams ? teamMark : 0));
  const layouts = Array.from({ length: 10 }, (_, index) => {
    const [across, down] = [index + 1, Math.ceil(people.length / (index + 1)) || 1];
    const size = Math.min(wide * innerWidth / across / ems, innerHeight * Math.min(largest, high / down / line));
    return { across, down, size: Math.floor(size) };
  });
  const { across, down, size } = layouts.reduce((best, each) => (each.size > best.size ? each : best));
  const style = { "--across": across, "--down": down, "--line": `${line}em`, "font-size": `${size}px` };
  return h("ol.crowd", { style }, lines);
}
