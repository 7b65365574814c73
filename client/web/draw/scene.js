// One frame of the board.

import { SettledShapes } from "../model/settled_shapes.js";
import {
  boxSize, cellsOf, fallersOf, firstCrate, inRound, isAlone, isRunning, landing, laneOf,
} from "../model/state.js";
import { nameOf } from "../texts.js";
import { Callouts } from "./callouts.js";
import { Camera, clamp, frameColumns } from "./camera.js";
import { drawCrate, drawCrateSigns, drawLineUp } from "./crates.js";
import { EventEffects } from "./event_effects.js";
import { Ground } from "./ground.js";
import { MomentEffects } from "./moment_effects.js";
import { NameTags } from "./name_tags.js";
import { drawCable, drawFixtures, drawRamTrack, isRestless } from "./rigging.js";
import { drawGuide, drawShip, drawShipLetters, guidedCrates, shipsOf } from "./ships.js";
import {
  boundsOf, drawIcon, drawOutline, fill, haloOf, inset, paintOf, palette, rectOf, seatColor, teams, tileOf,
} from "./sprites.js";
import { ThingEffects } from "./thing_effects.js";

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

/**
 * All that lies behind the crates: guides, ships and cables.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ drawn: Drawn[], ships: import("./ships.js").Ship[] }} shown
 * @param {Look} look
 */
function drawHarbour(pen, port, state, { drawn, ships }, look) {
  const shipOf = (/** @type {Crate} */ crate) => ships.find(({ crates }) => crates.includes(crate));
  for (const crate of guidedCrates(state, look.own)) drawGuide(pen, port, state, { crate, ship: shipOf(crate) }, look);
  for (const crate of state.crates) if (crate.kind === "ram") drawRamTrack(pen, port, state, crate, look);
  for (const { crate, cells } of drawn) {
    if (crate) drawCable(pen, port, { crate, cells, floor: shipOf(crate)?.floor }, look);
  }
  for (const ship of ships) drawShip(pen, port, ship);
  for (const ship of ships.length > 1 ? ships : []) drawShipLetters(pen, port, ship, look.scale);
}

export class Scene {
  effects = new EventEffects();
  /** @type {Focus | null} What to show, in place of one's own pieces or the whole board. */
  focus = null;
  /** The board is then everyone's, whoever sits here, and names are large enough for the back of a room. */
  isProjected = false;
  /** @type {number[]} The seats whose pieces get no tag. */
  unnamed = [];
  #shapes = new SettledShapes();
  #moments = new MomentEffects(this.effects);
  #things = new ThingEffects(this.effects);
  #callouts = new Callouts();
  #tags = new NameTags();
  #camera = new Camera();
  #ground = new Ground();
  #observedAt = 0;

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments */
  observe(state, events, moments) {
    const now = this.#observedAt = performance.now();
    this.#shapes.observe(state, events);
    this.effects.observe(state, events, now);
    this.#moments.observe(state, events, moments, now);
    this.#things.observe(state, events, now);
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
    // The server sends no update for the tick alone.
    const tick = state.tick + (isRunning(state) ? 0.06 * (now - this.#observedAt) : 0);
    const look = { own, scale, now, tick, isCalm: reducedMotion.matches, leastText };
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
    return this.#camera.isMoving || (isRunning(state) && state.crates.some((crate) => isRestless(crate, tick)))
      || now < Math.max(this.effects.until, this.#callouts.until, this.#moments.until, this.#things.until);
  }

  /** @param {Viewport} port @param {State} state @param {Faller[]} fallers @param {Look} look @returns {Drawn[]} */
  #visible(port, state, fallers, { isCalm, now }) {
    const last = port.first + port.w / port.cell;
    return fallers.filter(({ piece }) => piece.col + boxSize > port.first && piece.col < last).map((faller) => {
      const [{ piece }, [rows, columns]] = [faller, isCalm ? [0, 0] : this.effects.offset(faller.id, now)];
      const shudder = faller.crate && !isCalm ? this.#things.shudder(faller.crate, now) : 0;
      // In 64ths, which add exactly, so that an outline still knows which cells are neighbours.
      const [row, col] = [piece.row + rows, piece.col + columns + shudder].map((at) => Math.round(at * 64) / 64);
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
    const isInView = (/** @type {Crate} */ { dock }) =>
      !!dock && dock.col + dock.width > port.first && dock.col < port.first + port.w / port.cell;
    const ships = shipsOf(state, state.crates.filter(isInView));
    drawFixtures(pen, port, state, look);
    if (isPlaying) {
      this.#moments.drawBehind(pen, port, state, look);
      if (state.rules.lane_ticks) drawLanes(pen, port, state, look);
      drawHarbour(pen, port, state, { drawn, ships }, look);
      for (const each of drawn) if (each.seat) drawBeneath(pen, port, state, each, look);
    }
    this.#things.draw(pen, port, state, look);
    this.effects.draw(pen, port, state, look);
    if (!look.isCalm) this.#moments.drawMoving(pen, port, look.now);
    // The pieces pass in front of words.
    const pieces = drawn.map(({ cells }) => boundsOf(port, cells));
    const words = isPlaying ? this.#callouts.draw(pen, port, { ...look, pieces }) : [];
    for (const { id, piece, crate, cells } of drawn) {
      if (crate) drawCrate(pen, port, state, crate, cells);
      else stamp(pen, port, cells, tileOf(port.cell, paintOf(state, id, piece.shape), "falling"));
    }
    if (isPlaying) for (const each of drawn) this.#drawHighlights(pen, port, each, look);
    for (const { crate, cells } of isPlaying ? drawn : []) {
      if (!crate) continue;
      drawCrateSigns(pen, port, state, { crate, cells, scale, isLettered: ships.length > 1 });
      words.push(...drawLineUp(pen, port, { crate, cells, pushers: this.#things.pushers(crate, look.now) }, look));
    }
    this.effects.drawObstacles(pen, port, state, look.now);
    pen.restore();
    if (isPlaying && !isAlone(state)) this.#drawTags(pen, port, state, drawn, { ...look, words });
  }

  /** @type {(pen: CanvasRenderingContext2D, port: Viewport, drawn: Drawn, look: Look) => void} */
  #drawHighlights(pen, port, drawn, { own, scale, now }) {
    const [{ id, cells, crate }, width] = [drawn, clamp(port.cell / 10, scale, 3 * scale)];
    const contact = this.effects.contact(drawn, now);
    if (!crate && contact && contact.by !== id && !contact.isRefused) {
      // The arrow stands in for the seat's mark.
      const paint = { color: seatColor(id), mark: arrowOf(contact.action) };
      pen.globalAlpha = contact.strength;
      stamp(pen, port, cells, tileOf(port.cell, paint, "pushed"));
      pen.globalAlpha = 1;
    }
    if (own.includes(id)) {
      const glow = this.effects.newness(id, now);
      if (glow > 0) drawOutline(pen, port, cells, { color: palette.white, width: 4 * width, opacity: glow / 2 });
      drawOutline(pen, port, cells, { color: palette.white, width });
    }
    if (!contact) return;
    // The whole chain is ringed in the pusher's colour, or in red if it could not move.
    const pusher = contact.by < firstCrate ? seatColor(contact.by) : palette.flame;
    const color = contact.isRefused ? palette.bad : pusher;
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
    const tags = drawn.filter(({ id }) => !this.unnamed.includes(id))
      .flatMap((each) => (each.seat ? this.#tagOf(port, each, each.seat, { ...look, leader }) : []));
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
