// Words that rise from where something happened: a delivery, a loss, a steal, an assist or a knockout.

import { boxSize, laneOf, seatOf } from "../model/state.js";
import { nameOf, scoreLabel, tr } from "../words.js";
import { clamp } from "./camera.js";
import { pillOf } from "./name_tags.js";
import { palette, rectOf, teams } from "./sprites.js";

const calloutMs = 1600;
const mostCallouts = 32;

/** @typedef {[text: string, icon: string, color: string]} Wording */

/** @param {State} state @param {GameEvent} event @returns {Wording | undefined} */
function wordingOf(state, { kind, seat, points, team }) {
  const name = nameOf(seatOf(state, seat)?.name ?? "?");
  const { mark = "check", color = palette.good } = teams[team ?? -1] ?? {};
  switch (kind) {
    case "delivery": return [`+${scoreLabel(points)}`, mark, color];
    case "crate_lost": return [tr("Lost"), "cross", state.haul ? palette.bad : palette.text];
    case "steal": return [tr("Steal by {}", name), "bolt", palette.accent];
    case "assist": return [tr("Assist by {}", name), "plus", palette.good];
    case "knockout":
      return [tr("{} is knocked out!", name) + (points > 0 ? ` −${scoreLabel(points)}` : ""), "cross", palette.bad];
  }
}

/** @param {State} state @param {GameEvent} event @returns {Cell} */
function placeOf(state, event) {
  if (event.lane) return [0.45 * state.rows.length, event.lane.col + event.lane.width / 2];
  const seat = event.from ?? event.to ?? event.seat;
  const piece = event.piece ?? seatOf(state, seat)?.piece;
  return [piece?.row ?? boxSize, (piece?.col ?? laneOf(state, seat)) + boxSize / 2];
}

export class Callouts {
  /** @type {{ wording: Wording, place: Cell, at: number }[]} */
  #callouts = [];
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {GameEvent[]} events @param {number} now */
  observe(state, events, now) {
    for (const event of events) {
      const wording = wordingOf(state, event);
      if (!wording) continue;
      this.#callouts.push({ wording, place: placeOf(state, event), at: now });
      this.until = now + calloutMs;
    }
    this.#callouts = this.#callouts.filter(({ at }) => now - at < calloutMs).slice(-mostCallouts);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Look} look */
  draw(pen, port, { now, scale, isCalm }) {
    for (const { wording: [text, icon, ground], place: [row, col], at } of this.#callouts) {
      const { x, y } = rectOf(port, [row - (isCalm ? 0 : (now - at) / 1000), col]);
      if (x < port.x || x > port.x + port.w) continue;
      const size = Math.round(clamp(0.8 * port.cell, 13 * scale, 26 * scale));
      const picture = pillOf({ text, icon, ground, ink: palette.night, longest: 20 }, size);
      pen.globalAlpha = clamp(4 * (1 - (now - at) / calloutMs), 0, 1);
      pen.drawImage(picture, Math.round(clamp(x - picture.width / 2, port.x, port.x + port.w - picture.width)),
        Math.max(port.y, y - picture.height));
    }
    pen.globalAlpha = 1;
  }
}
