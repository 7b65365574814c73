// The drawings of common/content/art. SVG is slow to draw, so each is made into pixels once for each size.

import { cached, forgetPictures, sheetOf } from "./sprites.js";

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** Rises when drawings are added, since what was painted without them must be painted again. */
export let edition = 0;

/** @type {Record<string, string>} */
let sources = {};

/** @param {Record<string, string>} all SVG by name */
export function knowSources(all) {
  sources = all;
}

/** @param {string} name */
export const drawingUrl = (name) => sources[name] && `data:image/svg+xml,${encodeURIComponent(sources[name])}`;

/** @param {string} name @returns {Promise<HTMLImageElement | null>} null if this browser cannot read it */
export const readDrawing = (name) => new Promise((resolve) => {
  const image = document.createElement("img");
  image.onload = () => resolve(image);
  image.onerror = () => resolve(null);
  image.src = drawingUrl(name);
});

/** @param {[name: string, image: HTMLImageElement | null][]} drawings */
export function addDrawings(drawings) {
  for (const [name, image] of drawings) if (image) images.set(name, image);
  forgetPictures();
  ++edition;
}

/** @param {string} name */
export const imageOf = (name) => images.get(name);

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
