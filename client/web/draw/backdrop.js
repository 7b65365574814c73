// The harbour behind the whole page. It is painted when it changes, and the browser alone moves its weather.

import { isRunning } from "../model/state.js";
import { drawingUrl, edition } from "./drawings.js";
import { harbourOf, menuHarbour, paintScenery, skyHeight } from "./scenery.js";

/** It is soft, and lies behind all else. */
const densest = 1.5;

export class Backdrop {
  #root = Object.assign(document.createElement("div"), { id: "backdrop" });
  #canvas = document.createElement("canvas");
  #shown = "";

  /**
   * With no board to lie behind, it is dim.
   * @param {State | null | undefined} state
   * @param {Element | null} board
   * @param {number | null} below how far down the board the horizon is
   */
  follow(state, board, below) {
    if (edition === 0) return;
    const harbour = state && state.phase !== "lobby" ? harbourOf(state) : menuHarbour;
    const horizon = board && below !== null ? board.getBoundingClientRect().top + below : null;
    const root = this.#root;
    if (!root.isConnected) {
      const layers = ["drift", "drift low", "rain"]
        .map((className) => Object.assign(document.createElement("div"), { className }));
      root.append(this.#canvas, ...layers);
      root.setAttribute("aria-hidden", "true");
      document.body.append(root);
    }
    root.classList.toggle("moving", !!horizon && !!state && isRunning(state) && !state.yard);
    const [w, h, scale] = [innerWidth, innerHeight, Math.min(densest, devicePixelRatio)];
    const line = Math.round(Math.max(0.3 * h, horizon ?? 0.86 * h));
    const key = String([harbour, line, !horizon, w, h, scale, harbour === menuHarbour || edition]);
    const pen = this.#canvas.getContext("2d", { alpha: false });
    if (key === this.#shown || !pen) return;
    this.#shown = key;
    Object.assign(this.#canvas, { width: Math.round(w * scale), height: Math.round(h * scale) });
    paintScenery(pen, { harbour, horizon: line * scale, isDim: !horizon });
    root.style.setProperty("--unit", `${line / skyHeight}px`);
    for (const part of ["drift", "rain"]) {
      const url = drawingUrl(`${harbour}_${part}`);
      root.style.setProperty(`--${part}`, url ? `url("${url}")` : "none");
    }
    root.classList.toggle("raining", !!drawingUrl(`${harbour}_rain`));
  }
}
