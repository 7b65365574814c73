// One frame of the board.

import { SettledShapes } from "../model/settled_shapes.js";
import { boxSize, cellsOf, fallersOf, inRound, isAlone, landing, laneOf } from "../model/state.js";
import { nameOf } from "../texts.js";
import { Callouts } from "./callouts.js";
import { Camera, clamp, frameColumns } from "./camera.js";
import { crateColor, drawCrate, drawCrateSigns, drawDock } from "./crates.js";
import { EventEffects } from "./event_effects.js";
import { Ground } from "./ground.js";
import { MomentEffects } from "./moment_effects.js";
import { NameTags } from "./name_tags.js";
import {
  boundsOf, drawIcon, drawOutline, fill, haloOf, inset, paintOf, palette, rectOf, seatColor, teams, tileOf,
} from "./sprites.js";

/** @typedef {Faller & { cells: Cell[] }} Drawn Its cells are where they are in this frame. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const densest = 3;

/** @param {Action} action */
const arrowOf = (action) => (action === "drop" ? "down" : action);

/**
 * A piece's halo, and its ghost.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, drawn: Drawn, look: Look) => void}
 */
function drawBeneath(pen, port, state, { id, piece, cells: falling }, { own, scale }) {
  const [cells, isOwn] = [cellsOf(state, landing(state, piece)), own.includes(id)];
  const { color, mark } = paintOf(state, id, piece.shape);
  const halo = inset(boundsOf(port, falling), -1.1 * port.cell);
  pen.drawImage(haloOf(color), halo.x, halo.y, halo.w, halo.h);
  for (const cell of cells) {
    fill(pen, rectOf(port, cell), color, isOwn ? 0.24 : 0.12);
    if (isOwn) drawIcon(pen, mark, inset(rectOf(port, cell), port.cell * 0.32), `${color}b3`);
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
  effects = new EventEffects();
  /** @type {Columns | null} What to show, in place of one's own pieces or the whole board. */
  focus = null;
  /** The board is then everyone's, whoever sits here, and names are large enough for the back of a room. */
  isProjected = false;
  #shapes = new SettledShapes();
  #moments = new MomentEffects(this.effects);
  #callouts = new Callouts();
  #tags = new NameTags();
  #camera = new Camera();
  #ground = new Ground();

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments */
  observe(state, events, moments) {
    const now = performance.now();
    this.#shapes.observe(state, events);
    this.effects.observe(state, events, now);
    this.#moments.observe(state, events, moments, now);
    this.#callouts.observe(state, moments, now);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   * @param {number[]} seats those to follow and to outline
   * @returns {boolean} whether the next frame would differ
   */
  draw(canvas, state, seats) {
    const own = this.isProjected ? [] : seats;
    const [scale, now] = [Math.min(densest, devicePixelRatio), performance.now()];
    const [w, h] = [Math.round(canvas.clientWidth * scale), Math.round(canvas.clientHeight * scale)];
    const pen = canvas.getContext("2d");
    if (!pen || Math.min(w, h) < 40 * scale) return false;
    if (canvas.width !== w || canvas.height !== h) Object.assign(canvas, { width: w, height: h });
    pen.clearRect(0, 0, w, h);

    const leastText = scale * Math.max(11, this.isProjected ? innerHeight / 50 : 0);
    const look = { own, scale, now, isCalm: reducedMotion.matches, leastText };
    const followed = state.seats.filter((seat) => own.includes(seat.seat) && seat.state !== "benched");
    const area = inset({ x: 0, y: 0, w, h }, 5 * scale);
    const { ports, strip } = this.focus
      ? frameColumns(state, area, this.focus)
      : this.#camera.frame(state, followed, area, look);
    for (const port of ports) port.y += Math.round(this.#moments.bump(look) * Math.min(port.cell / 4, 5 * scale));
    const [fallers, settled] = [fallersOf(state), { ...state, rows: this.#shapes.rows ?? state.rows }];
    this.effects.follow(fallers, look);
    this.#ground.draw(pen, ports, settled, scale);
    for (const port of ports) this.#drawPort(pen, port, state, this.#visible(port, state, fallers, look), look);
    if (strip) this.#ground.drawStrip(pen, strip, ports[0], settled, look);
    return this.#camera.isMoving || now < Math.max(this.effects.until, this.#callouts.until, this.#moments.until);
  }

  /** @param {Viewport} port @param {State} state @param {Faller[]} fallers @param {Look} look @returns {Drawn[]} */
  #visible(port, state, fallers, { isCalm, now }) {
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
      this.#moments.drawBehind(pen, port, state, look);
      if (state.rules.lane_ticks) drawLanes(pen, port, state, look);
      for (const crate of state.crates) drawDock(pen, port, state, crate, scale);
      for (const each of drawn) if (each.seat) drawBeneath(pen, port, state, each, look);
    }
    this.effects.draw(pen, port, state, look);
    if (!look.isCalm) this.#moments.drawMoving(pen, port, look.now);
    // The pieces pass in front of words.
    const pieces = drawn.map(({ cells }) => boundsOf(port, cells));
    const words = isPlaying ? this.#callouts.draw(pen, port, { ...look, pieces }) : [];
    for (const { id, piece, crate, cells } of drawn) {
      if (crate) drawCrate(pen, port, crate, cells);
      else stamp(pen, port, cells, tileOf(port.cell, paintOf(state, id, piece.shape), "falling"));
    }
    if (isPlaying) for (const each of drawn) this.#drawHighlights(pen, port, state, each, look);
    this.effects.drawObstacles(pen, port, state, look.now);
    pen.restore();
    if (isPlaying && !isAlone(state)) this.#drawTags(pen, port, state, drawn, { ...look, words });
  }

  /** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, drawn: Drawn, look: Look) => void} */
  #drawHighlights(pen, port, state, drawn, { own, scale, now }) {
    const [{ id, cells, crate }, width] = [drawn, clamp(port.cell / 10, scale, 3 * scale)];
    const contact = this.effects.contact(drawn, now);
    if (contact && contact.by !== id && !contact.isRefused) {
      // The arrow stands in for the seat's mark, or the crate's braces.
      const paint = { color: crate ? crateColor(crate) : seatColor(id), mark: arrowOf(contact.action) };
      pen.globalAlpha = contact.strength;
      stamp(pen, port, cells, tileOf(port.cell, paint, "pushed"));
      pen.globalAlpha = 1;
    }
    if (crate) drawCrateSigns(pen, port, state, { crate, cells, scale, isPushed: !!contact && contact.strength > 0.5 });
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

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {Drawn[]} drawn
   * @param {Look & { words: Rect[] }} look
   */
  #drawTags(pen, port, state, drawn, look) {
    const { leader } = state;
    const tags = drawn.flatMap((each) => (each.seat ? this.#tagOf(port, each, each.seat, { ...look, leader }) : []));
    const crates = drawn.filter((each) => each.crate).map(({ cells }) => inset(boundsOf(port, cells), -port.cell / 2));
    const ghosts = drawn.filter(({ id }) => look.own.includes(id))
      .map(({ piece }) => boundsOf(port, cellsOf(state, landing(state, piece))));
    this.#tags.draw(pen, port, tags, { ...look, state, spared: [...crates, ...ghosts, ...look.words] });
  }

  /** @param {Viewport} port @param {Drawn} drawn @param {Seat} seat @param {Look & { leader: number | null }} look */
  #tagOf(port, drawn, { seat, name, team }, { own, now, scale, leader }) {
    const contact = this.effects.contact(drawn, now);
    const isPushing = contact?.by === seat;
    let icon = seat === leader ? "crown" : teams[team ?? -1]?.mark ?? "";
    if (isPushing) icon = contact.isRefused ? "cross" : arrowOf(contact.action);
    const isStrong = isPushing || seat === leader || own.includes(seat);
    const paint = isStrong || this.isProjected
      ? { ink: palette.night, ground: seatColor(seat) }
      : { ink: teams[team ?? -1]?.color ?? palette.text, ground: `${palette.control}d9` };
    const pill = { text: nameOf(name), icon, longest: isStrong || port.cell >= 24 * scale ? 9 : 6, ...paint };
    return { seat, pill, isStrong, piece: boundsOf(port, drawn.cells) };
  }
}
