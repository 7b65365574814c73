// Films the play of the round as a video, with the browser's own encoder.

import { drawPicture } from "../draw/drawings.js";
import { fill, fontFamily, palette, sheetOf } from "../draw/sprites.js";
import { Loop } from "./loop.js";

const side = 900;
const band = 80;
const longestWaitMs = 5000;
/** A phone's gallery takes the first. */
const formats = ["video/mp4;codecs=avc1", "video/webm", "video/mp4"];

/** @returns {string | undefined} the best that this browser can make */
export const filmFormat = () => formats.find((type) => window.MediaRecorder?.isTypeSupported(type));

/** @param {CanvasRenderingContext2D} pen @param {HTMLCanvasElement} board @param {string} caption */
function compose(pen, board, caption) {
  fill(pen, { x: 0, y: 0, w: side, h: side }, palette.night);
  pen.drawImage(board, 0, band, side, side - band);
  const logo = { x: 16, y: 14, w: 4 * (band - 28), h: band - 28 };
  drawPicture(pen, "logo", logo);
  Object.assign(pen, { font: `700 36px ${fontFamily}`, fillStyle: palette.text, textAlign: "right" });
  pen.fillText(caption, side - 20, 0.66 * band, side - logo.w - 60);
}

/**
 * It takes as long as the play does.
 * @param {string} lines of the play @param {Columns} focus @param {string} caption
 * @param {(part: number) => void} progressed
 * @returns {Promise<Blob>}
 */
export async function film(lines, focus, caption, progressed) {
  const [pen, loop, board] = [sheetOf(side, side, false), new Loop(lines, focus), document.createElement("canvas")];
  const recorder = new MediaRecorder(pen.canvas.captureStream(30), { mimeType: filmFormat(), videoBitsPerSecond: 3e6 });
  const recorded = new Promise((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = reject;
  });
  // A scene takes its size from the page.
  const [width, height] = [side, side - band].map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(board.style, { position: "fixed", top: 0, visibility: "hidden", width, height });
  document.body.append(board);
  try {
    // The first frame stands until the encoder has begun, or a slow device would miss the start.
    new Loop(lines, focus).draw(board);
    let waitsUntil = performance.now() + longestWaitMs;
    recorder.onstart = () => (waitsUntil = 0);
    progressed(0);
    recorder.start();
    while (performance.now() < waitsUntil) {
      compose(pen, board, caption);
      await new Promise(requestAnimationFrame);
    }
    for (let part = loop.draw(board); loop.runs === 1; part = loop.draw(board)) {
      compose(pen, board, caption);
      progressed(part);
      await new Promise(requestAnimationFrame);
    }
  } finally {
    board.remove();
    recorder.stop();
  }
  return recorded;
}
