// The workshop's own icons and controls.

import { clamp } from "../../draw/camera.js";
import { icons } from "../../draw/sprites.js";
import { clockLabel, tr } from "../../texts.js";
import { button, h, icon } from "../../views/dom.js";

Object.assign(icons, {
  move: "M0-10l4 4.5H1.2v4.3h4.3V-4L10 0 5.5 4V1.2H1.2v4.3H4L0 10-4 5.5h2.8V1.2h-4.3V4L-10 0l4.5-4v2.8h4.3v-4.3H-4z",
  erase: "M2-9 10-1 2.5 6.5H9V9H-5l-5-5 0-1zM-2.8-.8-7 3.5l3 3h3L1.8 3.8z",
  undo: "M-10-3-3-9v4h5A7 7 0 0 1 2 9H-4V5H2A3 3 0 0 0 2-1H-3v4z",
  redo: "M10-3 3-9v4h-5A7 7 0 0 0-2 9H4V5H-2A3 3 0 0 1-2-1H3v4z",
  minus: "M-9-2.6H9v5.2H-9z",
  play: "M-6-9 9 0-6 9z",
  alert: "M-2.4-9h4.8L1.6 3h-3.2zM-2 5h4v4h-4z",
  folder: "M-9-8h7l2 2.5h9V8H-9z",
});

/** @param {string} name @param {string} label @param {() => unknown} act @param {boolean} isEnabled */
export const repeatingButton = (name, label, act, isEnabled) => button(icon(name), act,
  { "class": "square", "aria-label": label, "title": label, "disabled": !isEnabled, "data-repeats": true });

/** @param {number} ticks */
export const secondsLabel = (ticks) => (ticks < 3600 ? tr("{} s", Number((ticks / 60).toFixed(1))) : clockLabel(ticks));

/**
 * @param {string} label
 * @param {number} value
 * @param {{ least: number, most: number, step?: number, labelOf?: (value: number) => Content }} scale
 * @param {(value: number) => unknown} change
 */
export function stepper(label, value, { least, most, step = 1, labelOf = String }, change) {
  const by = (/** @type {number} */ amount) => () => change(clamp(value + amount, least, most));
  return h(".line.stepper", { "key": label, "role": "group", "aria-label": label },
    h("span", {}, label),
    repeatingButton("minus", tr("Less"), by(-step), value > least),
    h("output", {}, labelOf(value)),
    repeatingButton("plus", tr("More"), by(step), value < most));
}

/** @type {(label: string, tag: string, props: Record<string, any>, change: (text: string) => unknown) => Tag} */
export const textField = (label, tag, props, change) => h("label.field", {}, h("span", {}, label), h(tag, {
  autocomplete: "off",
  oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => change(target.value),
  ...props,
}));
