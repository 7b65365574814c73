// What the moments of a round and its hard drops look like, apart from their callouts.

import { boxSize, cellsOf, isHardDrop, isRunning, laneOf, seatOf, widthOf } from "../model/state.js";
import { calloutOf } from "./callouts.js";
import { fading, lightsAllowed } from "./event_effects.js";
import {
  drawIcon, fill, fontFamily, gradientOf, inset, overlap, paintOf, palette, rectOf, shapeColor,
} from "./sprites.js";

const effectMs = 1000;
const bumpMs = 220;
const trailMs = 300;
const burstMs = 700;
const sweepMs = 900;
const mostEffects = 96;

/** @typedef {Moment & { at: number, paint?: Paint, cells?: Cell[], isLit?: boolean }} Effect */
/** @typedef {(pen: CanvasRenderingContext2D, port: Viewport, effect: Effect, age: number) => void} Drawing */

/** @type {Drawing} A trail above the piece, and dust from under it. */
function drawLanding(pen, port, { cells = [], count, paint, col: middle }, age) {
  const color = paint?.color ?? palette.white;
  const length = Math.min(count, 12) * port.cell * fading(age, trailMs);
  for (const [row, col] of length > 0 ? cells : []) {
    if (cells.some((other) => other[1] === col && other[0] < row)) continue;
    const top = rectOf(port, [row, col]);
    const trail = { ...top, y: top.y - length, h: length };
    fill(pen, trail, gradientOf(pen, trail, `${color}00`, color), 0.55 * fading(age, trailMs));
  }
  const [left, floor] = [fading(age, 420), Math.max(...cells.map((cell) => cell[0])) + 0.4];
  for (const speed of left > 0 ? [-3, -2.3, -1.6, 1.6, 2.3, 3] : []) {
    const way = 1 - left ** 2;
    const speck = rectOf(port, [floor - (3.4 - Math.abs(speed)) * way * 0.7, middle + speed * (0.4 + 0.7 * way)]);
    fill(pen, inset(speck, port.cell * (0.5 - 0.17 * left)), palette.white, 0.8 * left);
  }
}

/** @type {Drawing} Its icon flies out on all sides. */
function drawBurst(pen, port, { row, col, paint }, age) {
  const left = fading(age, burstMs);
  if (!paint?.mark || left === 0) return;
  pen.globalAlpha = Math.min(1, 2 * left);
  for (let ray = 0; ray < 8; ++ray) {
    const [angle, reach] = [(ray + 0.5) * Math.PI / 4, (3 + ray % 2) * (1 - left ** 3)];
    const area = rectOf(port, [row + reach * Math.sin(angle), col + reach * Math.cos(angle)]);
    drawIcon(pen, paint.mark, inset(area, port.cell * 0.3 * (1 - left)), paint.color);
  }
  pen.globalAlpha = 1;
}

/** @type {Drawing} A band in the new level's colour sweeps up. */
function drawSweep(pen, port, { count }, age) {
  const [color, h] = [shapeColor(count + 4), port.h / 3];
  const band = { ...port, y: port.y - h + (port.h + h) * fading(age, sweepMs), h };
  fill(pen, band, gradientOf(pen, band, color, `${color}00`), 0.35);
}

/** @type {Drawing} */
function drawNumeral(pen, port, { count }, age) {
  const size = Math.round(0.6 * Math.min(port.h, port.w));
  pen.save();
  Object.assign(pen, { font: `800 ${size}px ${fontFamily}`, textAlign: "center", fillStyle: palette.bad });
  pen.globalAlpha = 0.1 + 0.3 * fading(age, effectMs);
  pen.fillText(String(count), port.x + port.w / 2, port.y + 0.4 * port.h + 0.36 * size);
  pen.restore();
}

export class MomentEffects {
  /** @type {Effect[]} */
  #effects = [];
  /** @type {Effect | undefined} It stays until the next one, so that the frame never blinks. */
  #second;
  /** @type {State | undefined} */
  #before;
  /** Frames are needed until then. */
  until = 0;

  /** @param {import("./event_effects.js").EventEffects} events whose limit on lighting up is shared */
  constructor(events) {
    this.events = events;
  }

  /** @param {State} before @param {State} state @param {GameEvent} lock @param {number} at */
  #land(before, state, { seat, piece }, at) {
    if (!piece) return;
    const cells = cellsOf(state, piece);
    const columns = cells.map((cell) => cell[1]);
    const [first, last] = [Math.min(...columns), Math.max(...columns)];
    const count = piece.row - (seatOf(before, seat)?.piece?.row ?? 0);
    const isLit = this.events.admit(first, last + 1, lightsAllowed.lock, at);
    const paint = paintOf(state, seat, piece.shape);
    const place = { row: piece.row, col: (first + last) / 2 };
    this.#effects.push({ kind: "landing", seat, ...place, count, at, paint, cells, isLit });
  }

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments @param {number} at */
  observe(state, events, moments, at) {
    const before = this.#before ?? state;
    this.#before = state;
    const drops = events.filter((event) => event.kind === "lock" && isHardDrop(before, event));
    for (const lock of drops) this.#land(before, state, lock, at);
    for (const moment of moments) {
      const callout = calloutOf(state, moment);
      const isLit = moment.kind !== "level" || this.events.admit(0, widthOf(state), lightsAllowed.clear, at);
      this.#effects.push({ ...moment, at, paint: callout?.style === "pill" ? callout : undefined, isLit });
      if (moment.kind === "last_seconds") this.#second = { ...moment, at };
    }
    if (drops.length + moments.length > 0) this.until = at + effectMs;
    this.#effects = this.#effects.filter((effect) => at - effect.at < effectMs).slice(-mostEffects);
    if (state.phase !== "playing" || state.tick >= (state.rules.time_limit_ticks ?? 0)) this.#second = undefined;
  }

  /** One's own drop, or large clear, presses the board down. @param {Look} look @returns {number} from 0 to 1 */
  bump({ own, now, isCalm }) {
    const effect = this.#effects.find((each) => now - each.at < bumpMs && own.includes(each.seat ?? -1)
      && (each.cells || (each.kind === "clear" && each.count >= 3)));
    return effect && !isCalm ? Math.sin(Math.PI * Math.sqrt(Math.max(0, now - effect.at) / bumpMs)) : 0;
  }

  /**
   * Danger and the last seconds, which must not hide a piece.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {Look} look
   */
  drawBehind(pen, port, state, { own, now, scale, isCalm }) {
    const breathes = !isCalm && isRunning(state);
    const strength = breathes ? 0.4 + 0.12 * Math.sin(now * Math.PI / 500) : 0.4;
    const endangered = state.seats.filter(({ alarm }) => alarm).map(({ seat }) => seat);
    for (const seat of endangered) {
      const lane = { ...rectOf(port, [0, laneOf(state, seat)]), w: boxSize * port.cell, h: port.h / 3 };
      if (!overlap(lane, port)) continue;
      fill(pen, lane, gradientOf(pen, lane, palette.bad, `${palette.bad}00`), strength);
      if (breathes) this.until = Math.max(this.until, now + 1);
    }
    const second = this.#second;
    if (second) drawNumeral(pen, port, second, now - second.at);
    if (!second && !state.alarm && !own.some((seat) => endangered.includes(seat))) return;
    const { x, y, w, h } = inset(port, -2 * scale);
    Object.assign(pen, { strokeStyle: palette.bad, lineWidth: 4 * scale }).strokeRect(x, y, w, h);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {number} now */
  drawMoving(pen, port, now) {
    for (const effect of this.#effects.filter(({ isLit }) => isLit)) {
      const age = Math.max(0, now - effect.at);
      if (effect.kind === "level") drawSweep(pen, port, effect, age);
      if (effect.col < port.first - boxSize || effect.col > port.first + port.w / port.cell + boxSize) continue;
      (effect.cells ? drawLanding : drawBurst)(pen, port, effect, age);
    }
  }
}
