// The names that follow the pieces.

import { clamp } from "./camera.js";
import { cached, drawIcon, fill, fontFamily, overlap, palette, sheetOf, traceRounded } from "./sprites.js";

/** @typedef {{ text: string, icon: string, ink: string, ground: string, longest?: number }} Pill */
/** @typedef {{ seat: number, pill: Pill, color: string, isStrong: boolean, piece: Rect }} NameTag */

/**
 * Text beyond `longest` times the size of the letters is cut. With no `ground`, the letters have a dark edge instead.
 * @type {(pill: Pill, size: number) => HTMLCanvasElement}
 */
export const pillOf = ({ text: whole, icon, ink, ground, longest = 9 }, size) =>
  cached(`${size} ${longest} ${icon} ${ink} ${ground} ${whole}`, () => {
    const pen = sheetOf(1, 1);
    const font = pen.font = `700 ${size}px ${fontFamily}`;
    const letters = [...whole];
    let text = whole;
    while (pen.measureText(text).width > longest * size && letters.pop()) text = `${letters.join("")}…`;
    const left = size * (icon ? 1.6 : 0.45);
    const [w, h] = [Math.ceil(left + pen.measureText(text).width + 0.45 * size), Math.ceil(1.4 * size)];
    Object.assign(pen.canvas, { width: w, height: h });
    Object.assign(pen, { font, fillStyle: ground, strokeStyle: palette.night, lineWidth: size / 4, lineJoin: "round" });
    traceRounded(pen, { x: 0, y: 0, w, h }, h / 2);
    if (ground) pen.fill();
    else pen.strokeText(text, left, 1.05 * size);
    drawIcon(pen, icon, { x: 0.45 * size, y: (h - size) / 2, w: size, h: size }, ink);
    pen.fillText(text, left, 1.05 * size);
    return pen.canvas;
  });

/** Where a tag may go, best first: so many places to the right of its piece, and so many below it. */
const slots = [[0, -1], [0, 1], [1, 0], [-1, 0], ...[2, 3, 4, 5].flatMap((far) => [[0, -far], [0, far]])];

/** @type {(piece: Rect, picture: HTMLCanvasElement, slot: number[], port: Viewport) => Rect} */
function areaAt(piece, { width: w, height: h }, [across, down], port) {
  const gap = h / 6;
  const x = piece.x + (piece.w - w) / 2 + across * ((piece.w + w) / 2 + gap);
  const y = piece.y + (piece.h - h) / 2 + Math.sign(down) * (piece.h - h) / 2 + down * (h + gap);
  return { x: Math.round(clamp(x, port.x, port.x + port.w - w)), y: Math.round(y), w, h };
}

/** @param {State} state @param {Viewport} port @param {Rect} area */
function coversSettled({ rows }, port, { x, y, w, h }) {
  const [left, top] = [port.first + (x - port.x) / port.cell, (y - port.y) / port.cell];
  return rows.slice(Math.floor(top), Math.ceil(top + h / port.cell))
    .some((text) => /[^.]/.test(text.slice(Math.floor(left), Math.ceil(left + w / port.cell))));
}

export class NameTags {
  /** @type {Map<number, number[]>} Each seat's slot, which it keeps rather than hop between the distant ones. */
  #slots = new Map();

  /**
   * A tag is left out rather than hide a piece, a settled cell or another tag.
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} port
   * @param {NameTag[]} tags
   * @param {Look & { state: State, spared: Rect[] }} look
   */
  draw(pen, port, tags, { state, spared, scale, leastText }) {
    const taken = [...spared, ...tags.map((tag) => tag.piece)];
    const size = Math.round(clamp(port.cell * 0.45, leastText, Math.max(15 * scale, leastText)));
    const isClear = (/** @type {Rect} */ area) => area.y >= port.y && area.y + area.h <= port.y + port.h
      && !taken.some((other) => overlap(area, other)) && !coversSettled(state, port, area);
    const placed = [];
    // The first to be placed get the best places.
    for (const { seat, pill, color, piece } of tags.sort((a, b) => Number(b.isStrong) - Number(a.isStrong))) {
      const middle = piece.x + piece.w / 2;
      if (middle < port.x || middle > port.x + port.w) continue;
      const picture = pillOf(pill, size);
      const slot = [slots[0], this.#slots.get(seat) ?? slots[1], ...slots]
        .find((each) => isClear(areaAt(piece, picture, each, port)));
      if (!slot) continue;
      const area = areaAt(piece, picture, slot, port);
      this.#slots.set(seat, slot);
      taken.push(area);
      placed.push({ picture, area });
      if (Math.abs(slot[1]) < 2) continue;
      const [from, to] = slot[1] < 0 ? [area.y, piece.y] : [piece.y + piece.h, area.y];
      fill(pen, { x: middle - scale, y: from, w: 2 * scale, h: to - from }, color, 0.6);
    }
    for (const { picture, area } of placed) pen.drawImage(picture, area.x, area.y);
  }
}
