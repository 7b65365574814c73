// Words and points that rise from where something happened.

import { catalogue } from "../model/catalogue.js";
import { boxSize, seatOf } from "../model/state.js";
import { nameOf, scoreLabel, teamLabel, textOf } from "../texts.js";
import { clamp } from "./camera.js";
import { fading } from "./event_effects.js";
import { pillOf } from "./name_tags.js";
import {
  clearColor, colorNamed, iconNamed, overlap, palette, rectOf, seatColor, seatMark, shapeColor, teams,
} from "./sprites.js";

const calloutMs = 1600;
const mostWaiting = 64;
const shownElsewhere = ["banner", "ticker"];

/** @typedef {Callout & { moment: Moment, at: number, lift?: number }} Rising */

/** @param {Moment} moment @returns {Paint} its team's, or else its seat's */
function ownPaint({ seat, team }) {
  if (team !== undefined) return teams[team];
  return seat === undefined ? { color: palette.good, mark: "check" } : { color: seatColor(seat), mark: seatMark(seat) };
}

/** @param {State} state @param {Moment} moment @returns {Callout | undefined} what the catalogue says of it */
export function calloutOf(state, moment) {
  const { kind, seat, team, count } = moment;
  const entry = catalogue.callouts.filter((each) => each.kind === kind && each.from <= count).pop();
  if (!entry) return undefined;
  const who = team === undefined ? nameOf(seatOf(state, seat)?.name ?? "?") : teamLabel(team);
  const values = entry.arguments.map((name) => ({ who, count, points: scoreLabel(count) })[name]);
  const own = ownPaint(moment);
  const color = { own: own.color, level: shapeColor(count + 4), clear: clearColor(count) }[entry.color];
  return {
    text: textOf(entry.text, ...values),
    shortText: textOf(entry.short_text, ...values),
    color: color ?? colorNamed(entry.color),
    mark: entry.icon === "own" ? own.mark : iconNamed(entry.icon),
    rank: entry.rank,
    style: entry.style,
  };
}

export class Callouts {
  /** @type {Rising[]} */
  #callouts = [];
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {Moment[]} moments @param {number} at */
  observe(state, moments, at) {
    // The same deed again nearby takes the place of the last, but points add up.
    this.#callouts = this.#callouts.filter(({ moment: last }) => last.kind === "points"
      || !moments.some(({ kind, seat, col }) => kind === last.kind && seat === last.seat
        && Math.abs(col - last.col) < boxSize));
    for (const moment of moments) {
      const callout = calloutOf(state, moment);
      if (callout && !shownElsewhere.includes(callout.style)) this.#callouts.push({ ...callout, moment, at });
    }
    this.#callouts = this.#callouts.filter((callout) => at - callout.at < calloutMs).slice(-mostWaiting);
    this.until = Math.max(0, ...this.#callouts.map((callout) => callout.at + calloutMs));
  }

  /**
   * One's own come first, and then the rarer. One that finds no room is dropped for good, so that nothing flickers.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {Look & { pieces: Rect[], spared: Rect[] }} look none begins over what is `spared`
   * @returns {Rect[]} where they are
   */
  draw(pen, port, look) {
    const worth = (/** @type {Rising} */ { rank, style, moment: { seat, other } }) =>
      (style === "private" ? 0 : rank) + (look.own.some((own) => own === seat || own === other) ? 100 : 0);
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
 * @param {Rising} callout
 * @param {Look & { pieces: Rect[], spared: Rect[], taken: Rect[] }} look
 * @returns {boolean} whether it had room
 */
function drawCallout(pen, port, callout, { now, scale, isCalm, leastText, pieces, spared, taken }) {
  const [{ text, mark, color, rank, style, moment }, age] = [callout, Math.max(0, now - callout.at)];
  const usual = clamp(0.8 * port.cell, Math.max(13 * scale, leastText), Math.max(26 * scale, 1.4 * leastText));
  const icon = style === "bare" ? "" : mark;
  const picture = style === "pill" || style === "private"
    ? pillOf({ text, icon, ground: color, ink: palette.night, longest: 16 }, Math.round(usual))
    : pillOf({ text, icon, ground: "", ink: color }, Math.round(usual * (1.2 + 0.08 * Math.min(rank, 7))));
  const [w, h] = [picture.width, picture.height];
  const start = rectOf(port, [moment.row, moment.col + 0.5]);
  const x = Math.round(clamp(start.x - w / 2, port.x, port.x + port.w - w));
  // It keeps off the rows where pieces appear.
  const top = port.y + Math.min(boxSize * port.cell, port.h / 3);
  const y = Math.max(top, start.y - h - (isCalm ? 0 : port.cell * age / 1000));
  const lifts = [0, 1, 2, 3, -1, -2, -3, 4, 5, 6, -4].map((step) => step * 0.75 * h);
  const clearOf = (/** @type {Rect[]} */ areas) => (/** @type {number} */ each) => each <= y - top
    && y - each + h <= port.y + port.h && !areas.some((other) => overlap({ x, y: y - each, w, h }, other));
  // It starts clear of the pieces if it can, and then keeps its course.
  const isOnCourse = callout.lift !== undefined && clearOf(taken)(Math.min(callout.lift, y - top));
  const lift = isOnCourse
    ? Math.min(callout.lift ?? 0, y - top)
    : lifts.find(clearOf([...taken, ...pieces])) ?? lifts.find(clearOf([...taken, ...spared]));
  if (lift === undefined) return false;
  callout.lift = lift;
  taken.push({ x, y: y - lift, w, h });
  const swell = isCalm ? 0 : 0.25 * fading(age, 150) ** 2;
  pen.globalAlpha = Math.min(1, 4 * fading(age, calloutMs));
  pen.drawImage(picture, x - swell * w, Math.round(y - lift - swell * h), w * (1 + 2 * swell), h * (1 + 2 * swell));
  return true;
}
