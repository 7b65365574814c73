// Turns keys, buttons and fingers that are held into actions.

import { settings } from "../storage/settings.js";

/** @typedef {{ player: number, action: Action, interval: number, timer: number }} Held */

/** @param {Held} held */
const isSideways = (held) => held.action === "left" || held.action === "right";

export class Repeater {
  /** @type {Map<string, Held>} By what holds it, the earliest first. */
  #held = new Map();

  /** @param {(player: number, action: Action) => void} act */
  constructor(act) {
    this.act = act;
  }

  /**
   * @param {string} source a key, a button or a finger
   * @param {number} player
   * @param {Action} action
   * @param {number} [slowness] how many times longer than a key's its intervals are
   */
  press(source, player, action, slowness = 1) {
    this.release(source);
    this.act(player, action);
    const held = { player, action, interval: settings.repeat_interval_ms * slowness, timer: 0 };
    if (!isSideways(held) && action !== "down") return;
    // With both directions held, the later one wins.
    for (const other of this.#rivals(held)) clearTimeout(other.timer);
    this.#held.set(source, held);
    this.#repeat(held, settings.repeat_delay_ms * Math.sqrt(slowness));
  }

  /** @param {string} source */
  release(source) {
    const held = this.#held.get(source);
    if (!held) return;
    clearTimeout(held.timer);
    this.#held.delete(source);
    const overruled = this.#rivals(held).pop();
    if (overruled) this.#repeat(overruled, settings.repeat_delay_ms);
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source);
  }

  /** @param {Held} held */
  #rivals(held) {
    const all = isSideways(held) ? [...this.#held.values()] : [];
    return all.filter((other) => other.player === held.player && isSideways(other));
  }

  /** @param {Held} held @param {number} delay */
  #repeat(held, delay) {
    clearTimeout(held.timer);
    held.timer = setTimeout(() => {
      this.#repeat(held, held.interval);
      this.act(held.player, held.action);
    }, delay);
  }
}
