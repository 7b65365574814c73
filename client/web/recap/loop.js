// Shows a few seconds of states again and again.

import { Scene } from "../draw/scene.js";
import { applied } from "../model/state.js";

const ticksPerMs = 0.06;
/** On the last state, before it starts again. */
const restTicks = 60;

export class Loop {
  /** How often it has begun. */
  runs = 0;
  /** @type {{ state: State, events: GameEvent[], moments: Moment[] }[]} */
  #frames = [];
  #scene = new Scene();
  #began = -Infinity;
  #next = 0;

  /** @param {string} text a snapshot and updates, one to a line @param {Columns} focus */
  constructor(text, focus) {
    this.focus = focus;
    let state = null;
    for (const line of text.trim().split("\n")) {
      const message = JSON.parse(line);
      state = applied(state, message);
      this.#frames.push({ state, events: message.events ?? [], moments: message.moments ?? [] });
    }
  }

  /** @param {HTMLCanvasElement} canvas @returns {number} how far it has got, from 0 to 1 */
  draw(canvas) {
    const [frames, now] = [this.#frames, performance.now()];
    const first = frames[0].state.tick;
    const length = frames[frames.length - 1].state.tick - first + restTicks;
    if ((now - this.#began) * ticksPerMs >= length) {
      [this.#scene, this.#began, this.#next] = [new Scene(), now, 0];
      this.#scene.focus = this.focus;
      ++this.runs;
    }
    const passed = (now - this.#began) * ticksPerMs;
    while (this.#next < frames.length && frames[this.#next].state.tick <= first + passed) {
      const { state, events, moments } = frames[this.#next++];
      this.#scene.observe(state, events, moments);
    }
    this.#scene.draw(canvas, frames[this.#next - 1].state, []);
    return passed / length;
  }
}
