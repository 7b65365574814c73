// The few seconds of moving picture that explain a game or a thing. The server plays them by the real rules.

import { demoNamed } from "../model/catalogue.js";
import { widthOf } from "../model/state.js";
import { Loop } from "../recap/loop.js";
import { textOf } from "../texts.js";
import { h } from "./dom.js";

/** @type {Map<string, string>} By name. One that is on its way, or did not come, is empty. */
const texts = new Map();
/** @type {WeakMap<HTMLCanvasElement, Loop>} */
const loops = new WeakMap();
const retryMs = 2000;
let frame = 0;

/** @param {string} name */
async function load(name) {
  texts.set(name, "");
  const text = await fetch(`demos/${name}.jsonl`).then((answer) => (answer.ok ? answer.text() : "")).catch(() => null);
  if (text === null) setTimeout(() => texts.delete(name), retryMs);
  else texts.set(name, text);
}

/** @param {HTMLCanvasElement} canvas */
function draw(canvas) {
  const name = String(canvas.dataset.demo);
  const text = texts.get(name);
  if (text === undefined) load(name);
  if (!text || (loops.has(canvas) && "still" in canvas.dataset)) return;
  const loop = loops.get(canvas) ?? new Loop(text, { col: 0, width: widthOf(JSON.parse(text.split("\n", 1)[0])) });
  loops.set(canvas, loop);
  loop.draw(canvas);
}

function drawFrame() {
  const canvases = [...document.querySelectorAll("canvas")].filter(({ dataset }) => dataset.demo);
  frame = canvases.length > 0 ? requestAnimationFrame(drawFrame) : 0;
  canvases.forEach(draw);
}

/** It draws itself for as long as it is in the page. @param {string} name @param {boolean} [isStill] */
export function demoPicture(name, isStill = false) {
  frame ||= requestAnimationFrame(drawFrame);
  return h("canvas.demo", { "key": name, "data-demo": name, "data-still": isStill, "aria-hidden": "true" });
}

/** With its title and caption. @param {string} name */
export function demoFigure(name) {
  const demo = demoNamed(name);
  return demo && h("figure.lesson", { key: name }, demoPicture(name),
    h("figcaption", {}, h("h2", {}, textOf(demo.title)), h("p", {}, textOf(demo.caption))));
}
