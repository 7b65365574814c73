// What events leave on the board for a moment: slides, pushes, refusals, locks and clears.

import {
  boxSize, cellsOf, firstCrate, isFree, laneOf, moved, sectionEdges, steps, widthOf,
} from "../model/state.js";
import { paintCell } from "./bodies.js";
import { clamp } from "./camera.js";
import { linksOf, recoilInPush, squashMs } from "./push_feel.js";
import { clearColor, drawIcon, fill, gradientOf, inset, overlap, palette, rectOf, shapeColor } from "./sprites.js";

const effectMs = 900;
const slideMs = 90;
/** A slide starts part of the way there, so that the move shows in the very next frame. */
const headStart = 0.3;
const nudge = 0.22;
const mostEffects = 128;
/** @type {Record<string, number>} How often a column may light up in a second. Locks leave one for a clear. */
export const lightsAllowed = { lock: 2, clear: 3, out: 3, revive: 3, delivery: 3, knockout: 0 };

/** @typedef {import("./push_feel.js").Contact} Contact */
/** @typedef {{ piece: Piece, serial: number, behind: Cell, since: number, spawned: number, facing?: Action }} Track */
/** @typedef {{ event: GameEvent, first: number, last: number, at: number, isLit: boolean }} Effect */

/** From 1 down to 0. @param {number} age @param {number} time */
export const fading = (age, time) => clamp(1 - age / time, 0, 1);

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, row: number, effect: Effect, age: number) => void} */
function drawSparks(pen, port, row, { first, last }, age) {
  const [seconds, left] = [age / 1000, fading(age, 750)];
  for (let col = Math.max(first, Math.floor(port.first)); col < last; ++col) {
    const chance = (/** @type {number} */ salt) => Math.abs(Math.sin((row * 320 + col) * salt) * 1e4) % 1;
    const rise = (4 + 10 * chance(1) - 14 * seconds) * seconds;
    const spark = rectOf(port, [row - rise, col + 8 * (chance(2) - 0.5) * seconds]);
    fill(pen, inset(spark, port.cell * (0.5 - 0.22 * left)), shapeColor(row + col), Math.min(1, 1.5 * left));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ event: GameEvent, area: Rect, age: number, isCalm: boolean }} effect
 */
function drawLight(pen, port, state, { event: { kind, piece, rows }, area, age, isCalm }) {
  if (kind === "lock" && piece && age < 220) {
    for (const cell of cellsOf(state, piece).filter((at) => !isFree(state, at))) {
      fill(pen, rectOf(port, cell), palette.white, (isCalm ? 0.3 : 0.75) * fading(age, 220));
    }
  } else if (kind === "clear") {
    const left = fading(age, 350);
    const h = port.cell * (isCalm ? 1 : left);
    for (const row of rows) {
      const y = rectOf(port, [row, 0]).y + (port.cell - h) / 2;
      fill(pen, { ...area, y, h }, palette.white, isCalm ? 0.35 * left : left);
    }
    if (rows.length < 2 || isCalm) return;
    const [color, height] = [clearColor(rows.length), Math.min(1, age / 200) * 4 * rows.length * port.cell];
    const beam = { ...area, y: rectOf(port, [Math.max(...rows) + 1, 0]).y - height, h: height };
    fill(pen, beam, gradientOf(pen, beam, `${color}00`, color), 0.6 * fading(age, effectMs));
  } else if (kind === "out" || kind === "revive") {
    // A wash sweeps down the lane of a seat that goes out, and up when it is back.
    const [isOut, h] = [kind === "out", port.h * (isCalm ? 1 : Math.min(1, age / 250))];
    const swept = { ...area, y: isOut ? port.y : port.y + port.h - h, h };
    fill(pen, swept, isOut ? palette.bad : palette.good, 0.4 * fading(age, effectMs));
  } else if (kind === "delivery" && piece) {
    for (const cell of cellsOf(state, piece, state.crate_shapes)) {
      fill(pen, rectOf(port, cell), palette.good, 0.7 * fading(age, 500));
    }
  }
}

/** @param {State} state @param {GameEvent} event @returns {number[]} its first column, and the one after its last */
function columnsOf(state, { kind, seat, section, lane, piece }) {
  if (kind === "clear") return sectionEdges(state).slice(section);
  if (!piece) return [0, boxSize].map((col) => col + (lane?.col ?? laneOf(state, seat)));
  const columns = cellsOf(state, piece, kind === "lock" ? state.shapes : state.crate_shapes).map((cell) => cell[1]);
  return [Math.min(...columns), Math.max(...columns) + 1];
}

export class EventEffects {
  /** @type {Map<number, Contact>} */
  #contacts = new Map();
  /** @type {Map<number, Track>} */
  #tracks = new Map();
  /** @type {Effect[]} */
  #effects = [];
  /** @type {number[][]} When each column last lit up. */
  #litAt = [];
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {GameEvent[]} events @param {number} now */
  observe(state, events, now) {
    for (const event of events) {
      if (event.kind === "push" || event.kind === "blocked") {
        this.#touch(state, event, now);
      } else if (event.kind === "ram") {
        const kind = event.refused ? "blocked" : "push";
        this.#touch(state, { ...event, kind, seat: firstCrate + event.crate, by: event.moved }, now);
      } else if (event.kind === "crate") {
        this.#tracks.delete(firstCrate + event.crate);
      } else if (event.kind in lightsAllowed) {
        const [first, last] = columnsOf(state, event);
        const isLit = this.admit(first, last, lightsAllowed[event.kind], now);
        this.#effects.push({ event, first, last, at: now, isLit });
      }
      this.until = now + effectMs;
    }
    this.#effects = this.#effects.filter(({ at }) => now - at < effectMs).slice(-mostEffects);
  }

  /**
   * Whether these columns may light up now, which is then counted. What lights up at one instant counts once.
   * @type {(first: number, last: number, allowed: number, now: number) => boolean}
   */
  admit(first, last, allowed, now) {
    const recent = Array.from({ length: last - first }, (_, index) =>
      (this.#litAt[first + index] ?? []).filter((at) => at < now && now - at <= 1000));
    if (recent.some((times) => times.length >= allowed)) return false;
    recent.forEach((times, index) => (this.#litAt[first + index] = [...times, now]));
    return true;
  }

  /** @param {State} state @param {GameEvent} event @param {number} at */
  #touch(state, { kind, seat: by, action, moved: pushed, by: blockers, crates = [] }, at) {
    const isRefused = kind === "blocked";
    const others = [...(isRefused ? blockers : pushed), ...crates.map((crate) => firstCrate + crate)];
    if (others.length === 0) return;
    for (const { id, serial, struck, delay } of linksOf(state, others, { by, action, isRefused })) {
      const last = this.#contacts.get(id);
      // A held key pushes faster than the wave runs, and must not keep it from the far links.
      const isUnderWay = last?.by === by && last.action === action && last.isRefused === isRefused
        && at < last.reachedAt + squashMs;
      const reachedAt = isUnderWay ? last.reachedAt : at + delay;
      this.#contacts.set(id, { by, action, isRefused, serial, at, reachedAt, struck });
      const [track, [rows, columns] = [0, 0]] = [this.#tracks.get(id), steps[action]];
      if (isRefused && track) Object.assign(track, { behind: [rows * nudge, columns * nudge], since: at });
    }
  }

  /**
   * Notes where the pieces are. One's own jump, unless pushed; others slide.
   * @param {Faller[]} fallers
   * @param {Look} look
   */
  follow(fallers, { own, now }) {
    for (const faller of fallers) {
      const { id, piece, serial } = faller;
      const track = this.#tracks.get(id);
      if (track?.serial !== serial) {
        this.#tracks.set(id, { piece, serial, behind: [0, 0], since: now, spawned: now });
        if (own.includes(id)) this.until = Math.max(this.until, now + effectMs);
      } else if (piece.row !== track.piece.row || piece.col !== track.piece.col) {
        const contact = this.contact(faller, now);
        const isPushed = contact && contact.by !== id && now - contact.at < slideMs;
        const share = own.includes(id) && !isPushed ? 0 : 1 - headStart;
        const behind = [(track.piece.row - piece.row) * share, (track.piece.col - piece.col) * share];
        if (piece.col !== track.piece.col) track.facing = piece.col < track.piece.col ? "left" : "right";
        Object.assign(track, { piece, behind, since: now });
        this.until = Math.max(this.until, now + slideMs);
      }
    }
  }

  /** @param {Faller} faller @param {number} now @returns {Cell} how far it is drawn from where it is */
  offset(faller, now) {
    const { behind: [rows, columns] = [0, 0], since = 0 } = this.#tracks.get(faller.id) ?? {};
    const [left, contact] = [fading(now - since, slideMs) ** 2, this.contact(faller, now)];
    const [down, across] = contact ? recoilInPush(contact, faller.id, now) : [0, 0];
    return [rows * left + down, columns * left + across];
  }

  /** The side to which it last moved. @param {number} id */
  facing(id) {
    return this.#tracks.get(id)?.facing;
  }

  /** @param {number} seat @param {number} now @returns {number} from 1 for a new piece down to 0 */
  newness(seat, now) {
    return fading(now - (this.#tracks.get(seat)?.spawned ?? 0), 500);
  }

  /** @param {Faller} faller @param {number} now @returns {(Contact & { strength: number }) | null} */
  contact({ id, serial }, now) {
    const contact = this.#contacts.get(id);
    if (!contact || contact.serial !== serial || now - contact.at >= effectMs) return null;
    return { ...contact, strength: Math.min(1, 2.5 * fading(now - contact.at, effectMs)) };
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {State} state @param {Look} look */
  draw(pen, port, state, { now, isCalm }) {
    for (const effect of this.#effects) {
      const [{ event, first, last }, age] = [effect, Math.max(0, now - effect.at)];
      const area = { ...rectOf(port, [0, first]), w: (last - first) * port.cell, h: port.h };
      if (age > effectMs || !overlap(area, port)) continue;
      if (effect.isLit) drawLight(pen, port, state, { event, area, age, isCalm });
      if (isCalm) continue;
      const rows = event.kind === "knockout" ? [...state.rows.keys()].filter((row) => row % 4 === 3) : event.rows;
      for (const row of rows ?? []) drawSparks(pen, port, row, effect, age);
    }
  }

  /**
   * Crosses out the cells that a refused piece needed. One beyond the edge is marked on the wall.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {Faller[]} fallers
   * @param {number} now
   */
  drawObstacles(pen, port, state, fallers, now) {
    for (const faller of fallers) {
      const contact = this.contact(faller, now);
      if (!contact?.isRefused) continue;
      pen.globalAlpha = contact.strength;
      for (const [row, col] of cellsOf(state, moved(faller.piece, contact.action), faller.shapes)) {
        if (isFree(state, [row, col])) continue;
        const area = rectOf(port, [clamp(row, -0.3, state.rows.length - 0.7), clamp(col, -0.3, widthOf(state) - 0.7)]);
        paintCell(pen, { area, size: port.cell, joins: 0 }, palette.bad);
        drawIcon(pen, "cross", inset(area, port.cell * 0.2), palette.white);
      }
      pen.globalAlpha = 1;
    }
  }
}
