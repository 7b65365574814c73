// The harbours of common/content/art/scenery. Each is scaled by the height of its sky, and goes on sideways.

import { catalogue } from "../model/catalogue.js";
import { imageOf } from "./drawings.js";
import { fill, gradientOf, palette } from "./sprites.js";

export const menuHarbour = "dusk";
/** In the drawings' units. */
export const skyHeight = 620;
const levelsInHarbour = 3;

/** A stage's harbour. Any other round moves on to the next every few levels. @param {State} state */
export function harbourOf({ yard, rules, level }) {
  const keys = catalogue.harbours.map(({ key }) => key);
  if (yard) return menuHarbour;
  if (keys.includes(rules.stage?.harbour)) return /** @type {string} */ (rules.stage.harbour);
  return keys[Math.floor((level - 1) / levelsInHarbour) % keys.length] ?? menuHarbour;
}

/** A little of the sea shows behind the quay. @param {Rect} board */
export const horizonOf = ({ y, h }) => y + 0.93 * h;

/**
 * Fills a canvas with sky, skyline and sea.
 * @param {CanvasRenderingContext2D} pen
 * @param {{ harbour: string, horizon: number, isDim?: boolean }} scenery A dim one can have any text on it.
 */
export function paintScenery(pen, { harbour, horizon, isDim = false }) {
  const [{ width: w, height: h }, unit] = [pen.canvas, Math.max(1, horizon) / skyHeight];
  /** @type {(part: string, ...place: [x: number, y: number, w: number, h: number]) => void} */
  const once = (part, ...place) => {
    const image = imageOf(`${harbour}_${part}`);
    if (image) pen.drawImage(image, ...place);
  };
  /** @type {(part: string, top: number, width: number, height: number) => void} In whole pixels, or seams show. */
  const row = (part, top, width, height) => {
    const step = Math.ceil(width * unit);
    for (let x = Math.round((w - step) / 2) % step - step; x < w; x += step) {
      if (x > -step) once(part, x, top, step, Math.ceil(height * unit));
    }
  };
  const [line, sun] = [Math.round(horizon), 300 * unit];
  fill(pen, { x: 0, y: 0, w, h }, palette.night);
  once("sky", 0, 0, w, line);
  pen.globalAlpha = isDim ? 0.5 : 1;
  once("sun", w / 2 + Math.min(330 * unit, 0.26 * w) - sun / 2, line - 0.8 * sun, sun, sun);
  pen.globalAlpha = 1;
  row("skyline", line - Math.floor(224 * unit), 1280, 224);
  row("sea", line, 320, 128);
  if (!isDim) return;
  const veil = gradientOf(pen, { x: 0, y: 0, w, h: line }, `${palette.night}1a`, `${palette.night}94`);
  fill(pen, { x: 0, y: 0, w, h }, veil);
}
