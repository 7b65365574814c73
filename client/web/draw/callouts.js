// Words and points that rise from where something happened.

import { seatOf } from "../model/state.js";
import { nameOf, scoreLabel, tr } from "../words.js";
import { clamp } from "./camera.js";
import { fading } from "./effects.js";
import { pillOf } from "./name_tags.js";
import { clearColor, overlap, palette, rectOf, seatColor, teams } from "./sprites.js";

const calloutMs = 1600;
const mostWaiting = 64;

/** @typedef {Wording & { moment: Omit<Moment, "kind" | "count">, at: number, lift?: number }} Callout */

/** @type {(rank: number, text: string, color: string, mark?: string) => Wording} */
const wording = (rank, text, color, mark = "") => ({ rank, text, color, mark });

/** @param {number} rows two or more */
const clearLabel = (rows) => [tr("Double!"), tr("Triple!"), tr("Quadruple!")][rows - 2] ?? tr("{} rows!", rows);

/** @param {State} state @param {Moment} moment @returns {Wording | undefined} */
export function wordingOf(state, { kind, seat, count, team }) {
  const [name, color] = [nameOf(seatOf(state, seat)?.name ?? "?"), seatColor(seat ?? 0)];
  const [points, side] = [scoreLabel(count), teams[team ?? -1] ?? { color: palette.good, mark: "check" }];
  switch (kind) {
    case "points": return wording(count < 1000 ? 1 : 3, `+${points}`, color);
    case "clear": return count > 1 ? wording(3 + count, clearLabel(count), clearColor(count)) : undefined;
    case "streak": return wording(5, tr("Streak ×{}", count), "#ff8a3c", "flame");
    case "chain": return wording(2 + count, tr("Chain of {}!", count), color, "link");
    case "steal": return wording(4, tr("Steal by {}", name), palette.accent, "bolt");
    case "assist": return wording(4, tr("Assist by {}", name), palette.good, "plus");
    case "delivery":
      return wording(4, seat === undefined ? `+${points}` : tr("Delivered!"), side.color, side.mark);
    case "knockout":
      return wording(7, tr("{} is knocked out!", name) + (count > 0 ? ` −${points}` : ""), palette.bad, "cross");
  }
}

export class Callouts {
  /** @type {Callout[]} */
  #callouts = [];
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments @param {number} at */
  observe(state, events, moments, at) {
    for (const moment of moments) {
      const isDanger = moment.kind === "danger" && moment.seat !== undefined;
      const words = isDanger ? wording(0, tr("Danger!"), palette.bad) : wordingOf(state, moment);
      if (words) this.#callouts.push({ ...words, moment, at });
    }
    for (const { kind, piece } of events) {
      if (kind !== "crate_lost" || !piece) continue;
      const words = wording(6, tr("Lost"), state.haul ? palette.bad : palette.text, "cross");
      this.#callouts.push({ ...words, moment: { row: piece.row, col: piece.col + 2 }, at });
    }
    this.#callouts = this.#callouts.filter((callout) => at - callout.at < calloutMs).slice(-mostWaiting);
    this.until = Math.max(0, ...this.#callouts.map((callout) => callout.at + calloutMs));
  }

  /**
   * One's own come first, and then the rarer. One that finds no room is dropped for good, so that nothing flickers.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {Look & { pieces: Rect[] }} look
   * @returns {Rect[]} where they are
   */
  draw(pen, port, look) {
    const worth = (/** @type {Callout} */ { rank, moment: { seat, other } }) =>
      rank + (look.own.some((own) => own === seat || own === other) ? 100 : 0);
    const here = this.#callouts.filter((callout) => look.now - callout.at < calloutMs && worth(callout) > 0
      && callout.moment.col >= port.first && callout.moment.col < port.first + port.w / port.cell);
    const most = clamp(port.w / (160 * look.scale), 5, 10);
    /** @type {Rect[]} */
    const taken = [];
    for (const callout of here.sort((a, b) => worth(b) - worth(a))) {
      if (taken.length >= most || !drawCallout(pen, port, callout, { ...look, taken })) callout.at = -Infinity;
    }
    pen.globalAlpha = 1;
    return taken;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {Callout} callout
 * @param {Look & { pieces: Rect[], taken: Rect[] }} look
 * @returns {boolean} whether it had room
 */
function drawCallout(pen, port, callout, { now, scale, isCalm, leastText, pieces, taken }) {
  const [{ text, mark, color, rank, moment }, age] = [callout, Math.max(0, now - callout.at)];
  const usual = clamp(0.8 * port.cell, Math.max(13 * scale, leastText), Math.max(26 * scale, 1.4 * leastText));
  const picture = mark
    ? pillOf({ text, icon: mark, ground: color, ink: palette.night, longest: 16 }, Math.round(usual))
    : pillOf({ text, icon: "", ground: "", ink: color }, Math.round(usual * (1.2 + 0.08 * Math.min(rank, 7))));
  const [w, h] = [picture.width, picture.height];
  const start = rectOf(port, [moment.row, moment.col + 0.5]);
  const x = Math.round(clamp(start.x - w / 2, port.x, port.x + port.w - w));
  const y = Math.max(start.y, port.y + h + 2 * port.cell) - h - (isCalm ? 0 : port.cell * age / 1000);
  const lifts = [0, 1, 2, 3, -1, -2, -3, 4, 5, 6, -4].map((step) => step * 0.75 * h);
  const clearOf = (/** @type {Rect[]} */ areas) => (/** @type {number} */ each) => y - each >= port.y
    && y - each + h <= port.y + port.h && !areas.some((other) => overlap({ x, y: y - each, w, h }, other));
  // It starts clear of the pieces if it can, and then keeps its course.
  const course = callout.lift ?? lifts.find(clearOf([...taken, ...pieces])) ?? 0;
  const lift = [course, ...lifts].find(clearOf(taken));
  if (lift === undefined) return false;
  callout.lift = lift;
  taken.push({ x, y: y - lift, w, h });
  const swell = isCalm ? 0 : 0.25 * fading(age, 150) ** 2;
  pen.globalAlpha = Math.min(1, 4 * fading(age, calloutMs));
  pen.drawImage(picture, x - swell * w, Math.round(y - lift - swell * h), w * (1 + 2 * swell), h * (1 + 2 * swell));
  return true;
}
