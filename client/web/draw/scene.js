// One frame of the board.

import { boxSize, cellsOf, fallersOf, inRound, isRunning, landing, laneOf } from "../model/state.js";
import { nameOf } from "../texts.js";
import { Callouts } from "./callouts.js";
import { Camera, frameColumns, rim } from "./camera.js";
import { drawCrate, drawCrateSigns, drawLineUp } from "./crates.js";
import { EventEffects } from "./event_effects.js";
import { Fleet } from "./fleet.js";
import { Ground } from "./ground.js";
import { guidedCrates, needsLetters } from "./guidance.js";
import { Heap } from "./heap.js";
import { MomentEffects } from "./moment_effects.js";
import { NameTags } from "./name_tags.js";
import { drawGhosts, drawPieces } from "./piece_layer.js";
import { drawCable, drawFixtures, drawRamTrack, isRestless } from "./rigging.js";
import { horizonOf } from "./scenery.js";
import { deckOf, drawGuide, drawShips, shipsIn } from "./ships.js";
import {
  boundsOf, fill, inset, isColoredByShape, mixed, paintOfSeat, palette, rectOf, seatColor, teams,
} from "./sprites.js";
import { Strip } from "./strip.js";
import { ThingEffects } from "./thing_effects.js";

/** @typedef {Faller & { cells: Cell[] }} Drawn Its cells are where they are in this frame. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A third pixel for each of CSS would more than double the work, and could hardly be seen. */
const densest = 2;

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, look: Look) => void} */
function drawLanes(pen, port, state, { own, scale }) {
  for (const { seat } of inRound(state)) {
    const lane = { ...rectOf(port, [0, laneOf(state, seat)]), w: boxSize * port.cell };
    fill(pen, { ...lane, h: (own.includes(seat) ? 6 : 3) * scale }, seatColor(seat));
  }
}

/**
 * All that lies behind the crates: guides, ships and cables.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {{ drawn: Drawn[], ships: import("./ships.js").Shown[], guided: Crate[], isLettered: boolean }} shown
 * @param {Look} look
 */
function drawHarbour(pen, port, state, { drawn, ships, guided, isLettered }, look) {
  const shipOf = (/** @type {Crate} */ crate) => ships.find(({ crates }) => crates.includes(crate));
  for (const crate of guided) drawGuide(pen, port, state, crate, shipOf(crate));
  for (const crate of state.crates) if (crate.kind === "ram") drawRamTrack(pen, port, state, crate, look);
  for (const { crate, cells } of drawn) {
    const ship = crate && shipOf(crate);
    if (crate) drawCable(pen, port, { crate, cells, deck: ship && deckOf(ship) }, look);
  }
  drawShips(pen, port, state, ships, { scale: look.scale, isLettered });
}

export class Scene {
  effects = new EventEffects();
  /** @type {Focus | null} What to show, in place of one's own pieces or the whole board. */
  focus = null;
  /** @type {number[]} The seats whose pieces get no tag. */
  unnamed = [];
  /** Its harbour is to lie behind the whole page, and not only behind the board. */
  fillsScreen = false;
  /** @type {number | null} Where the sea then begins, in CSS pixels down the canvas. A folded board has none. */
  horizon = null;
  /** @type {Viewport[]} Of the last frame. */
  ports = [];
  #heap = new Heap();
  #moments = new MomentEffects(this.effects);
  #things = new ThingEffects(this.effects);
  #callouts = new Callouts();
  #tags = new NameTags();
  #camera = new Camera();
  #ground = new Ground();
  #strip = new Strip();
  #fleet = new Fleet();
  #observedAt = 0;

  /** @param {boolean} [isProjected] The board is then everyone's, and names are large enough for the back of a room. */
  constructor(isProjected = false) {
    this.isProjected = isProjected;
  }

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments */
  observe(state, events, moments) {
    const now = this.#observedAt = performance.now();
    this.#heap.observe(state, events);
    this.effects.observe(state, events, now);
    this.#moments.observe(state, events, moments, now);
    this.#things.observe(state, events, now);
    this.#fleet.observe(state, events, now);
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
    const area = inset({ x: 0, y: 0, w, h }, rim * scale);
    const { ports, strip } = this.focus
      ? frameColumns(state, area, this.focus)
      : this.#camera.frame(state, followed, area, look);
    const isOpen = this.fillsScreen && ports.length === 1;
    this.horizon = isOpen ? Math.min(h, horizonOf(ports[0])) / scale : null;
    this.ports = ports;
    for (const port of ports) port.y += Math.round(this.#moments.bump(look) * Math.min(port.cell / 4, 5 * scale));
    const fallers = fallersOf(state);
    this.effects.follow(fallers, look);
    this.#ground.draw(pen, ports, state, { scale, isOpen });
    this.#heap.draw(pen, ports, state);
    for (const port of ports) this.#drawPort(pen, port, state, this.#visible(port, state, fallers, look), look);
    if (strip) this.#strip.draw(pen, strip, ports[0], state, look);
    return this.#camera.isMoving || (isRunning(state) && state.crates.some((crate) => isRestless(crate, tick)))
      || now < Math.max(this.effects.until, this.#callouts.until, this.#moments.until, this.#things.until,
        this.#fleet.until);
  }

  /** @param {Viewport} port @param {State} state @param {Faller[]} fallers @param {Look} look @returns {Drawn[]} */
  #visible(port, state, fallers, { isCalm, now }) {
    const last = port.first + port.w / port.cell;
    return fallers.filter(({ piece }) => piece.col + boxSize > port.first && piece.col < last).map((faller) => {
      const [{ piece }, [rows, columns]] = [faller, isCalm ? [0, 0] : this.effects.offset(faller, now)];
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
    const ships = shipsIn(port, state, this.#fleet.ships(state), look);
    const [guided, isLettered] = [guidedCrates(state, look.own), needsLetters(state)];
    drawFixtures(pen, port, state, look);
    if (isPlaying) {
      this.#moments.drawBehind(pen, port, state, look);
      if (state.rules.lane_ticks) drawLanes(pen, port, state, look);
      drawHarbour(pen, port, state, { drawn, ships, guided, isLettered }, look);
      if (!state.yard) drawGhosts(pen, port, state, drawn, look);
    }
    this.#things.draw(pen, port, look);
    this.effects.draw(pen, port, state, look);
    if (!look.isCalm) this.#moments.drawMoving(pen, port, look.now);
    // The pieces pass in front of words.
    const pieces = drawn.map(({ cells }) => boundsOf(port, cells));
    const spared = pieces.filter((_, index) => look.own.includes(drawn[index].id));
    const words = isPlaying ? this.#callouts.draw(pen, port, { ...look, pieces, spared }) : [];
    for (const { crate, cells } of drawn) if (crate) drawCrate(pen, port, state, crate, cells);
    drawPieces(pen, port, state, drawn, { ...look, effects: this.effects });
    for (const { crate, cells } of isPlaying ? drawn : []) {
      if (!crate) continue;
      drawCrateSigns(pen, port, state, { crate, cells, scale, isLettered, isGuided: guided.includes(crate) });
      words.push(...drawLineUp(pen, port, { crate, cells, pushers: this.#things.pushers(crate, look.now) }, look));
    }
    this.effects.drawObstacles(pen, port, state, drawn, look.now);
    pen.restore();
    if (isPlaying && !isColoredByShape(state)) this.#drawTags(pen, port, state, drawn, { ...look, words });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {State} state
   * @param {Drawn[]} drawn
   * @param {Look & { words: Rect[] }} look
   */
  #drawTags(pen, port, state, drawn, look) {
    const tags = drawn.filter(({ id, seat }) => seat?.name && !this.unnamed.includes(id))
      .flatMap((each) => (each.seat ? this.#tagOf(port, each, each.seat, { ...look, state }) : []));
    const crates = drawn.filter((each) => each.crate).map(({ cells }) => inset(boundsOf(port, cells), -port.cell / 2));
    const ghosts = drawn.filter(({ id }) => look.own.includes(id))
      .map(({ piece }) => boundsOf(port, cellsOf(state, landing(state, piece))));
    this.#tags.draw(pen, port, tags, { ...look, state, spared: [...crates, ...ghosts, ...look.words] });
  }

  /** @param {Viewport} port @param {Drawn} drawn @param {Seat} seat @param {Look & { state: State }} look */
  #tagOf(port, drawn, { seat, name, team }, { own, now, state }) {
    const icon = seat === state.leader ? "crown" : (state.teams.length > 0 && teams[team ?? -1]?.mark) || "";
    const isStrong = this.effects.contact(drawn, now)?.by === seat || own.includes(seat);
    const { color } = paintOfSeat(state, seat);
    const paint = isStrong
      ? { ink: palette.night, ground: mixed(color, palette.white, 0.2) }
      : { ink: mixed(color, palette.white, 0.45), ground: `${palette.night}c7` };
    const pill = { text: nameOf(name), icon, longest: isStrong || this.isProjected ? 7 : 5.5, ...paint };
    return { seat, pill, color, isStrong, piece: boundsOf(port, drawn.cells) };
  }
}
