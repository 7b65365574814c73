// Choosing the game. Each control sends only its own setting, so that quick edits never undo each other.

import { clockLabel, tr } from "../words.js";
import { choice, h, panel, toggle } from "./dom.js";

/** @import { Match } from "../model/match.js" */

/** @returns {Record<string, [name: string, sentence: string]>} by preset */
const games = () => ({
  standard: [tr("Standard"), tr("Clear rows together, for one score.")],
  versus: [tr("Versus"), tr("Most points in three minutes wins. Shove your rivals.")],
  original: [tr("Original"), tr("Odd shapes, no drop and no second chance.")],
});

/** @param {State} state @returns {string[]} the game's name, and a sentence about it */
export const gameOf = ({ rules }) => games()[rules.preset] ?? [rules.preset, ""];

/** @param {Match} match @param {State} state */
function settingLines(match, { rules }) {
  const change = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    match.send("configure", { rules: { [key]: value } });
  /** @type {(label: string, key: string) => Tag} */
  const flag = (label, key) => toggle(label, rules[key], change(key));
  /** @type {(label: string, key: string, names: Record<string, string>) => Tag} */
  const word = (label, key, names) => choice(label, String(rules[key]), Object.keys(names),
    (value) => names[value] ?? tr.as("shapes", "Custom"), (value) => value in names && change(key)(value));
  /** @type {(label: string, key: string, stops: number[], show?: (n: number) => string, none?: string) => Tag} */
  const number = (label, key, stops, show = String, none = "") => choice(label, rules[key],
    none ? [null, ...stops] : stops, (value) => (value === null ? none : show(Number(value))), change(key));
  const seconds = (/** @type {number} */ ticks) => tr("{} s", Number((ticks / 60).toPrecision(2)));
  const minutes = [1, 2, 3, 5, 10, 20].map((count) => count * 3600);
  return [
    word(tr("Shapes"), "pieces", {
      original: tr.as("shapes", "Original"),
      large: tr.as("shapes", "Large"),
      tetromino: tr.as("shapes", "Four cells"),
    }),
    flag(tr("Pushing"), "push"),
    number(tr("A row falls in"), "gravity_ticks", [6, 12, 18, 30, 45, 60, 120], seconds),
    flag(tr("Speed up"), "speed_up"),
    number(tr("Time limit"), "time_limit_ticks", minutes, clockLabel, tr("No limit")),
    number(tr("Width"), "width", [10, 15, 20, 30, 40, 60, 100, 160, 320], String, tr("Automatic")),
    number(tr("Height"), "height", [15, 20, 25, 30, 40, 60]),
    number(tr("Section width"), "section_width", [5, 10, 15, 20, 30, 40], String, tr("Whole board")),
    flag(tr("Revive"), "revive"),
    number(tr("Previews"), "previews", [1, 2, 3, 4, 5]),
    number(tr("Lock delay"), "lock_delay_ticks", [0, 15, 30, 60, 120], seconds),
    number(tr("Lifts for each piece"), "max_lifts", [0, 3, 10, 30], String, tr("No limit")),
    flag(tr.as("rule", "Drop"), "hard_drop"),
    flag(tr.as("rule", "Hold"), "hold"),
    flag(tr("Wall kicks"), "kicks"),
  ];
}

/** @param {Match} match @param {State} state */
export function gamePanel(match, state) {
  const describe = (/** @type {string[]} */ [name, sentence]) => [h("strong", {}, name), h("span", {}, sentence)];
  const cards = Object.entries(games()).map(([preset, words]) => h("button.game", {
    "aria-pressed": String(preset === state.rules.preset),
    "onclick": () => match.send("configure", { rules: { preset } }),
  }, describe(words)));
  return panel("games", tr("Game"),
    match.isHost ? h(".choices", {}, cards) : h("p.game", {}, describe(gameOf(state))),
    h("details", {},
      h("summary", {}, match.isHost ? tr("Rules") : tr("Rules, chosen by the host")),
      h("fieldset", { disabled: !match.isHost }, settingLines(match, state),
        toggle(tr("Only the host may start and pause"), state.host_only,
          (on) => match.send("set_host_only", { host_only: on })))));
}
