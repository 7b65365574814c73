// The well and the settled cells. They change seldom, so they are kept as pictures of a few columns each.

import { fallersOf, isAlone, ownerOf, sectionEdges, spans, terrainAt, widthOf } from "../model/state.js";
import { drawPicture } from "./drawings.js";
import {
  drawIcon, fill, inset, mixed, palette, seatColor, seatMark, shapeColor, sheetOf, teams, traceRounded,
} from "./sprites.js";

const sliceColumns = 10;

/** Where rows play no part, lines are drawn only between the bays. @param {State} state */
function shownEdges(state) {
  const { stage } = state.rules;
  const isAboutRows = !stage?.rows.join("").includes("~") || stage.stars.at(-1).rows > 0;
  return isAboutRows ? sectionEdges(state) : sectionEdges(state, stage.width);
}

/** @param {State} state @param {string} character For one who plays alone, it is a shape's. @returns {Paint} */
function settledPaint(state, character) {
  const owner = ownerOf(character);
  if (owner < 0) return { color: palette.stone, mark: "" };
  return isAlone(state) ? { color: shapeColor(owner), mark: "" } : { color: seatColor(owner), mark: seatMark(owner) };
}

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {string} color @param {number} width */
function drawFrame(pen, area, color, width) {
  traceRounded(pen, inset(area, -1.5 * width), 2 * width);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {State} state @param {number} col @returns {number} the team whose ground it is, or -1 */
const teamAt = (state, col) =>
  state.teams.findIndex(({ ground }) => ground.some((part) => spans(part, col)));

/**
 * @param {CanvasRenderingContext2D} pen of a slice
 * @param {State} state
 * @param {Cell} start
 * @param {{ cell: number, edges: number[], scale: number }} layout
 */
function paintRow(pen, state, [row, first], { cell, edges, scale }) {
  const line = Math.ceil(scale / 2);
  const [tint, depth] = [shapeColor(state.level + 4), 0.16 * (row / state.rows.length) ** 2];
  [...state.rows[row].slice(first, first + sliceColumns)].forEach((character, index) => {
    const [col, area] = [first + index, { x: index * cell, y: row * cell, w: cell, h: cell }];
    const [section, team] = [edges.findIndex((edge) => edge > col) - 1, teamAt(state, col)];
    const shade = mixed(section % 2 === 0 ? palette.well : "#0f1120", tint, depth);
    const color = team < 0 ? shade : mixed(palette.well, teams[team].color, 0.08 + depth / 2);
    fill(pen, area, cell >= 8 * scale ? mixed(color, palette.white, 0.05) : color);
    fill(pen, { x: area.x + line, y: area.y + line, w: cell - line, h: cell - line }, color);
    if (character === "." && team >= 0 && row % 3 === 1 && (row + col) % 2 === 0) {
      drawIcon(pen, teams[team].mark, inset(area, 0.12 * cell), `${teams[team].color}30`);
    }
    const terrain = terrainAt(state, [row, col]);
    if (terrain === "#" || terrain === "~") drawPicture(pen, terrain === "#" ? "rock" : "water", area);
    if (section > 0 && edges[section] === col) fill(pen, { ...area, w: 2 * line }, palette.edge);
    if (col > 0 && team !== teamAt(state, col - 1)) fill(pen, { ...area, w: 2 * line, h: cell / 2 }, palette.white);
  });
}

export class Ground {
  /** @type {Map<number, { pen: CanvasRenderingContext2D, rows: string[] }>} By first column. */
  #slices = new Map();
  #layout = "";
  #strip = sheetOf(1, 1);
  /** @type {string[]} */
  #stripRows = [];

  /** @param {CanvasRenderingContext2D} pen @param {Viewport[]} ports @param {State} state @param {number} scale */
  draw(pen, ports, state, scale) {
    const [cell, width, edges] = [ports[0].cell, widthOf(state), shownEdges(state)];
    const { rows, level, rules } = state;
    const terrain = [rules.stage?.rows, state.fixtures.map(({ row, columns }) => [row, columns.col])];
    const layout = String([cell, rows.length, edges, state.teams.length, level, isAlone(state), terrain]);
    const kept = layout === this.#layout ? this.#slices : new Map();
    [this.#layout, this.#slices] = [layout, new Map()];
    for (const port of ports) {
      const [left, rim] = [Math.round(port.first * cell), Math.round(2 * scale)];
      // The frame goes round the whole board, so that a side at which the view merely ends stays open.
      const [from, to] = [left > 0 ? port.x : port.x - 2 * rim, port.x + port.w];
      const end = left + port.w < width * cell ? to : to + 2 * rim;
      for (const y of [port.y - 2 * rim, port.y + port.h + rim]) {
        fill(pen, { x: from, y, w: end - from, h: rim }, palette.edge);
      }
      for (const x of [from < port.x && from, end > to && to + rim]) {
        if (x !== false) fill(pen, { x, y: port.y - rim, w: rim, h: port.h + 2 * rim }, palette.edge);
      }
      const start = Math.floor(port.first / sliceColumns) * sliceColumns;
      for (let first = start; first * cell < left + port.w; first += sliceColumns) {
        const slice = this.#slices.get(first) ?? kept.get(first)
          ?? { pen: sheetOf(sliceColumns * cell, port.h, false), rows: [] };
        this.#slices.set(first, slice);
        state.rows.forEach((text, row) => {
          if (slice.rows[row] && text.startsWith(slice.rows[row], first)) return;
          paintRow(slice.pen, state, [row, first], { cell, edges, scale });
          slice.rows[row] = text.slice(first, first + sliceColumns);
        });
        const x = Math.max(left, first * cell);
        const w = Math.min(left + port.w, (first + sliceColumns) * cell) - x;
        pen.drawImage(slice.pen.canvas, x - first * cell, 0, w, port.h, port.x + x - left, port.y, w, port.h);
      }
    }
  }

  /**
   * The whole board in small, with a frame around what `port` shows of it.
   * @param {CanvasRenderingContext2D} pen
   * @param {Rect} area
   * @param {Viewport} port
   * @param {State} state
   * @param {{ own: number[], scale: number }} look
   */
  drawStrip(pen, area, port, state, { own, scale }) {
    const [width, height, small] = [widthOf(state), state.rows.length, this.#strip];
    if (small.canvas.width !== width || small.canvas.height !== height) {
      Object.assign(small.canvas, { width, height });
      fill(small, { x: 0, y: 0, w: width, h: height }, palette.well);
      this.#stripRows = Array(height).fill(".".repeat(width));
    }
    state.rows.forEach((text, y) => {
      const before = this.#stripRows[y];
      for (let x = 0; text !== before && x < width; ++x) {
        if (text[x] === before[x]) continue;
        fill(small, { x, y, w: 1, h: 1 }, text[x] === "." ? palette.well : settledPaint(state, text[x]).color);
      }
    });
    this.#stripRows = state.rows;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small.canvas, area.x, area.y, area.w, area.h);
    pen.imageSmoothingEnabled = true;
    const [w, h] = [area.w / width, area.h / height];
    for (const { id, piece, crate } of fallersOf(state)) {
      const color = crate ? palette.gold : seatColor(id);
      pen.fillStyle = own.includes(id) ? palette.white : color;
      // At this size a shape is a speck, so one stroke does for it.
      const [x, y] = [area.x + (piece.col + 1) * w, area.y + (piece.row + 1) * h];
      pen.fillRect(Math.round(x), Math.round(y), Math.ceil(3 * w), Math.ceil(3 * h));
    }
    drawFrame(pen, { ...area, x: area.x + port.first * w, w: port.w / port.cell * w }, palette.accent, 1.5 * scale);
  }
}
