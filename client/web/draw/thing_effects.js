// What things leave on the board for a moment: a safe's shudder, shards, a blast and a splash.

import { cellsOf, terrainAt } from "../model/state.js";
import { drawPicture } from "./drawings.js";
import { fading, lightsAllowed } from "./event_effects.js";
import { blastRadius } from "./ships.js";
import { boundsOf, drawIcon, inset, overlap, palette, rectOf } from "./sprites.js";

const effectMs = 800;
const blastMs = 600;
const shudderMs = 300;
const mostEffects = 64;

/** Bits fly at `speed` cells a second, all round or only upwards. Shards have a drawing, and no icon. */
const sprays = {
  shards: { icon: "", color: "", speed: 7, arc: 2 },
  blast: { icon: "burst", color: palette.flame, speed: 9, arc: 2 },
  splash: { icon: "disc", color: "#4fa3cf", speed: 7, arc: 0.4 },
  puff: { icon: "disc", color: palette.dim, speed: 4, arc: 1 },
};

/** @typedef {{ cells: Cell[], at: number, spray?: keyof typeof sprays, isLit?: boolean }} Effect */

/** @param {State} state @param {GameEvent} event @param {Cell[]} cells @returns {Effect["spray"]} */
function sprayOf(state, { kind, sank, broken }, cells) {
  if (kind === "blast") return "blast";
  if (broken) return "shards";
  if (!sank && kind !== "crate_lost") return undefined;
  return cells.some((cell) => terrainAt(state, cell) === "~") ? "splash" : "puff";
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, effect: Effect, age: number, isCalm: boolean) => void} */
function drawSpray(pen, port, { cells, spray = "puff", isLit }, age, isCalm) {
  const [{ icon, color, speed, arc }, body, left] = [sprays[spray], boundsOf(port, cells), fading(age, effectMs)];
  const [x, y, seconds] = [body.x + body.w / 2, body.y + body.h / 2, isCalm ? 0.15 : age / 1000];
  if (isLit) {
    pen.globalAlpha = (isCalm ? 0.4 : 1) * Math.min(1, 2 * fading(age, blastMs));
    const [grown, reach] = [isCalm ? 1 : Math.min(1, 0.4 + age / 150), blastRadius * port.cell];
    pen.setTransform(grown, 0, 0, grown, x, y);
    drawPicture(pen, "blast", inset({ x: 0, y: 0, w: 0, h: 0 }, -reach));
    pen.resetTransform();
  }
  pen.globalAlpha = Math.min(1, 2 * left);
  for (let bit = 0; bit < 10; ++bit) {
    const [angle, far] = [((bit + 0.5) / 10 - 0.5) * arc * Math.PI, speed * seconds * (0.7 + 0.25 * (bit % 3))];
    const [across, down] = [far * Math.sin(angle), 7 * seconds ** 2 - far * Math.cos(angle)];
    const place = { x: x + across * port.cell, y: y + down * port.cell, w: 0, h: 0 };
    if (icon) drawIcon(pen, icon, inset(place, -port.cell * (0.1 + 0.2 * left)), color);
    else drawPicture(pen, "shard", inset(place, -0.35 * port.cell), /** @type {Action[]} */ (["left", "up"])[bit % 3]);
  }
}

export class ThingEffects {
  /** @type {Effect[]} */
  #effects = [];
  /** @type {Map<number, { at: number, pushers: number }>} By crate. */
  #strains = new Map();
  /** Frames are needed until then. */
  until = 0;

  /** @param {import("./event_effects.js").EventEffects} events whose limit on lighting up is shared */
  constructor(events) {
    this.events = events;
  }

  /** @param {State} state @param {GameEvent[]} events @param {number} at */
  observe(state, events, at) {
    for (const event of events) {
      const { kind, piece, pushers } = event;
      if (kind === "strain") this.#strains.set(event.crate, { at, pushers });
      if (kind === "crate") this.#strains.delete(event.crate);
      if (!piece) continue;
      const cells = cellsOf(state, piece, kind === "lock" ? state.shapes : state.crate_shapes);
      const spray = sprayOf(state, event, cells);
      const isLit = spray === "blast" && this.events.admit(piece.col - 1, piece.col + 7, lightsAllowed.clear, at);
      if (spray) this.#effects.push({ cells, at, spray, isLit });
    }
    this.#effects = this.#effects.filter((effect) => at - effect.at < effectMs).slice(-mostEffects);
    this.until = Math.max(0, ...this.#effects.map((effect) => effect.at + effectMs));
  }

  /** @param {Crate} crate @param {number} now @returns {number} how many columns it is drawn from where it is */
  shudder({ id }, now) {
    const age = now - (this.#strains.get(id)?.at ?? -shudderMs);
    return age < shudderMs ? 0.14 * Math.sin(age / 14) * fading(age, shudderMs) : 0;
  }

  /** @param {Crate} safe @param {number} now @returns {number} those lined up, or who have just tried to lift it */
  pushers({ id, behind }, now) {
    const strain = this.#strains.get(id);
    return behind.length || (strain && now - strain.at < effectMs ? strain.pushers : 0);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Viewport} port @param {Look} look */
  draw(pen, port, { now, isCalm }) {
    for (const effect of this.#effects) {
      const [{ cells }, age] = [effect, Math.max(0, now - effect.at)];
      if (age >= effectMs || !overlap(inset(rectOf(port, cells[0]), -10 * port.cell), port)) continue;
      drawSpray(pen, port, effect, age, isCalm);
    }
    pen.globalAlpha = 1;
  }
}
