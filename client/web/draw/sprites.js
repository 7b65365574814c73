// The window's colours and marks.

import { isAlone, seatOf, shapeIndex } from "../model/state.js";

export const palette = {
  white: "#ffffff", black: "#000000", ink: "#14202e", night: "#0e1724", well: "#0b1320", control: "#2b4466",
  edge: "#4a6890", text: "#fff6e0", faint: "#a2b4cc", accent: "#ffc23c", good: "#3ddcae", bad: "#ff7070",
  stone: "#7c8caa", rock: "#3a4760", wood: "#b9793f", gold: "#ffd23f", dim: "#c2d0e2", flame: "#ff8a3c",
  cream: "#fff3d6",
};
export const teams = [{ color: "#ff9f43", mark: "sun" }, { color: "#6fb7ff", mark: "moon" }];
export const fontFamily = "Display, system-ui, sans-serif";
const seatColors = ["#f5a800", "#56b4e9", "#00b386", "#e58bc0", "#f5ec5b", "#4a6cf0", "#e8590c", "#e4e6f2"];
const shapeColors = ["#ff5d73", "#2fd4e8", "#8be04a", "#a974ff", "#ff9f2e", "#ff7ad9", "#4d8dff", "#ffe14d", "#2ee6a8"];

/** @type {Record<string, string>} Outlines in a box from -10 to 10, for the canvas and for SVG. */
export const icons = {
  disc: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  triangle: "M0-9.2 9.5 7.5h-19z",
  bar: "M-9.5-4.2h19v8.4h-19z",
  diamond: "M0-10 10 0 0 10-10 0z",
  plus: "M-2.6-9h5.2v6.4H9v5.2H2.6V9h-5.2V2.6H-9v-5.2h6.4z",
  star: "M0-9.7 2.6-2.7 10-2.4 4.1 2.1 6.2 9.3 0 5.1-6.2 9.3-4.1 2.1-10-2.4-2.6-2.7z",
  ring: "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0",
  cross: "M0-3 5.5-8.5l3 3L3 0l5.5 5.5-3 3L0 3l-5.5 5.5-3-3L-3 0l-5.5-5.5 3-3z",
  left: "M9-2.2H0v-5.3L-9.5 0 0 7.5V2.2h9z",
  right: "M-9-2.2h9v-5.3L9.5 0 0 7.5V2.2h-9z",
  up: "M-2.2 9V0h-5.3L0-9.5 7.5 0H2.2v9z",
  down: "M-2.2-9v9h-5.3L0 9.5 7.5 0H2.2v-9z",
  cw: "M-.5 7.8A7.8 7.8 0 1 1 7.2-1.2H10L5.4 5.5 .8-1.2h2.7A4.2 4.2 0 1 0-.5 4.2z",
  ccw: "M.5 7.8A7.8 7.8 0 1 0-7.2-1.2H-10l4.6 6.7 4.6-6.7h-2.7A4.2 4.2 0 1 1 .5 4.2z",
  drop: "M-2.2-10v6h-5.3L0 5l7.5-9H2.2v-6zM-8 6.5h16v3H-8z",
  hold: "M-9-6.5H3V-10l6 5-6 5v-3.5H-9zM9 3.5H-3V0l-6 5 6 5V6.5H9z",
  check: "M-9 1l3-3 4 4 8-9 3 3L-2 8z",
  crown: "M0-8 4.2 0l5.6-5L7.5 7h-15L-9.8-5l5.6 5z",
  bot: "M-1-9h2v5h5q3 0 3 3v7q0 3-3 3H-6q-3 0-3-3v-7q0-3 3-3h5zM-6 0v4h4V0zM2 0v4h4V0z",
  muted: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-5.4 3.5a6.4 6.4 0 0 1 8.9-8.9zM5.4-3.5a6.4 6.4 0 0 1-8.9 8.9z",
  sun: "M-4.6 0a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0M0-10l2 4h-4zM0 10l2-4h-4zM10 0 6 2v-4zM-10 0l4 2v-4zM7-7 5.7-2.8 2.8-5.7zM-7-7l1.3 4.2 2.9-2.9zM7 7 5.7 2.8 2.8 5.7zM-7 7l1.3-4.2 2.9 2.9z",
  moon: "M1-9A9 9 0 1 0 8.6 3 7 7 0 0 1 1-9z",
  heart: "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9z",
  bolt: "M3-10-7 2h6l-2 8L7-2H1z",
  flame: "M1-10C2-4 8-2 8 3A8 7 0 0 1-8 3Q-8-1-5-4l2 4Q-3-6 1-10z",
  link: "M-5-5h3a5 5 0 0 1 0 10h-3a5 5 0 0 1 0-10M-5-2.5a2.5 2.5 0 0 0 0 5h3a2.5 2.5 0 0 0 0-5zM2-5h3A5 5 0 0 1 5 5H2A5 5 0 0 1 2-5M2-2.5a2.5 2.5 0 0 0 0 5h3a2.5 2.5 0 0 0 0-5z",
  trophy: "M-6-9H6v2h4q0 7-6 7L1.5 2v4H5v3H-5V6h3.5V2L-4 0q-6 0-6-7h4zM-8-5q0 3 2.5 3L-6-5zM6-5l-.5 3Q8-2 8-5z",
  burst: "M0-10 2-4.5 7-7 4.6-2 10 0 4.6 2 7 7 2 4.5 0 10-2 4.5-7 7-4.6 2-10 0-4.6-2-7-7-2-4.5z",
  broken_heart: "M-1 8.5C-16-2-7-14-1-5.5L-3-1.5 0 2zM1.2 8.5 2.2 1.5-.7-1.8 1.2-5.5C7-14 16-2 1.2 8.5z",
  forward: "M-9-7 0 0-9 7zM0-7 9 0 0 7z",
  lock: "M-7-1h2v-3a5 5 0 0 1 10 0v3h2V9H-7zM-2.5-1h5v-3a2.5 2.5 0 0 0-5 0z",
  pause: "M-7-8h5V8h-5zM2-8h5V8H2z",
  menu: "M-8-7H8v2.5H-8zM-8-1.2H8v2.5H-8zM-8 4.5H8V7H-8z",
  sliders: "M-9-5.5H1V-8h4v2.5h4v2H5V-1H1v-2.5H-9zM-9 3.5h4V1h4v2.5H9v2H-1V8h-4V5.5h-4z",
  chat: "M-6-8H6q3 0 3 3v7q0 3-3 3H-1l-5 4V5q-3 0-3-3v-7q0-3 3-3z",
};
const marks = ["disc", "triangle", "bar", "diamond", "plus", "star", "ring", "cross"];
/** @type {Record<string, Path2D>} */
const paths = {};

/** @param {number} seat */
export const seatColor = (seat) => seatColors[seat % seatColors.length];
/** @param {number} seat No two seats have both the same colour and the same mark. */
export const seatMark = (seat) => marks[(seat + Math.floor(seat / marks.length)) % marks.length];

/** @param {string} name as the catalogue has it @returns {string} one of `icons` */
export function iconNamed(name) {
  const own = name.replace(/^(arrow|turn)_/, "");
  return own in icons ? own : "star";
}

/** @param {string} name as the catalogue has it */
export const colorNamed = (name) => /** @type {Record<string, string>} */ (palette)[name] ?? palette.text;

/** @param {number} rows two or more, cleared at once */
export const clearColor = (rows) => ["#5cd6ff", "#b6f05a"][rows - 2] ?? "#ff8ad0";
/** @param {number} index of a shape in its set */
export const shapeColor = (index) => shapeColors[index % shapeColors.length];

/** Alone, nobody needs telling apart. A yard is waiting for others. @param {State} state */
export const isColoredByShape = (state) => isAlone(state) && !state.yard;

/** In a game of teams it has the team's colour. @type {(state: State, seat: number) => Paint} */
export function paintOfSeat(state, seat) {
  const team = state.teams.length > 0 ? seatOf(state, seat)?.team : null;
  return { color: teams[team ?? -1]?.color ?? seatColor(seat), mark: seatMark(seat) };
}

/** @type {(state: State, seat: number, shape: string) => Paint} */
export const paintOf = (state, seat, shape) =>
  (isColoredByShape(state) ? { color: shapeColor(shapeIndex(state, shape)), mark: "" } : paintOfSeat(state, seat));

/** @param {string} color */
const channelsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
/** @param {number[]} channels */
const colorOf = (channels) => `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

/** @param {string} from @param {string} to @param {number} share */
export function mixed(from, to, share) {
  const goal = channelsOf(to);
  return colorOf(channelsOf(from).map((value, index) => value + (goal[index] - value) * share));
}

/** A new canvas. @param {number} width @param {number} height @param {boolean} [alpha] false is quicker to copy */
export function sheetOf(width, height, alpha = true) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
}

/** @param {CanvasRenderingContext2D} pen @param {Rect} area @param {number} radius */
export function traceRounded(pen, { x, y, w, h }, radius) {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + w, y, x + w, y + h, radius);
  pen.arcTo(x + w, y + h, x, y + h, radius);
  pen.arcTo(x, y + h, x, y, radius);
  pen.arcTo(x, y, x + w, y, radius);
  pen.closePath();
}

/** @param {Rect} area @param {number} by @returns {Rect} */
export const inset = ({ x, y, w, h }, by) => ({ x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by });

/** @param {Rect} a @param {Rect} b */
export const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** @param {CanvasRenderingContext2D} pen @param {string} name @param {Rect} area @param {string} color */
export function drawIcon(pen, name, { x, y, w, h }, color) {
  pen.setTransform(w / 20, 0, 0, h / 20, x + w / 2, y + h / 2);
  pen.fillStyle = color;
  pen.fill(paths[name] ??= new Path2D(icons[name]));
  pen.resetTransform();
}

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();
const mostPictures = 1000;

export const forgetPictures = () => pictures.clear();

/** Gradients and text are slow to draw. @param {string} key @param {() => HTMLCanvasElement} draw */
export function cached(key, draw) {
  let picture = pictures.get(key);
  if (picture) return picture;
  if (pictures.size > mostPictures) forgetPictures();
  pictures.set(key, picture = draw());
  return picture;
}

/** @type {(pen: CanvasRenderingContext2D, area: Rect, top: string, bottom: string) => CanvasGradient} */
export function gradientOf(pen, { y, h }, top, bottom) {
  const gradient = pen.createLinearGradient(0, y, 0, y + h);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

/** @param {Viewport} port @param {Cell} cell @returns {Rect} */
export function rectOf(port, [row, col]) {
  const [x, y] = [port.x + (col - port.first) * port.cell, port.y + row * port.cell];
  return { x: Math.round(x), y: Math.round(y), w: port.cell, h: port.cell };
}

/** @param {Viewport} port @param {Cell[]} cells @returns {Rect} */
export function boundsOf(port, cells) {
  const [rows, columns] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  const { x, y } = rectOf(port, [Math.min(...rows), Math.min(...columns)]);
  const far = rectOf(port, [Math.max(...rows) + 1, Math.max(...columns) + 1]);
  return { x, y, w: far.x - x, h: far.y - y };
}

/** @type {(pen: CanvasRenderingContext2D, area: Rect, color: string | CanvasGradient, opacity?: number) => void} */
export function fill(pen, { x, y, w, h }, color, opacity = 1) {
  pen.globalAlpha = opacity;
  pen.fillStyle = color;
  pen.fillRect(x, y, w, h);
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {Cell[]} cells
 * @param {{ color: string, width: number, opacity?: number }} line
 */
export function drawOutline(pen, port, cells, { color, width, opacity = 1 }) {
  const has = (/** @type {Cell} */ [row, col]) => cells.some((cell) => cell[0] === row && cell[1] === col);
  const [thick, half] = [Math.round(width), Math.round(width / 2)];
  pen.beginPath();
  for (const [row, col] of cells) {
    const { x, y, w } = rectOf(port, [row, col]);
    for (const side of [0, 1]) {
      if (!has([row + 2 * side - 1, col])) pen.rect(x - half, y + side * w - half, w + thick, thick);
      if (!has([row, col + 2 * side - 1])) pen.rect(x + side * w - half, y - half, thick, w + thick);
    }
  }
  pen.globalAlpha = opacity;
  pen.fillStyle = color;
  pen.fill();
  pen.globalAlpha = 1;
}
