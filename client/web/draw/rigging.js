// What holds things and works them: hooks, winches, plates, gates with their wires, and the rods of rams.

import { cellsOf, steps } from "../model/state.js";
import { drawCentred } from "./crates.js";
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

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, ends: Rect[], isLit: boolean) => void} It sags. */
function drawWire(pen, port, ends, isLit) {
  const [from, to] = ends.map(middleOf);
  if (Math.max(from.x, to.x) < port.x || Math.min(from.x, to.x) > port.x + port.w) return;
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo((from.x + to.x) / 2, Math.max(from.y, to.y) + 2 * port.cell, to.x, to.y);
  Object.assign(pen, { strokeStyle: isLit ? palette.good : palette.faint, lineWidth: port.cell / (isLit ? 7 : 11) });
  pen.stroke();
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

/**
 * The cable from which a crate hangs, or by which the winch hauls it down to the row `floor`.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {{ crate: Crate, cells: Cell[], floor?: number }} drawn
 * @param {Look} look
 */
export function drawCable(pen, port, { crate, cells, floor = 0 }, { tick, isCalm }) {
  const [body, { cell }] = [boundsOf(port, cells), port];
  const [w, x] = [Math.max(1, Math.round(cell / 10)), body.x + body.w / 2];
  if (crate.winched) {
    const y = body.y + body.h / 2;
    fill(pen, { x: Math.round(x - w / 2), y, w, h: rectOf(port, [floor - 0.8, 0]).y - y }, palette.good);
  }
  if (crate.hangs_until === null) return;
  const isTaut = isStraining(crate, tick);
  const at = x + (isTaut && !isCalm ? Math.sin(0.8 * tick) * cell / 12 : 0);
  const middle = cells.filter(([, col]) => Math.abs(rectOf(port, [0, col + 0.5]).x - x) <= cell / 2 + 1);
  const top = boundsOf(port, middle).y - 0.8 * cell;
  const cable = { x: Math.round(at - w / 2), y: port.y, w, h: Math.max(0, top - port.y) + w };
  fill(pen, cable, isTaut ? palette.bad : palette.cream);
  drawPicture(pen, "hook", { x: at - cell / 2, y: top, w: cell, h: cell });
}
