// Choosing the game. Each control sends only its own setting, so that quick edits never undo each other.

import { widthOf } from "../model/state.js";
import { clockLabel, textOf, tr } from "../words.js";
import { button, choice, h, panel, toggle } from "./dom.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */

/** @returns {Record<string, [name: string, sentence: string]>} by preset */
const games = () => ({
  cargo: [tr("Cargo"), tr("Push each crate into its dock, and clear rows to win lives back.")],
  tug: [tr("Tug"), tr("Two teams. Push the gold crates onto your own ground.")],
  standard: [tr("Standard"), tr("Clear rows together, for one score.")],
  versus: [tr("Versus"), tr("Most points wins. Shove your rivals.")],
  original: [tr("Original"), tr("Odd shapes, no drop and no second chance.")],
});

/** @returns {Record<string, string>} the titles of examples/stages, by name */
const stages = () => ({
  first: tr.as("puzzle", "First delivery"),
  pairs: tr.as("puzzle", "Two at once"),
  relay: tr.as("puzzle", "Relay"),
  tight: tr.as("puzzle", "Tight fit"),
  wall: tr.as("puzzle", "Over the wall"),
  ledge: tr.as("puzzle", "The ledge"),
  slot: tr.as("puzzle", "The slot"),
  odd: tr.as("puzzle", "Odd shapes"),
  train: tr.as("puzzle", "The train"),
  crossing: tr.as("puzzle", "Crossing"),
  downpour: tr.as("puzzle", "Downpour"),
  rush: tr.as("puzzle", "Rush hour"),
});

/** @param {State} state Settings can change a preset's mode, and the mode is what is played. */
function presetOf({ rules: { mode, preset } }) {
  if (mode !== "coop") return mode;
  return preset === "original" ? preset : "standard";
}

/** @param {State} state @returns {string[]} the game's name, and a sentence about it */
export function gameOf(state) {
  const { stage } = state.rules;
  return stage ? [textOf(stage.title), textOf(stage.hint ?? "")] : games()[presetOf(state)];
}

/** What each star asks for. @param {State} state */
export function starGoals(state) {
  const { stage } = state.rules;
  /** @type {{ percent: number, rows: number }[]} */
  const stars = stage?.stars ?? [];
  return stage && h("ul.goals", {}, stars.map(({ percent, rows }, index) => h("li.row", {}, starsOf(index + 1),
    tr("{}% of the crates", percent),
    rows > 0 && ` · ${tr.plural("{} row", "{} rows", rows * widthOf(state) / stage.width)}`)));
}

/** @param {Match} match @param {State} state */
function stageChoice(match, state) {
  const [titles, { stage }] = [stages(), state.rules];
  const names = Object.keys(titles);
  const labelOf = (/** @type {string | null} */ name) => {
    if (name === null) return tr("Endless");
    return name in titles ? `${names.indexOf(name) + 1}. ${titles[name]}` : gameOf(state)[0];
  };
  return choice(tr("Stage"), stage ? stage.name : null, [null, ...names], labelOf,
    (name) => match.send("configure", { rules: { stage: name } }));
}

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
  const [name, sentence] = gameOf(state);
  const cards = Object.entries(games()).map(([preset, [label]]) =>
    button(label, () => match.send("configure", { rules: { preset } }),
      { "aria-pressed": String(preset === presetOf(state)) }));
  return panel("games", tr("Game"),
    match.isHost && h(".choices", {}, cards),
    match.isHost && state.rules.mode === "cargo" && stageChoice(match, state),
    h("p.game", {}, match.isHost ? h("span", {}, sentence) : [h("strong", {}, name), h("span", {}, sentence)]),
    starGoals(state),
    h("details", {},
      h("summary", {}, match.isHost ? tr("Rules") : tr("Rules, chosen by the host")),
      h("fieldset", { disabled: !match.isHost }, settingLines(match, state),
        toggle(tr("Only the host may start and pause"), state.host_only,
          (on) => match.send("set_host_only", { host_only: on })))));
}
