// A push is a wave: it runs from the pusher along the chain, and a refusal runs back from what stopped it.

import { cellsOf, fallersOf, firstCrate, steps } from "../model/state.js";
import { drawPicture } from "./drawings.js";
import { boundsOf, rectOf } from "./sprites.js";

/** @import { Pose } from "./dockhands.js" */

/**
 * @typedef {object} Contact What has lately happened to a piece at another's hands.
 * @property {number} by a seat, or a ram
 * @property {Action} action
 * @property {boolean} isRefused
 * @property {number} serial
 * @property {number} at
 * @property {number} reachedAt by the wave
 * @property {number} struck the index of its cell that another presses on, or -1
 */

/** How long the wave takes to pass through one piece. */
export const squashMs = 200;
const linkMs = 55;
const longestWaveMs = 400;
/** A refused chain first leans on what stops it. */
const leanMs = 60;
const grimaceMs = 550;
// In cells.
const deepestSquash = 0.36;
const farthestRecoil = 0.3;
const crateJolt = 0.12;

/** @param {Action} action @returns {Cell} nothing for a turn */
function wayOf(action) {
  const [rows, columns] = steps[action === "drop" ? "down" : action] ?? [0, 0];
  return [rows, columns];
}

/** From 0 quickly up to 1 and back, as the wave passes. @param {Contact} contact @param {number} now */
function swellOf({ reachedAt }, now) {
  const share = (now - reachedAt) / squashMs;
  return share > 0 && share < 1 ? Math.sin(Math.PI * share ** 0.7) : 0;
}

/**
 * Those of the group that are still falling, from the pusher outwards.
 * @param {State} state
 * @param {number[]} group
 * @param {Pick<Contact, "by" | "action" | "isRefused">} push
 */
export function linksOf(state, group, { by, action, isRefused }) {
  const fallers = fallersOf(state).filter(({ id }) => id === by || group.includes(id));
  const chain = fallers.map(({ id, serial, piece, shapes }) => {
    const cells = cellsOf(state, piece, shapes);
    const middle = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
    return { id, serial, cells, middle };
  });
  const [row, col] = chain.find(({ id }) => id === by)?.middle ?? [0, 0];
  const distance = (/** @type {typeof chain[0]} */ { id, middle }) =>
    (id === by ? -1 : Math.hypot(middle[0] - row, middle[1] - col));
  const [[down, across], apart] = [wayOf(action), Math.min(linkMs, longestWaveMs / chain.length)];
  return chain.sort((a, b) => distance(a) - distance(b)).map(({ id, serial, cells }, index) => {
    const others = chain.flatMap((other) => (other.id === id ? [] : other.cells));
    const struck = cells.findIndex((cell) => others.some(([y, x]) => y + down === cell[0] && x + across === cell[1]));
    return { id, serial, struck, delay: isRefused ? leanMs + (chain.length - 1 - index) * apart : index * apart };
  });
}

/** @type {(resting: Pose, contact: Contact, id: number, now: number) => Pose} */
export function poseInPush(resting, contact, id, now) {
  const [{ by, action, isRefused }, wave] = [contact, now - contact.reachedAt];
  if (wave > grimaceMs) return resting;
  let { expression } = resting;
  if (isRefused && wave >= 0) expression = "stuck";
  else if (by === id) expression = "pushing";
  else if (isRefused || wave >= 0) expression = "pushed";
  const [[down, across], depth] = [wayOf(action), deepestSquash * swellOf(contact, now) * (isRefused ? -1 : 1)];
  if (across) return { expression, facing: action, squash: [0, depth * across] };
  return { expression, facing: resting.facing, squash: [depth * (down || 1), 0] };
}

/**
 * A refused piece bounces back, and a crate, which cannot squash, is jolted on.
 * @type {(contact: Contact, id: number, now: number) => Cell}
 */
export function recoilInPush(contact, id, now) {
  const far = swellOf(contact, now) * (contact.isRefused ? -farthestRecoil : crateJolt * Number(id >= firstCrate));
  const [down, across] = wayOf(contact.action);
  return [down * far, across * far];
}

/**
 * A spark where the piece was struck, or lines of speed behind the pusher.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {{ id: number, cells: Cell[], contact: Contact }} link
 * @param {number} now
 */
export function drawPushSigns(pen, port, { id, cells, contact }, now) {
  const [swell, [down, across], size] = [swellOf(contact, now), wayOf(contact.action), port.cell];
  const struck = cells[contact.struck];
  if (swell === 0 || (!down && !across)) return;
  if (struck) {
    const { x, y } = rectOf(port, [struck[0] + (1 - down) / 2, struck[1] + (1 - across) / 2]);
    pen.setTransform(swell, 0, 0, swell, x, y);
    drawPicture(pen, "impact", { x: -size / 2, y: -size / 2, w: size, h: size });
    pen.resetTransform();
  } else if (contact.by === id && !contact.isRefused) {
    const { x, y, w, h } = boundsOf(port, cells);
    const behind = { x: x + (w - size - across * (w + size)) / 2, y: y + (h - size - down * (h + size)) / 2 };
    pen.globalAlpha = swell;
    drawPicture(pen, "rush", { ...behind, w: size, h: size }, down > 0 ? "down" : contact.action);
    pen.globalAlpha = 1;
  }
}
