// What a projector keeps from frame to frame of a round, and where that makes it look.

import { calloutOf } from "../draw/callouts.js";
import { columnsInCloseUp } from "../draw/camera.js";
import { inRound, widthOf } from "../model/state.js";
import { Director } from "./director.js";
import { Feed } from "./feed.js";
import { InstantReplay } from "./instant_replay.js";
import { drawOverview } from "./overview.js";
import { drawSketches } from "./wall.js";

/** @import { App } from "../app.js" */

/** Up to so many, everyone's piece has its name. */
const mostAlwaysNamed = 8;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Broadcast {
  feed = new Feed();
  replay = new InstantReplay();
  /** However small that makes the board. */
  wantsWhole = false;
  #director = new Director();

  /** At another table. */
  beginAnew() {
    [this.feed, this.replay, this.#director] = [new Feed(), new InstantReplay(), new Director()];
  }

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments */
  observe(state, events, moments) {
    const at = performance.now();
    this.feed.observe(state, moments);
    this.replay.observe({ state, events, moments, at });
    const deeds = moments.map((moment) => ({ seat: moment.seat, rank: calloutOf(state, moment)?.rank ?? 0 }));
    if (state.phase === "playing") this.#director.observe(state, { events, deeds }, at);
    else this.#director = new Director();
  }

  /** Whether the whole board would be too small for the back of a room. @param {State} state */
  isTooWide(state) {
    const cell = innerHeight * Math.min(1 / 36, 0.84 / state.rows.length);
    return widthOf(state) * cell > (state.hall ? 0.62 : 0.75) * innerWidth;
  }

  /** The push that is being shown again. That is a shot like any other. @param {boolean} isDirected */
  replayed(isDirected) {
    const now = performance.now();
    if (!isDirected || this.#director.mayCut(now)) this.replay.beginIfDue(now);
    return this.replay.showing(now);
  }

  /**
   * Aims the scene, and draws the arena's other canvases.
   * @param {App} app @param {State} state @param {number[]} own
   * @returns {boolean} whether the next frame would differ
   */
  direct({ root, scene, match }, state, own) {
    drawSketches(root, match?.tables ?? []);
    const [now, director, seats] = [performance.now(), this.#director, inRound(state).map(({ seat }) => seat)];
    const [board, overview, again] = [".arena .board > canvas:not([class])", "canvas.overview", "canvas.again"]
      .map((query) => /** @type {HTMLCanvasElement | null} */ (root.querySelector(query)));
    scene.unnamed = seats.length <= mostAlwaysNamed || state.countdown > 0
      ? []
      : seats.filter((seat) => seat !== state.leader && !own.includes(seat) && !director.isBusy(seat, now));
    again?.parentElement?.style.setProperty("--passed", String(this.replay.draw(again, now)));
    if (!board || !overview) {
      scene.focus = null;
      return !!again;
    }
    let isMoving = !!again;
    if (again && scene.focus) {
      director.forgetShot();
    } else {
      const width = columnsInCloseUp(state, board);
      const { first, isPanning } = director.shoot(width, !reducedMotion.matches, now);
      scene.focus = { col: first, width };
      isMoving ||= isPanning;
    }
    drawOverview(overview, state, scene.focus);
    return isMoving;
  }
}
