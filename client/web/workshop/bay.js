// The draft as the game would draw it, under the editor's own marks.

import { clamp } from "../draw/camera.js";
import { drawCrate, squareAt } from "../draw/crates.js";
import { EventEffects } from "../draw/event_effects.js";
import { Scene } from "../draw/scene.js";
import { drawShips, shipsIn } from "../draw/ships.js";
import { drawIcon, drawOutline, fill, inset, palette, rectOf } from "../draw/sprites.js";
import { catalogue, kindOf } from "../model/catalogue.js";
import { boxSize } from "../model/state.js";
import { areaOf, cellsOfItem, falls, isFixture, pieceOf, rock, rowsWith, shipAreaOf } from "./stage.js";

/** @import { Editor } from "./editor.js" */
/** @typedef {{ row: number, col: number }} Point in cells, and not rounded */
/** @typedef {Point & { part: "left" | "right" | "corner" }} Handle */

const faint = 0.4;

/** @param {StageItem} item @returns {Crate} */
const crateOf = (item, id = 0) => ({
  id, piece: pieceOf(item), dock: item.dock ?? null, dock_row: item.dock?.row ?? 0, kind: kindOf(item),
  hangs_until: falls(item) ? Infinity : null, winched: false, cracks: 0, needs: item.weight ?? 1, behind: [], gap: null,
  wire: item.wire, ticks: item.ticks, move: item.move, reach: item.reach, out: 0, beat_at: Infinity,
});

/** As much of one as a scene reads. @param {Stage} stage @param {StageItem | undefined} crate @returns {State} */
function stateOf(stage, crate) {
  const rows = rowsWith(stage, (item) => (isFixture(item) ? rock : "")).map((text) => text.replace(/~/g, "."));
  return /** @type {any} */ ({
    phase: "playing", paused: true, tick: 0, level: 1, seats: [], teams: [], shapes: {},
    rules: { stage, section_width: null },
    rows: rows.map((text) => text.replace(/o/g, rock)),
    crate_shapes: catalogue.crate_shapes,
    crates: [...crate ? [crate] : [], ...stage.things.filter((thing) => !isFixture(thing))].map(crateOf),
    fixtures: stage.things.filter(isFixture).map(({ col, width, height = 1, ...rest }) =>
      ({ ...rest, height, columns: { col, width }, on: false })),
  });
}

/**
 * The one in front, and then each that would not cover another.
 * @param {Editor} editor @param {(crate: StageItem) => unknown[]} placesOf
 */
export function cratesInSight({ stage, crate: front }, placesOf = cellsOfItem) {
  const taken = new Set();
  return [...front ? [front] : [], ...stage.crates].filter((crate) => {
    const places = placesOf(crate).map(String);
    const isClear = places.length > 0 && !places.some((place) => taken.has(place));
    if (isClear) places.forEach((place) => taken.add(place));
    return isClear;
  });
}

/** By which a ship, a plate or a gate is stretched. @param {Editor} editor @returns {Handle[]} */
export function handlesOf({ stage, selected }) {
  if (selected?.dock) {
    const { row, col, width } = shipAreaOf(stage, selected.dock);
    return [{ part: "left", row: row + 1.3, col }, { part: "right", row: row + 1.3, col: col + width }];
  }
  if (!selected || !isFixture(selected)) return [];
  const { row, col, width, height } = areaOf(selected);
  return [{ part: "corner", row: row + ("height" in selected ? height : 0.5), col: col + width }];
}

export class Bay {
  #scene = new Scene();
  /** Device pixels to one of CSS. */
  #scale = 1;

  /** In CSS pixels. */
  get cell() {
    return (this.#scene.ports[0]?.cell ?? 1) / this.#scale;
  }

  /** @param {number} x @param {number} y in CSS pixels of the canvas @returns {Point} */
  pointAt(x, y) {
    const [across, down, { ports }] = [x * this.#scale, y * this.#scale, this.#scene];
    // A wide bay is folded into bands.
    const port = ports.find((each) => down < each.y + each.h + each.cell / 2) ?? ports[ports.length - 1];
    return { row: (down - port.y) / port.cell, col: port.first + (across - port.x) / port.cell };
  }

  /** @param {Point} point @returns {number[]} x and y, in CSS pixels of the canvas */
  placeOf({ row, col }) {
    const port = this.#scene.ports.filter(({ first }) => first <= col).pop();
    const { x, y } = port ? rectOf(port, [row, col]) : { x: 0, y: 0 };
    return [x / this.#scale, y / this.#scale];
  }

  /**
   * @param {HTMLCanvasElement} canvas @param {Editor} editor @param {StageItem[]} faulty
   * @returns {boolean} whether the bay now lies elsewhere
   */
  draw(canvas, editor, faulty) {
    const [state, former] = [stateOf(editor.stage, editor.crate), JSON.stringify(this.#scene.ports)];
    // Or what is chosen would glide there from the last that was.
    this.#scene.effects = new EventEffects();
    this.#scene.draw(canvas, state, []);
    this.#scale = canvas.width / canvas.clientWidth;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const port of this.#scene.ports) {
      const edge = inset(port, -Math.round(4 * this.#scale));
      pen.save();
      pen.beginPath();
      pen.rect(edge.x, edge.y, edge.w, edge.h);
      pen.clip();
      fill(pen, { ...port, h: boxSize * port.cell }, palette.night, 0.35);
      this.#drawOtherCrates(pen, port, state, editor);
      this.#drawMarks(pen, port, editor, faulty);
      pen.restore();
    }
    return JSON.stringify(this.#scene.ports) !== former;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {State} state @param {Editor} editor */
  #drawOtherCrates(pen, port, state, editor) {
    const isOther = (/** @type {StageItem} */ crate) => crate !== editor.crate;
    const ships = cratesInSight(editor, ({ dock }) => (dock ? cellsOfItem({ ...dock, row: 0 }) : []))
      .filter(isOther).flatMap(({ dock }) => (dock ? { row: 0, ...dock, load: 0 } : []));
    const look = /** @type {Look} */ ({ now: 0, isCalm: true });
    const shown = shipsIn(port, state, ships, look).map((ship) => ({ ...ship, opacity: faint }));
    drawShips(pen, port, state, shown, { scale: this.#scale, isLettered: false });
    pen.globalAlpha = faint;
    for (const crate of cratesInSight(editor).filter(isOther)) {
      drawCrate(pen, port, state, crateOf(crate), cellsOfItem(crate));
    }
    pen.globalAlpha = 1;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Editor} editor @param {StageItem[]} faulty */
  #drawMarks(pen, port, editor, faulty) {
    const [{ selected }, width, side] = [editor, 3 * this.#scale, 24 * this.#scale];
    for (const item of faulty) drawOutline(pen, port, cellsOfItem(item), { color: palette.bad, width: 1.5 * width });
    if (selected) drawOutline(pen, port, cellsOfItem(selected), { color: palette.white, width: 0.7 * width });
    const ends = [0, editor.stage.width].map((col) => rectOf(port, [0, col]).x);
    for (const { row, col, part } of handlesOf(editor)) {
      const { x, y } = rectOf(port, [row, col]);
      const middle = clamp(x + (part === "left" ? -side : side) / 4, ends[0] + side / 2, ends[1] - side / 2);
      const disc = squareAt(middle, y, side);
      drawIcon(pen, "disc", inset(disc, -width), palette.ink);
      drawIcon(pen, "disc", disc, palette.white);
      drawIcon(pen, part === "left" ? "left" : "right", inset(disc, side / 4), palette.ink);
    }
  }
}
