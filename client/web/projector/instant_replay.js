// Keeps the last seconds of a round, to show a long chain or a heave again, close and at half speed.

import { Scene } from "../draw/scene.js";
import { boxSize, fallersOf, firstCrate, isRunning } from "../model/state.js";

const leadMs = 1500;
const tailMs = 1000;
const slowness = 2;
const lengthMs = slowness * (leadMs + tailMs);
/** From the start of one to the next push that may be caught. */
const restMs = 30_000;
/** The least that it shows: so many rows, and a box's columns for each piece of the chain and for one more. */
const leastRows = 10;

/** @typedef {{ state: State, events: GameEvent[], moments: Moment[], at: number }} Frame */
/** @typedef {Frame & { moment: Moment, chain: number[], focus: Focus }} Catch */

/** @param {Frame} frame @param {Moment} moment @returns {Catch} */
function catchOf(frame, moment) {
  const chain = frame.events.filter(({ kind, seat }) => kind === "push" && seat === moment.seat)
    .flatMap(({ seat, moved, crates = [] }) => [seat, ...moved, ...crates.map((id) => firstCrate + id)]);
  const places = [moment, ...fallersOf(frame.state).filter(({ id }) => chain.includes(id))
    .map(({ piece }) => ({ row: piece.row + boxSize / 2, col: piece.col + boxSize / 2 }))];
  /** @param {"row" | "col"} axis @param {number} span */
  const start = (axis, span) => Math.round(places.reduce((sum, at) => sum + at[axis], 0) / places.length - span / 2);
  const width = boxSize * places.length;
  const focus = { col: start("col", width), width, row: start("row", leastRows), height: leastRows };
  return { ...frame, moment, chain, focus };
}

export class InstantReplay {
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Catch | null} */
  #caught = null;
  /** @type {{ at: number, scene: Scene, next: number } | null} */
  #run = null;
  #restsUntil = 0;

  /** @param {Frame} frame */
  observe(frame) {
    const { state, moments, at } = frame;
    // Nobody would miss the end of a round for it.
    const isEnding = moments.some(({ kind }) => kind === "last_seconds");
    if (isEnding) this.#restsUntil = at + lengthMs;
    if (isEnding || !isRunning(state) || (this.#run && !this.showing(at))) {
      [this.#frames, this.#caught, this.#run] = [[], null, null];
    }
    if (this.#run || !isRunning(state) || (this.#caught && at > this.#caught.at + tailMs)) return;
    this.#frames.push(frame);
    for (const moment of at < this.#restsUntil ? [] : moments) {
      const isGreat = moment.kind === "chain" || moment.kind === "heave";
      if (isGreat && moment.count > (this.#caught?.moment.count ?? 0)) this.#caught = catchOf(frame, moment);
    }
    while (this.#frames[1]?.at <= (this.#caught?.at ?? at) - leadMs) this.#frames.shift();
  }

  /** Begins to show the push that it has caught, once all of it has happened. @param {number} now */
  beginIfDue(now) {
    if (this.#run || !this.#caught || now < this.#caught.at + tailMs) return;
    const { focus, chain, state } = this.#caught;
    const unnamed = state.seats.map(({ seat }) => seat).filter((seat) => !chain.includes(seat));
    this.#run = { at: now, scene: Object.assign(new Scene(true), { focus, unnamed }), next: 0 };
    this.#restsUntil = now + restMs;
  }

  /** @param {number} now @returns {Catch | null} */
  showing(now) {
    return this.#run && now - this.#run.at < lengthMs ? this.#caught : null;
  }

  /** @param {HTMLCanvasElement} canvas @param {number} now @returns {number} how far it has got, from 0 to 1 */
  draw(canvas, now) {
    const [run, frames] = [this.#run, this.#frames];
    if (!run || !this.#caught) return 1;
    const then = this.#caught.at - leadMs + (now - run.at) / slowness;
    while (run.next === 0 || frames[run.next]?.at <= then) {
      const { state, events, moments } = frames[run.next++];
      run.scene.observe(state, events, moments);
    }
    run.scene.draw(canvas, frames[run.next - 1].state, []);
    return Math.min(1, (now - run.at) / lengthMs);
  }
}
