// The names that follow the pieces.

import { clamp } from "./camera.js";
import { drawIcon, fontFamily, palette, sheetOf, traceRounded } from "./sprites.js";

/** @typedef {{ text: string, icon: string, ink: string, ground: string, longest?: number }} Pill */
/** @typedef {{ pill: Pill, isStrong: boolean, piece: Rect }} NameTag */

/** @type {Map<string, HTMLCanvasElement>} Text is slow to draw, so each pill is drawn once. */
const pictures = new Map();
const mostPictures = 400;

/** @param {Pill} pill Text beyond `longest` times the size is cut. @param {number} size of the letters */
export function pillOf({ text: whole, icon, ink, ground, longest = 9 }, size) {
  const key = `${size} ${icon} ${ground} ${whole}`;
  const known = pictures.get(key);
  if (known) return known;
  if (pictures.size > mostPictures) pictures.clear();
  const pen = sheetOf(1, 1);
  const font = pen.font = `${ink === palette.night ? 700 : 500} ${size}px ${fontFamily}`;
  const letters = [...whole];
  let text = whole;
  while (pen.measureText(text).width > longest * size && letters.pop()) text = `${letters.join("")}…`;
  const left = size * (icon ? 1.7 : 0.55);
  const [w, h] = [Math.ceil(left + pen.measureText(text).width + 0.55 * size), Math.ceil(1.45 * size)];
  Object.assign(pen.canvas, { width: w, height: h });
  traceRounded(pen, { x: 0, y: 0, w, h }, h / 2);
  pen.fillStyle = ground;
  pen.fill();
  drawIcon(pen, icon, { x: 0.5 * size, y: (h - size) / 2, w: size, h: size }, ink);
  pen.font = font;
  pen.fillText(text, left, 1.08 * size);
  pictures.set(key, pen.canvas);
  return pen.canvas;
}

/** @param {Rect} a @param {Rect} b */
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/**
 * Each goes above its piece or else below it, and is left out rather than hide a piece.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} port
 * @param {NameTag[]} tags
 * @param {{ crates: Rect[], scale: number }} around
 */
export function drawNameTags(pen, port, tags, { crates, scale }) {
  const taken = [...crates, ...tags.map((tag) => tag.piece)];
  // The first to be placed get the best places.
  for (const tag of tags.sort((a, b) => Number(b.isStrong) - Number(a.isStrong))) {
    const { piece } = tag;
    const middle = piece.x + piece.w / 2;
    if (middle < port.x || middle > port.x + port.w) continue;
    const picture = pillOf(tag.pill, Math.round(clamp(port.cell * 0.66, 11 * scale, 22 * scale)));
    const [w, h, gap] = [picture.width, picture.height, 3 * scale];
    const x = Math.round(clamp(middle - w / 2, port.x, port.x + port.w - w));
    const [above, below] = [piece.y - h - gap, piece.y + piece.h + gap];
    const place = [above, below, above - h - gap, below + h + gap]
      .map((y) => ({ x, y: Math.round(y), w, h }))
      .find((area) => area.y >= port.y - gap && area.y + h <= port.y + port.h
        && !taken.some((other) => overlap(area, other)));
    if (!place) continue;
    pen.drawImage(picture, place.x, place.y);
    taken.push(place);
  }
}
