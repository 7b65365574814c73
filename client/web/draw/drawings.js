// The drawings of common/content/art. SVG is slow to draw, so each is made into pixels once for each size.

import { cached, sheetOf } from "./sprites.js";

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @param {[name: string, source: string]} drawing One that a browser cannot read is left out. */
const loadDrawing = ([name, source]) => new Promise((resolve) => {
  const image = document.createElement("img");
  image.onload = () => resolve(images.set(name, image));
  image.onerror = resolve;
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
});

/** With the display face, since words are kept as pixels too. @param {Record<string, string>} sources SVG by name */
export const loadDrawings = (sources) =>
  Promise.allSettled([document.fonts.load("bold 1em Display"), ...Object.entries(sources).map(loadDrawing)]);

/** @param {string} name */
export const imageOf = (name) => images.get(name);

/** @param {string} name */
export const drawingUrl = (name) => images.get(name)?.src;

/** @type {Partial<Record<Action, number[]>>} Each turns a drawing that faces right. */
const facings = { left: [-1, 0, 0, 1], up: [0, -1, 1, 0], down: [0, 1, 1, 0] };

/** @param {CanvasRenderingContext2D} pen @param {string} name @param {Rect} area @param {Action} [facing] */
export function drawPicture(pen, name, area, facing = "right") {
  const [image, w, h] = [images.get(name), Math.ceil(area.w), Math.ceil(area.h)];
  if (!image) return;
  pen.drawImage(cached(`${name} ${w} ${h} ${facing}`, () => {
    const [sheet, [a, b, c, d] = [1, 0, 0, 1]] = [sheetOf(w, h), facings[facing]];
    sheet.setTransform(a, b, c, d, w / 2, h / 2);
    sheet.drawImage(image, -w / 2, -h / 2, w, h);
    return sheet.canvas;
  }), Math.round(area.x), Math.round(area.y));
}
