// One frame of the board.

import { boxSize, cellsOf, landing } from "../model/state.js";
import { nameOf } from "../words.js";
import { Camera, clamp } from "./camera.js";
import { Effects } from "./effects.js";
import { Ground } from "./ground.js";
import { drawNameTags } from "./name_tags.js";
import { drawIcon, drawOutline, fill, inset, palette, rectOf, seatColor, seatMark, tileOf } from "./sprites.js";

/** @typedef {{ own: number[], scale: number, now: number, isCalm: boolean }} Look */
/** @typedef {{ seat: Seat, piece: Piece, cells: Cell[] }} Falling Its cells are where they are drawn. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const densest = 3;

/** @param {Viewport} port @param {Cell[]} cells @returns {Rect} */
function boundsOf(port, cells) {
  const [rows, columns] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  const { x, y } = rectOf(port, [Math.min(...rows), Math.min(...columns)]);
  const far = rectOf(port, [Math.max(...rows) + 1, Math.max(...columns) + 1]);
  return { x, y, w: far.x - x, h: far.y - y };
}

/** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {State} state @param {Falling} falling
 * @param {Look} look */
function drawGhost(pen, port, state, { seat: { seat }, piece }, { own, scale }) {
  const [cells, color, isOwn] = [cellsOf(state, landing(state, piece)), seatColor(seat), own.includes(seat)];
  for (const cell of cells) {
    fill(pen, rectOf(port, cell), color, isOwn ? 0.24 : 0.12);
    if (isOwn) drawIcon(pen, seatMark(seat), inset(rectOf(port, cell), port.cell * 0.32), `${color}b3`);
  }
  if (isOwn) drawOutline(pen, port, cells, { color, width: 1.5 * scale });
}

export class Scene {
  effects = new Effects();
  #camera = new Camera();
  #ground = new Ground();
  /** @type {Viewport[]} Where the last frame put the board. */
  ports = [];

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
    this.ports = ports;
    this.effects.follow(state, own, now);
    this.#ground.draw(pen, ports, state, scale);
    for (const port of ports) this.#drawPort(pen, port, state, look);
    if (strip) this.#ground.drawStrip(pen, strip, ports[0], state, look);
    return this.#camera.isMoving || now < this.effects.until;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {State} state @param {Look} look */
  #drawPort(pen, port, state, look) {
    /** @type {Falling[]} */
    const falling = state.seats.flatMap((seat) => {
      const { piece } = seat;
      if (!piece || piece.col + boxSize < port.first || piece.col > port.first + port.w / port.cell) return [];
      const [rows, columns] = look.isCalm ? [0, 0] : this.effects.offset(seat.seat, look.now);
      // In 64ths, which add exactly, so that an outline still knows which cells are neighbours.
      const [row, col] = [piece.row + Math.round(rows * 64) / 64, piece.col + Math.round(columns * 64) / 64];
      return { seat, piece, cells: cellsOf(state, { ...piece, row, col }) };
    });
    const isPlaying = state.phase === "playing";
    const edge = inset(port, -Math.round(4 * look.scale));
    pen.save();
    pen.beginPath();
    pen.rect(edge.x, edge.y, edge.w, edge.h);
    pen.clip();
    if (isPlaying) for (const each of falling) drawGhost(pen, port, state, each, look);
    for (const { seat: { seat }, cells } of falling) {
      const tile = tileOf(port.cell, seatColor(seat), seatMark(seat));
      for (const { x, y } of cells.map((cell) => rectOf(port, cell))) pen.drawImage(tile, x, y);
    }
    if (isPlaying) for (const each of falling) this.#drawHighlights(pen, port, each, look);
    this.effects.draw(pen, port, state, look);
    this.effects.drawObstacles(pen, port, state, look.now);
    pen.restore();
    if (isPlaying) drawNameTags(pen, port, falling.map((each) => this.#tagOf(port, each, look)), look.scale);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Falling} falling @param {Look} look */
  #drawHighlights(pen, port, { seat, cells }, { own, scale, now }) {
    const width = clamp(port.cell / 10, scale, 3 * scale);
    const contact = this.effects.contact(seat, now);
    if (contact && contact.by !== seat.seat && !contact.isRefused) {
      // The arrow stands in for the seat's mark.
      const tile = tileOf(port.cell, seatColor(seat.seat), contact.action, 0.7);
      pen.globalAlpha = contact.strength;
      for (const { x, y } of cells.map((cell) => rectOf(port, cell))) pen.drawImage(tile, x, y);
      pen.globalAlpha = 1;
    }
    if (own.includes(seat.seat)) {
      const glow = this.effects.newness(seat.seat, now);
      if (glow > 0) drawOutline(pen, port, cells, { color: palette.white, width: 4 * width, opacity: glow / 2 });
      drawOutline(pen, port, cells, { color: palette.white, width });
    }
    if (!contact) return;
    // The whole chain is ringed in the pusher's colour, or in red if it could not move.
    const color = contact.isRefused ? palette.bad : seatColor(contact.by);
    drawOutline(pen, port, cells, { color, width: 1.5 * width, opacity: contact.strength });
  }

  /** @param {Viewport} port @param {Falling} falling @param {Look} look */
  #tagOf(port, { seat, cells }, { own, now }) {
    const contact = this.effects.contact(seat, now);
    let icon = "";
    if (contact?.by === seat.seat) icon = contact.isRefused ? "cross" : contact.action.replace("drop", "down");
    const isStrong = icon !== "" || own.includes(seat.seat);
    return { seat: seat.seat, name: nameOf(seat.name), icon, isStrong, piece: boundsOf(port, cells) };
  }
}
