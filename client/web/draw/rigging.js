// What holds things and works them: hooks, winches, plates, gates with their wires, and the rods of rams.

import { cellsOf, steps } from "../model/state.js";
import { drawCentred, squareAt } from "./crates.js";
import { drawPicture } from "./drawings.js";
import { pillOf } from "./name_tags.js";
import { boundsOf, drawIcon, fill, inset, overlap, palette, rectOf } from "./sprites.js";

const strainTicks = 120;
const warningTicks = 60;

/** @param {Crate} crate @param {number} tick */
const isStraining = ({ hangs_until: until }, tick) => until !== null && until - tick < strainTicks;
/** @param {Crate} crate @param {number} tick */
const isWarning = ({ kind, beat_at: beat }, tick) => kind === "ram" && beat - tick <= warningTicks;

/** Whether it changes with the clock alone. @param {Crate} crate @param {number} tick */
export const isRestless = (crate, tick) => isStraining(crate, tick) || isWarning(crate, tick);

/** @param {Viewport} port @param {Fixture} fixture @returns {Rect} */
const areaOf = (port, { row, height, columns }) =>
  ({ ...rectOf(port, [row, columns.col]), w: columns.width * port.cell, h: height * port.cell });

/** @param {Rect} area */
const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/**
 * A string of bulbs, which light while the gate is open.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, ends: Rect[], isLit: boolean) => void}
 */
function drawWire(pen, port, ends, isLit) {
  const [[from, to], { cell }] = [ends.map(middleOf), port];
  if (Math.max(from.x, to.x) < port.x || Math.min(from.x, to.x) > port.x + port.w) return;
  const bend = { x: to.x, y: from.y };
  pen.beginPath();
  for (const { x, y } of [from, bend, to]) pen.lineTo(x, y);
  Object.assign(pen, { strokeStyle: palette.ink, lineWidth: cell / 5 }).stroke();
  Object.assign(pen, { strokeStyle: isLit ? palette.good : palette.stone, lineWidth: cell / 10 }).stroke();
  for (const [start, end] of [[from, bend], [bend, to]]) {
    const [across, down] = [end.x - start.x, end.y - start.y];
    const bulbs = Math.floor(Math.hypot(across, down) / cell);
    for (let index = 1; index <= bulbs; ++index) {
      const place = squareAt(start.x + across * index / bulbs, start.y + down * index / bulbs, 0.7 * cell);
      drawPicture(pen, isLit ? "bulb_on" : "bulb", place);
    }
  }
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, look: Look) => void} */
export function drawFixtures(pen, port, { fixtures, crates }, { tick, leastText }) {
  const switches = [
    ...fixtures.filter(({ kind }) => kind === "plate").map((plate) => ({ ...plate, area: areaOf(port, plate) })),
    ...crates.filter(({ kind }) => kind === "cog")
      .map(({ wire, piece }) => ({ wire, on: false, area: rectOf(port, [piece.row + 2, piece.col + 2]) })),
  ];
  for (const gate of fixtures.filter(({ kind }) => kind === "gate")) {
    const wired = switches.filter(({ wire }) => wire === gate.wire);
    for (const { area } of wired) drawWire(pen, port, [area, areaOf(port, gate)], gate.on);
  }
  for (const fixture of fixtures) {
    const [{ kind, on, wire, until }, area, { cell }] = [fixture, areaOf(port, fixture), port];
    if (!overlap(area, port)) continue;
    const isOpen = kind === "gate" && on;
    pen.globalAlpha = isOpen ? 0.13 : 1;
    for (let y = area.y; y < area.y + area.h; y += cell) {
      for (let x = area.x; x < area.x + area.w; x += cell) {
        drawPicture(pen, on && !isOpen ? `${kind}_on` : kind, { x, y, w: cell, h: cell });
      }
    }
    pen.globalAlpha = 1;
    if (!isOpen) continue;
    const isHeld = switches.some((each) => each.wire === wire && each.on);
    const seconds = Math.ceil((until - tick) / 60);
    const color = isHeld || seconds > 2 ? palette.good : palette.flame;
    Object.assign(pen, { strokeStyle: color, lineWidth: cell / 14 }).strokeRect(area.x, area.y, area.w, area.h);
    if (isHeld || seconds <= 0) continue;
    const [size, { x, y }] = [Math.round(Math.max(leastText, 0.6 * cell)), middleOf(area)];
    drawCentred(pen, pillOf({ text: String(seconds), icon: "", ink: palette.night, ground: color }, size), x, y);
  }
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, ram: Crate, look: Look) => void} */
export function drawRamTrack(pen, port, state, ram, { tick, isCalm }) {
  const [[rows, columns] = [0, 0], cells] = [steps[ram.move], cellsOf(state, ram.piece, state.crate_shapes)];
  /** @param {number} far @returns {Cell[]} */
  const ahead = (far) => cells.map(([row, col]) => [row + far * rows, col + far * columns]);
  const [home, rod] = [boundsOf(port, ahead(-ram.out)), boundsOf(port, [...cells, ...ahead(-ram.out)])];
  const thin = (/** @type {number} */ half) => (rows === 0
    ? { ...rod, y: rod.y + rod.h / 2 - half, h: 2 * half }
    : { ...rod, x: rod.x + rod.w / 2 - half, w: 2 * half });
  const lane = boundsOf(port, [...ahead(-ram.out), ...ahead(ram.reach - ram.out)]);
  const isNear = isWarning(ram, tick);
  const due = isCalm ? 1 : Math.min(1, 1 - (ram.beat_at - tick) / warningTicks);
  fill(pen, lane, palette.bad, isNear ? 0.18 + 0.2 * due : 0.07);
  for (let far = 2; isNear && far <= ram.reach; far += 2) {
    const step = boundsOf(port, ahead(far - ram.out));
    drawIcon(pen, ram.move, inset(step, 0.2 * step.w), far <= due * ram.reach + 2 ? palette.bad : `${palette.bad}55`);
  }
  fill(pen, home, palette.rock);
  fill(pen, thin(0.28 * port.cell), palette.night);
  fill(pen, thin(0.18 * port.cell), palette.dim);
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, x: number, ends: number[], color: string) => void} */
function drawRope(pen, { cell }, x, [y, bottom], color) {
  const [w, h] = [Math.max(1, Math.round(cell / 9)), Math.max(0, bottom - y)];
  fill(pen, { x: Math.round(x - w), y, w: 2 * w, h }, palette.ink);
  fill(pen, { x: Math.round(x - w) + w / 2, y, w, h }, color);
}

/**
 * The cable from which a crate hangs, or by which the winch hauls it down to a `deck` at that height.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {{ crate: Crate, cells: Cell[], deck?: number }} drawn
 * @param {Look} look
 */
export function drawCable(pen, port, { crate, cells, deck = 0 }, { tick, isCalm }) {
  const [{ x, y }, { cell }] = [middleOf(boundsOf(port, cells)), port];
  if (crate.winched) drawRope(pen, port, x, [y, deck], palette.cream);
  if (crate.hangs_until === null) return;
  const isTaut = isStraining(crate, tick);
  const at = x + (isTaut && !isCalm ? Math.sin(0.8 * tick) * cell / 12 : 0);
  const middle = cells.filter(([, col]) => Math.abs(rectOf(port, [0, col + 0.5]).x - x) <= cell / 2 + 1);
  const top = boundsOf(port, middle).y - 0.8 * cell;
  drawRope(pen, port, at, [port.y, top + 0.1 * cell], isTaut ? palette.bad : palette.cream);
  drawPicture(pen, "trolley", { x: x - cell / 2, y: port.y, w: cell, h: cell / 2 });
  drawPicture(pen, "hook", { x: at - cell / 2, y: top, w: cell, h: cell });
}
