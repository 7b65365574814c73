// The seats' pieces in one frame, as their moves and the pushes among them have left them.

import { cellsOf, firstCrate, landing } from "../model/state.js";
import { clamp } from "./camera.js";
import { bodyOf, drawDockhand, drawGhost, drawRim } from "./dockhands.js";
import { drawPushSigns, poseInPush } from "./push_feel.js";
import { drawOutline, paintOf, paintOfSeat, palette } from "./sprites.js";

/** @import { Pose } from "./dockhands.js" */
/** @import { EventEffects } from "./event_effects.js" */
/** @import { Contact } from "./push_feel.js" */
/** @import { Drawn } from "./scene.js" */

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, drawn: Drawn[], look: Look) => void} */
export function drawGhosts(pen, port, state, drawn, { own }) {
  for (const { id, piece, seat } of drawn) {
    if (!seat) continue;
    const body = bodyOf(port, cellsOf(state, landing(state, piece)));
    drawGhost(pen, body, paintOf(state, id, piece.shape).color, own.includes(id));
  }
}

/** The whole chain is ringed in the pusher's colour, or in red if it could not move. @param {State} state */
const ringColor = (state, /** @type {Contact} */ { by, isRefused }) =>
  (isRefused && palette.bad) || (by < firstCrate ? paintOfSeat(state, by).color : palette.flame);

/** @param {State} state @param {Seat} seat @returns {Pose["expression"]} */
function restingExpression({ crates }, { seat, away, alarm }) {
  if (crates.some(({ needs, behind }) => needs > 1 && behind.includes(seat))) return "pushing";
  if (away) return "asleep";
  return alarm ? "pushed" : "calm";
}

/**
 * With the signs of a push, on crates too.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {State} state
 * @param {Drawn[]} drawn
 * @param {Look & { effects: EventEffects }} look
 */
export function drawPieces(pen, port, state, drawn, { own, now, scale, isCalm, effects }) {
  const [isPlaying, line] = [state.phase === "playing", Math.max(1, 0.09 * port.cell)];
  const links = drawn.map((each) =>
    ({ ...each, contact: isPlaying ? effects.contact(each, now) : null, isOwn: isPlaying && own.includes(each.id) }));
  // One's own lie on top, so that their white rim is whole.
  for (const { id, piece, seat, cells, contact, isOwn } of links.sort((a, b) => Number(a.isOwn) - Number(b.isOwn))) {
    if (!seat) {
      const width = 1.5 * clamp(port.cell / 10, scale, 3 * scale);
      const ring = contact && { color: ringColor(state, contact), width, opacity: contact.strength };
      if (ring) drawOutline(pen, port, cells, ring);
      continue;
    }
    /** @type {Pose} */
    const resting = { expression: restingExpression(state, seat), facing: effects.facing(id) };
    const pose = contact ? poseInPush(resting, contact, id, now) : resting;
    const [body, glow] = [bodyOf(port, cells, isCalm ? undefined : pose.squash), isOwn ? effects.newness(id, now) : 0];
    if (glow > 0) drawRim(pen, body, palette.white, 2 * line + (isCalm ? 0 : 0.2 * (1 - glow) * port.cell), glow);
    if (contact) drawRim(pen, body, ringColor(state, contact), isOwn ? 2 * line : line, contact.strength);
    if (isOwn) drawRim(pen, body, palette.white, line);
    drawDockhand(pen, body, paintOf(state, id, piece.shape), pose);
  }
  for (const { id, cells, contact } of isCalm ? [] : links) {
    if (contact) drawPushSigns(pen, port, { id, cells, contact }, now);
  }
}
