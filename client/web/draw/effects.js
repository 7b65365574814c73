// What events leave on the board for a moment: slides, pushes, refusals, locks and clears.

import {
  boxSize, cellsOf, fallersOf, firstCrate, isFree, laneOf, moved, seatOf, sectionEdges, steps, widthOf,
} from "../model/state.js";
import { clamp } from "./camera.js";
import { drawIcon, fill, inset, palette, rectOf, seatColor, tileOf } from "./sprites.js";

const effectMs = 900;
const slideMs = 90;
/** A slide starts part of the way there, so that the move shows in the very next frame. */
const headStart = 0.3;
const nudge = 0.22;
const mostFlashes = 128;

/** @typedef {{ by: number, action: Action, isRefused: boolean, serial: number, at: number }} Contact */
/** @typedef {{ piece: Piece, serial: number, behind: Cell, since: number, spawned: number }} Track */
/** @typedef {{ event: GameEvent, first: number, last: number, at: number }} Flash */

/** From 1 down to 0. @param {number} age @param {number} time */
const fading = (age, time) => clamp(1 - age / time, 0, 1);

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, row: number, flash: Flash, age: number) => void} */
function drawSparks(pen, port, row, { first, last }, age) {
  const [seconds, left] = [age / 1000, fading(age, 750)];
  for (let col = Math.max(first, Math.floor(port.first)); col < last; ++col) {
    const chance = (/** @type {number} */ salt) => Math.abs(Math.sin((row * 320 + col) * salt) * 1e4) % 1;
    const rise = (4 + 10 * chance(1) - 14 * seconds) * seconds;
    const spark = rectOf(port, [row - rise, col + 8 * (chance(2) - 0.5) * seconds]);
    fill(pen, inset(spark, port.cell * (0.5 - 0.22 * left)), seatColor(row + col), Math.min(1, 1.5 * left));
  }
}

export class Effects {
  /** @type {Map<number, Contact>} */
  #contacts = new Map();
  /** @type {Map<number, Track>} */
  #tracks = new Map();
  /** @type {Flash[]} */
  #flashes = [];
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {GameEvent[]} events @param {number} now */
  observe(state, events, now) {
    for (const event of events) {
      if (event.kind === "push" || event.kind === "blocked") {
        this.#touch(state, event, now);
      } else if (event.kind === "crate") {
        this.#tracks.delete(firstCrate + event.crate);
      } else {
        const lane = event.lane?.col ?? laneOf(state, event.seat);
        const [first, last] = event.kind === "clear"
          ? sectionEdges(state).slice(event.section)
          : [lane, lane + boxSize];
        this.#flashes.push({ event, first, last, at: now });
      }
      this.until = now + effectMs;
    }
    this.#flashes = this.#flashes.filter(({ at }) => now - at < effectMs).slice(-mostFlashes);
  }

  /** @param {State} state @param {GameEvent} event @param {number} at */
  #touch(state, { kind, seat: by, action, moved: pushed, by: blockers, crates = [] }, at) {
    const isRefused = kind === "blocked";
    const others = [...(isRefused ? blockers : pushed), ...crates.map((crate) => firstCrate + crate)];
    for (const seat of others.length > 0 ? [by, ...others] : []) {
      this.#contacts.set(seat, { by, action, isRefused, serial: seatOf(state, seat)?.serial ?? 0, at });
      const [track, [rows, columns] = [0, 0]] = [this.#tracks.get(seat), steps[action]];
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
        Object.assign(track, { piece, behind, since: now });
        this.until = Math.max(this.until, now + slideMs);
      }
    }
  }

  /** @param {number} id @param {number} now @returns {Cell} how far its piece is drawn from where it is */
  offset(id, now) {
    const { behind: [rows, columns] = [0, 0], since = 0 } = this.#tracks.get(id) ?? {};
    const left = fading(now - since, slideMs) ** 2;
    return [rows * left, columns * left];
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
    for (const flash of this.#flashes) {
      const [{ event, first, last }, age] = [flash, Math.max(0, now - flash.at)];
      const area = { ...rectOf(port, [0, first]), w: (last - first) * port.cell, h: port.h };
      if (event.kind === "lock" && event.piece && age < 220) {
        for (const cell of cellsOf(state, event.piece).filter((at) => !isFree(state, at))) {
          fill(pen, rectOf(port, cell), palette.white, (isCalm ? 0.3 : 0.75) * fading(age, 220));
        }
      } else if (event.kind === "clear" && area.x < port.x + port.w && area.x + area.w > port.x) {
        const left = fading(age, 350);
        const h = port.cell * (isCalm ? 1 : left);
        for (const row of event.rows) {
          const y = rectOf(port, [row, 0]).y + (port.cell - h) / 2;
          fill(pen, { ...area, y, h }, palette.white, isCalm ? 0.35 * left : left);
          if (!isCalm) drawSparks(pen, port, row, flash, age);
        }
      } else if (event.kind === "out" || event.kind === "revive") {
        // A wash sweeps down the lane of a seat that goes out, and up when it is back.
        const [isOut, h] = [event.kind === "out", port.h * (isCalm ? 1 : Math.min(1, age / 250))];
        const swept = { ...area, y: isOut ? port.y : port.y + port.h - h, h };
        fill(pen, swept, isOut ? palette.bad : palette.good, 0.4 * fading(age, effectMs));
      } else if (event.kind === "knockout" && !isCalm) {
        for (let row = 4; row < state.rows.length; row += 4) drawSparks(pen, port, row, flash, age);
      } else if (event.kind === "delivery" && event.piece) {
        for (const cell of cellsOf(state, event.piece, state.crate_shapes)) {
          fill(pen, rectOf(port, cell), palette.good, fading(age, 500));
        }
      }
    }
  }

  /**
   * Crosses out the cells that a refused piece needed. One beyond the edge is marked on the wall.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {number} now
   */
  drawObstacles(pen, port, state, now) {
    for (const faller of fallersOf(state)) {
      const contact = this.contact(faller, now);
      if (!contact?.isRefused) continue;
      pen.globalAlpha = contact.strength;
      for (const [row, col] of cellsOf(state, moved(faller.piece, contact.action), faller.shapes)) {
        if (isFree(state, [row, col])) continue;
        const area = rectOf(port, [clamp(row, -0.3, state.rows.length - 0.7), clamp(col, -0.3, widthOf(state) - 0.7)]);
        pen.drawImage(tileOf(port.cell, palette.bad, ""), area.x, area.y);
        drawIcon(pen, "cross", inset(area, port.cell * 0.2), palette.white);
      }
      pen.globalAlpha = 1;
    }
  }
}
