// Which key does what. Keys go by position, so WASD is the same shape on every keyboard.

import { changeSettings, readSettings, settings } from "../storage/settings.js";

/** @type {Action[]} */
export const actions = ["left", "right", "down", "drop", "cw", "ccw", "up", "hold"];

/** @type {Record<string, string[]>} In the order of `actions`. */
const usualKeys = {
  alone: ["ArrowLeft", "ArrowRight", "ArrowDown", "Space", "ArrowUp", "Enter", "PageUp", "KeyC"],
  wasd: ["KeyA", "KeyD", "KeyS", "KeyX", "KeyW", "KeyQ", "KeyE", "KeyZ"],
  arrows: ["ArrowLeft", "ArrowRight", "ArrowDown", "PageDown", "ArrowUp", "Enter", "PageUp", "End"],
};
/** @type {Record<string, string>} For laptops and for habits. Each works unless it has been given to an action. */
const spareKeys = {
  "alone.cw": "KeyX", "alone.ccw": "KeyZ", "alone.up": "KeyV",
  "arrows.drop": "Period", "arrows.up": "Quote", "arrows.hold": "ShiftRight",
};
export const reservedKeys = /^(Escape|Tab|Slash|F\d+|(Meta|OS|Alt|Control).*|)$/;

/** Whether it presses a button, or leads on between rounds. @param {{ code: string }} key */
export const isPress = ({ code }) => /^(Space|Enter|NumpadEnter)$/.test(code);

/** @type {Record<string, string>} What is printed on keys. Letters are learnt as they are pressed. */
const printed = {
  ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", PageUp: "PgUp", PageDown: "PgDn",
  Period: ".", Quote: "'", ShiftRight: "⇧",
};

/** @param {number} players at this tab @returns {string[]} the layouts of the first of them */
export const layoutsFor = (players) => (players > 1 ? ["wasd", "arrows"] : ["alone"]);

/** @param {string} layout @param {Action} action */
export const keyFor = (layout, action) =>
  String(settings.keys[`${layout}.${action}`] ?? usualKeys[layout][actions.indexOf(action)]);

/** @param {string} code @param {string[]} layouts @param {typeof keyFor} [keyOf] */
function ownerOf(code, layouts, keyOf = keyFor) {
  const all = layouts.flatMap((layout, player) => actions.map((action) => ({ layout, player, action })));
  return all.find(({ layout, action }) => keyOf(layout, action) === code);
}

/** @param {string} layout @returns {string[]} those that share the keyboard with it, and itself */
const groupOf = (layout) => layoutsFor(layout === "alone" ? 1 : 2);

/** @type {typeof keyFor} Empty if there is none. */
export function spareKeyFor(layout, action) {
  const code = spareKeys[`${layout}.${action}`];
  return code && !ownerOf(code, groupOf(layout)) ? code : "";
}

/** @param {string} code @param {string[]} layouts */
export const bindingOf = (code, layouts) => ownerOf(code, layouts) ?? (code && ownerOf(code, layouts, spareKeyFor));

/**
 * An action that had the key gets this one's in exchange.
 * @type {(layout: string, action: Action, code: string) => void}
 */
export function rebind(layout, action, code) {
  readSettings();
  const keys = { ...settings.keys };
  const other = ownerOf(code, groupOf(layout));
  if (other) keys[`${other.layout}.${other.action}`] = keyFor(layout, action);
  changeSettings({ keys: { ...keys, [`${layout}.${action}`]: code } });
}

/** @param {KeyboardEvent} event */
export function learnLabel({ code, key, shiftKey }) {
  if (/^\S$/.test(key) && !shiftKey && !/^(Numpad|Digit)/.test(code)) printed[code] = key.toUpperCase();
}

/** @param {string} code */
export const keyLabel = (code) => printed[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num");
