// What this browser is being taught: the demos that it has not met, a latecomer's welcome, and each hint once.

import { changeSettings, readSettings, settings } from "../storage/settings.js";
import { catalogue } from "./catalogue.js";
import { depthOf } from "./state.js";

/** @import { Match } from "./match.js" */

const demoMs = 5000;
const mostDemos = 2;
const hintMs = 6000;
/** A latecomer's welcome lies over the board below this, and gives way to their piece. */
const welcomeDepth = 0.42;

/** @param {string} name of a demo or a hint */
function meet(name) {
  readSettings();
  if (!settings.met[name]) changeSettings({ met: { ...settings.met, [name]: true } });
}

/** @param {Moment} moment */
export const isHint = ({ kind }) => catalogue.callouts.some((each) => each.kind === kind && each.style === "hint");

export class Lessons {
  #isInRound = false;
  /** @type {{ demos: string[], at: number } | null} */
  #welcome = null;
  /** @type {{ moment: Moment, at: number } | null} */
  #hint = null;

  /** What a latecomer is shown now. One who knows the game has no `demo`. @returns {{ demo?: string } | null} */
  get welcome() {
    if (!this.#welcome) return null;
    const [{ demos }, turn] = [this.#welcome, this.#turn];
    return turn < Math.max(1, demos.length) ? { demo: demos[turn] } : null;
  }

  get hint() {
    return this.#hint && performance.now() - this.#hint.at < hintMs ? this.#hint.moment : null;
  }

  get #turn() {
    return Math.floor((performance.now() - (this.#welcome?.at ?? 0)) / demoMs);
  }

  /** Ends a latecomer's welcome, whose demo then counts as met. */
  dismiss() {
    const demo = this.welcome?.demo;
    if (demo) meet(demo);
    this.#welcome = null;
  }

  /** @param {Match} match @param {State | null} before @param {State} state the room's @param {Moment[]} moments */
  observe(match, before, state, moments) {
    const isInRound = state.phase === "playing" && match.players.length > 0;
    if (isInRound && !this.#isInRound) this.#enter(match, before, state);
    this.#isInRound = isInRound;
    this.#welcome?.demos.slice(0, this.#turn).forEach(meet);
    if (!isInRound || !this.welcome || depthOf(state, match.players[0]) > welcomeDepth) this.#welcome = null;
    if (!isInRound) this.#hint = null;
    // Nobody is looking at a hidden page.
    if (!isInRound || document.hidden) return;
    if (state.demo) meet(state.demo);
    const moment = moments.filter(isHint)
      .find((each) => match.own.includes(each.seat ?? -1) && !settings.met[each.kind]);
    // One that would cut another short is left for a later round.
    if (!moment || this.hint) return;
    meet(moment.kind);
    this.#hint = { moment, at: performance.now() };
  }

  /** @param {Match} match @param {State | null} before @param {State} state */
  #enter(match, before, state) {
    const unmet = state.game.demos.filter((name) => !settings.met[name]);
    const isNew = before ? before.phase === "playing" : !match.link.isResumed;
    // A phone that was locked as the round began has missed its demos too.
    const isLate = isNew || (state.tick > 0 && unmet.includes(state.game.key));
    if (state.countdown > 0 && state.tick === 0) for (const demo of unmet) match.send("show_demo", { demo });
    else if (isLate) this.#welcome = { demos: unmet.slice(0, mostDemos), at: performance.now() };
  }
}
