// The few seconds of moving picture that explain a game or a thing. The server plays them by the real rules.

import { catalogue, demoNamed } from "../model/catalogue.js";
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

/**
 * Words would bury a small picture, and a demo's players have no names to be called by.
 * @param {string} text @param {boolean} isSmall
 */
function loopOf(text, isSmall) {
  const isKept = (/** @type {Moment} */ { kind }) =>
    !isSmall && !catalogue.callouts.some((each) => each.kind === kind && each.arguments.includes("who"));
  const messages = text.trim().split("\n").map((line) => JSON.parse(line));
  for (const each of messages) each.moments = each.moments?.filter(isKept);
  return new Loop(messages.map((each) => JSON.stringify(each)).join("\n"), { col: 0, width: widthOf(messages[0]) });
}

/** @param {HTMLCanvasElement} canvas */
function draw(canvas) {
  const [name, isSmall] = [String(canvas.dataset.demo), "small" in canvas.dataset];
  const text = texts.get(name);
  if (text === undefined) load(name);
  // A card's picture stands still if motion is reduced. A lesson is no use unless it moves.
  if (!text || (loops.has(canvas) && isSmall && matchMedia("(prefers-reduced-motion: reduce)").matches)) return;
  const loop = loops.get(canvas) ?? loopOf(text, isSmall);
  loops.set(canvas, loop);
  loop.draw(canvas);
}

function drawFrame() {
  const canvases = [...document.querySelectorAll("canvas")].filter(({ dataset }) => dataset.demo);
  frame = canvases.length > 0 ? requestAnimationFrame(drawFrame) : 0;
  canvases.forEach(draw);
}

/** It draws itself for as long as it is in the page. @param {string} name @param {boolean} [isSmall] */
export function demoPicture(name, isSmall = false) {
  frame ||= requestAnimationFrame(drawFrame);
  return h("canvas.demo", { "key": name, "data-demo": name, "data-small": isSmall, "aria-hidden": "true" });
}

/** With its title and caption. @param {string} name */
export function demoFigure(name) {
  const demo = demoNamed(name);
  return demo && h("figure.lesson", { key: name }, demoPicture(name),
    h("figcaption", {}, h("h2", {}, textOf(demo.title)), h("p", {}, textOf(demo.caption))));
}
