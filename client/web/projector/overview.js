// The whole board in small, with a frame around what the director shows of it.

import { fill, palette, seatColor, teams } from "../draw/sprites.js";
import { cellsOf, fallersOf, widthOf } from "../model/state.js";

/** @param {HTMLCanvasElement} canvas @param {State} state @param {Columns} shown */
export function drawOverview(canvas, state, shown) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const [across, down] = [width / widthOf(state), height / state.rows.length];
  /** On whole pixels. @param {Cell} cell @param {number} columns @param {number} rows @returns {Rect} */
  const areaOf = ([row, col], columns, rows = 1) => {
    const [x, y] = [Math.round(col * across), Math.round(row * down)];
    return { x, y, w: Math.round((col + columns) * across) - x, h: Math.round((row + rows) * down) - y };
  };
  const columnsOf = (/** @type {Columns} */ { col, width: count }) => areaOf([0, col], count, state.rows.length);

  fill(pen, { x: 0, y: 0, w: width, h: height }, palette.night);
  state.teams.forEach(({ ground }, team) => ground.forEach((it) => fill(pen, columnsOf(it), teams[team].color, 0.2)));
  const frame = columnsOf(shown);
  fill(pen, frame, palette.white, 0.12);
  state.rows.forEach((text, row) => {
    for (const run of text.matchAll(/[^.]+/g)) fill(pen, areaOf([row, run.index], run[0].length), palette.edge);
  });
  for (const { piece, shapes, seat } of fallersOf(state)) {
    const color = seat ? teams[seat.team ?? -1]?.color ?? seatColor(seat.seat) : palette.wood;
    for (const cell of cellsOf(state, piece, shapes)) fill(pen, areaOf(cell, 1), color);
  }
  const line = Math.ceil(innerHeight * devicePixelRatio / 360);
  Object.assign(pen, { strokeStyle: palette.accent, lineWidth: line });
  pen.strokeRect(frame.x + line / 2, line / 2, frame.w - line, height - line);
}
