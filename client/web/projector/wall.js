// Every table of a hall, small, and the leaders of its cup.

import { fill, palette, seatColor } from "../draw/sprites.js";
import { ownerOf } from "../model/state.js";
import { nameOf, scoreLabel, tr } from "../texts.js";
import { standingLine } from "../views/cup.js";
import { h, icon } from "../views/dom.js";

/** @import { Match } from "../model/match.js" */

/** @type {WeakMap<Element, TableSketch>} */
const drawn = new WeakMap();

/** @param {string} character of a sketch's rows */
const colorOf = (character) =>
  (character === "*" && palette.gold) || (ownerOf(character) < 0 ? palette.stone : seatColor(ownerOf(character)));

/** A pixel for each cell. @param {Element} root @param {TableSketch[]} tables */
export function drawSketches(root, tables) {
  for (const canvas of root.querySelectorAll("canvas")) {
    const sketch = tables[Number(canvas.dataset.table) - 1];
    const pen = sketch?.rows.length && drawn.get(canvas) !== sketch && canvas.getContext("2d");
    if (!pen) continue;
    drawn.set(canvas, sketch);
    Object.assign(canvas, { width: sketch.rows[0].length, height: sketch.rows.length });
    sketch.rows.forEach((text, y) => {
      for (const run of text.matchAll(/([^.])\1*/g)) {
        fill(pen, { x: run.index, y, w: run[0].length, h: 1 }, colorOf(run[1]));
      }
    });
  }
}

/** @param {TableSketch} sketch @param {State} state @param {boolean} isRoomy */
function tableCard({ table, phase, names, score, place, rows }, { hall, game }, isRoomy) {
  const isShown = table === hall?.table && phase !== "lobby";
  return h("li", { key: table, class: isShown ? "shown" : phase === "over" && "done" },
    h("p.row", {}, h("b", {}, isRoomy ? tr("Table {}", table) : table),
      phase === "over" && icon("check"),
      place !== null && h("span", { class: `place-${place}` }, isRoomy && !game.rivals && scoreLabel(score),
        h("b", {}, `#${place}`))),
    rows.length > 0
      ? h("canvas", { "data-table": table, "aria-hidden": "true" })
      : h("p.sitters", { translate: "no" },
          names.map((name) => nameOf(name).replaceAll(" ", "\u00a0")).join(", ")));
}

/**
 * In as many columns as let a table be largest.
 * @param {Match} match @param {State} state @param {{ wide: number, high: number }} share of the screen
 */
export function wall({ tables }, state, { wide, high }) {
  const rows = tables.find((each) => each.rows.length > 0)?.rows;
  const aspect = rows ? 0.8 * rows[0].length / rows.length : 2;
  const { across, size } = tables.map(({ table: count }) => ({
    across: count,
    size: Math.min(wide * innerWidth / count / aspect, high * innerHeight / Math.ceil(tables.length / count)),
  })).reduce((best, each) => (each.size > best.size ? each : best), { across: 1, size: 0 });
  const letters = Math.max(9, Math.min(innerHeight / 28, size / (rows ? 7 : 5)));
  return h("ol.wall", { "style": { "--across": across, "font-size": `${letters}px` }, "aria-label": tr("Tables") },
    tables.map((sketch) => tableCard(sketch, state, size * aspect > 9 * letters)));
}

/** @param {State} state @param {number} count */
export const leaders = (state, count) => !!state.cup?.played
  && h("ol.standings", {}, state.cup.standings.slice(0, count).map((standing) => standingLine(state, standing, [])));
