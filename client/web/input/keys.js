// Which key does what. Keys go by position, so WASD is the same shape on every keyboard.

import { changeSettings, settings } from "../storage.js";

/** @type {Action[]} */
export const actions = ["left", "right", "down", "drop", "cw", "ccw", "up", "hold"];

/** @type {Record<string, string[]>} In the order of `actions`. */
const usualKeys = {
  alone: ["ArrowLeft", "ArrowRight", "ArrowDown", "Space", "ArrowUp", "Enter", "PageUp", "KeyC"],
  wasd: ["KeyA", "KeyD", "KeyS", "KeyX", "KeyW", "KeyQ", "KeyE", "KeyZ"],
  arrows: ["ArrowLeft", "ArrowRight", "ArrowDown", "PageDown", "ArrowUp", "Enter", "PageUp", "End"],
};
export const reservedKeys = /^(Escape|Tab|Slash|F\d+|(Meta|OS|Alt|Control).*|)$/;

/** @type {Record<string, string>} What is printed on keys. Letters are learnt as they are pressed. */
const printed = {
  ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", PageUp: "PgUp", PageDown: "PgDn",
};

/** @param {number} players at this tab @returns {string[]} the layouts of the first of them */
export const layoutsFor = (players) => (players > 1 ? ["wasd", "arrows"] : ["alone"]);

/** @param {string} layout @param {Action} action */
export const keyFor = (layout, action) =>
  String(settings.keys[`${layout}.${action}`] ?? usualKeys[layout][actions.indexOf(action)]);

/** @param {string} code @param {string[]} layouts */
export function bindingOf(code, layouts) {
  const all = layouts.flatMap((layout, player) => actions.map((action) => ({ layout, player, action })));
  return all.find(({ layout, action }) => keyFor(layout, action) === code);
}

/**
 * An action that had the key gets this one's in exchange.
 * @type {(layout: string, action: Action, code: string) => void}
 */
export function rebind(layout, action, code) {
  const keys = { ...settings.keys };
  const other = bindingOf(code, layoutsFor(layout === "alone" ? 1 : 2));
  if (other) keys[`${other.layout}.${other.action}`] = keyFor(layout, action);
  changeSettings({ keys: { ...keys, [`${layout}.${action}`]: code } });
}

/** @param {KeyboardEvent} event */
export function learnLabel({ code, key, shiftKey }) {
  if (/^\S$/.test(key) && !shiftKey && !/^(Numpad|Digit)/.test(code)) printed[code] = key.toUpperCase();
}

/** @param {string} code */
export const keyLabel = (code) => printed[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num");
