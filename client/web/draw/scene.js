// One frame of the board.

import { boxSize, cellsOf, fallersOf, inRound, landing, laneOf } from "../model/state.js";
import { nameOf } from "../words.js";
import { Callouts } from "./callouts.js";
import { Camera, clamp } from "./camera.js";
import { drawCrate, drawCrateSigns, drawDock } from "./crates.js";
import { Effects } from "./effects.js";
import { Ground } from "./ground.js";
import { drawNameTags } from "./name_tags.js";
import {
  boundsOf, drawIcon, drawOutline, fill, inset, palette, rectOf, seatColor, seatMark, teams, tileOf,
} from "./sprites.js";

/** @typedef {Faller & { cells: Cell[] }} Drawn Its cells are where they are in this frame. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const densest = 3;

/** @param {Action} action */
const arrowOf = (action) => (action === "drop" ? "down" : action);

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, faller: Faller, look: Look) => void} */
function drawGhost(pen, port, state, { id, piece }, { own, scale }) {
  const [cells, color, isOwn] = [cellsOf(state, landing(state, piece)), seatColor(id), own.includes(id)];
  for (const cell of cells) {
    fill(pen, rectOf(port, cell), color, isOwn ? 0.24 : 0.12);
    if (isOwn) drawIcon(pen, seatMark(id), inset(rectOf(port, cell), port.cell * 0.32), `${color}b3`);
  }
  if (isOwn) drawOutline(pen, port, cells, { color, width: 1.5 * scale });
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, look: Look) => void} */
function drawLanes(pen, port, state, { own, scale }) {
  for (const { seat } of inRound(state)) {
    const lane = { ...rectOf(port, [0, laneOf(state, seat)]), w: boxSize * port.cell };
    fill(pen, { ...lane, h: (own.includes(seat) ? 6 : 3) * scale }, seatColor(seat));
  }
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, cells: Cell[], tile: HTMLCanvasElement) => void} */
function stamp(pen, port, cells, tile) {
  for (const { x, y } of cells.map((cell) => rectOf(port, cell))) pen.drawImage(tile, x, y);
}

export class Scene {
  effects = new Effects();
  #callouts = new Callouts();
  #camera = new Camera();
  #ground = new Ground();

  /** @param {State} state @param {GameEvent[]} events */
  observe(state, events) {
    this.effects.observe(state, events, performance.now());
    this.#callouts.observe(state, events, performance.now());
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   * @param {number[]} own the seats to follow and to outline
   * @returns {boolean} whether the next frame would differ
   */
  draw(canvas, state, own) {
    const [scale, now] = [Math.min(densest, devicePixelRatio), performance.now()];
    const [w, h] = [Math.round(canvas.clientWidth * scale), Math.round(canvas.clientHeight * scale)];
    const pen = canvas.getContext("2d");
    if (!pen || Math.min(w, h) < 40 * scale) return false;
    if (canvas.width !== w || canvas.height !== h) Object.assign(canvas, { width: w, height: h });
    pen.clearRect(0, 0, w, h);

    const look = { own, scale, now, isCalm: reducedMotion.matches };
    const followed = state.seats.filter((seat) => own.includes(seat.seat) && seat.state !== "benched");
    const { ports, strip } = this.#camera.frame(state, followed, inset({ x: 0, y: 0, w, h }, 5 * scale), look);
    const fallers = fallersOf(state);
    this.effects.follow(fallers, look);
    this.#ground.draw(pen, ports, state, scale);
    for (const port of ports) this.#drawPort(pen, port, state, this.#inSight(port, state, fallers, look), look);
    if (strip) this.#ground.drawStrip(pen, strip, ports[0], state, look);
    return this.#camera.isMoving || now < Math.max(this.effects.until, this.#callouts.until);
  }

  /** @param {Viewport} port @param {State} state @param {Faller[]} fallers @param {Look} look @returns {Drawn[]} */
  #inSight(port, state, fallers, { isCalm, now }) {
    const last = port.first + port.w / port.cell;
    return fallers.filter(({ piece }) => piece.col + boxSize > port.first && piece.col < last).map((faller) => {
      const [{ piece }, [rows, columns]] = [faller, isCalm ? [0, 0] : this.effects.offset(faller.id, now)];
      // In 64ths, which add exactly, so that an outline still knows which cells are neighbours.
      const [row, col] = [piece.row + Math.round(rows * 64) / 64, piece.col + Math.round(columns * 64) / 64];
      return { ...faller, cells: cellsOf(state, { ...piece, row, col }, faller.shapes) };
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {Drawn[]} drawn
   * @param {Look} look
   */
  #drawPort(pen, port, state, drawn, look) {
    const [{ scale }, isPlaying] = [look, state.phase === "playing"];
    const edge = inset(port, -Math.round(4 * scale));
    pen.save();
    pen.beginPath();
    pen.rect(edge.x, edge.y, edge.w, edge.h);
    pen.clip();
    if (isPlaying) {
      if (state.rules.lane_ticks) drawLanes(pen, port, state, look);
      for (const crate of state.crates) drawDock(pen, port, state, crate, scale);
      for (const each of drawn) if (each.seat) drawGhost(pen, port, state, each, look);
    }
    for (const { id, crate, cells } of drawn) {
      if (crate) drawCrate(pen, port, crate, cells);
      else stamp(pen, port, cells, tileOf(port.cell, seatColor(id), seatMark(id)));
    }
    if (isPlaying) {
      for (const { crate, cells } of drawn) if (crate) drawCrateSigns(pen, port, state, { crate, cells, scale });
      for (const each of drawn) this.#drawHighlights(pen, port, each, look);
    }
    this.effects.draw(pen, port, state, look);
    this.effects.drawObstacles(pen, port, state, look.now);
    pen.restore();
    if (!isPlaying) return;
    const tags = drawn.flatMap((each) => (each.seat ? this.#tagOf(port, each, each.seat, look) : []));
    const crates = drawn.filter((each) => each.crate).map(({ cells }) => inset(boundsOf(port, cells), -port.cell / 2));
    drawNameTags(pen, port, tags, { crates, scale });
    this.#callouts.draw(pen, port, look);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Drawn} drawn @param {Look} look */
  #drawHighlights(pen, port, drawn, { own, scale, now }) {
    const [{ id, cells }, width] = [drawn, clamp(port.cell / 10, scale, 3 * scale)];
    const contact = this.effects.contact(drawn, now);
    if (drawn.seat && contact && contact.by !== id && !contact.isRefused) {
      // The arrow stands in for the seat's mark. A crate keeps its own signs.
      pen.globalAlpha = contact.strength;
      stamp(pen, port, cells, tileOf(port.cell, seatColor(id), arrowOf(contact.action), 0.7));
      pen.globalAlpha = 1;
    }
    if (own.includes(id)) {
      const glow = this.effects.newness(id, now);
      if (glow > 0) drawOutline(pen, port, cells, { color: palette.white, width: 4 * width, opacity: glow / 2 });
      drawOutline(pen, port, cells, { color: palette.white, width });
    }
    if (!contact) return;
    // The whole chain is ringed in the pusher's colour, or in red if it could not move.
    const color = contact.isRefused ? palette.bad : seatColor(contact.by);
    drawOutline(pen, port, cells, { color, width: 1.5 * width, opacity: contact.strength });
  }

  /** @param {Viewport} port @param {Drawn} drawn @param {Seat} seat @param {Look} look */
  #tagOf(port, drawn, { seat, name, team }, { own, now }) {
    const contact = this.effects.contact(drawn, now);
    const isPushing = contact?.by === seat;
    let icon = teams[team ?? -1]?.mark ?? "";
    if (isPushing) icon = contact.isRefused ? "cross" : arrowOf(contact.action);
    const isStrong = isPushing || own.includes(seat);
    const paint = isStrong
      ? { ink: palette.night, ground: seatColor(seat) }
      : { ink: teams[team ?? -1]?.color ?? palette.text, ground: `${palette.control}d9`, longest: 6 };
    return { pill: { text: nameOf(name), icon, ...paint }, isStrong, piece: boundsOf(port, drawn.cells) };
  }
}
