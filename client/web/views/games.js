// Choosing the game from its cards, and what is said of each.

import { cardOf } from "../model/presets.js";
import { widthOf } from "../model/state.js";
import { clockLabel, textOf, tr } from "../words.js";
import { cupChoice } from "./cup.js";
import { button, choice, h, panel } from "./dom.js";
import { starsOf } from "./parts.js";
import { picture } from "./pictures.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @returns {Record<string, [name: string, sentence: string]>} by card */
const games = () => ({
  cargo: [tr("Cargo"), tr("Push each crate into its dock, and clear rows to win lives back.")],
  tug: [tr("Tug"), tr("Two teams. Push the gold crates onto your own ground.")],
  versus: [tr("Versus"), tr("Most points wins. Shove your rivals.")],
  standard: [tr("Co-op"), tr("Clear rows together, for one score.")],
  original: [tr("Original"), tr("Odd shapes, no drop and no second chance.")],
  sprint: [tr("Sprint"), tr("For one: clear 40 rows against the clock.")],
  custom: [tr("Custom"), tr("Change any setting, and make your own game.")],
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

/** How the game is won. @param {State} state */
export function goalOf({ rules: { stage, mode, time_limit_ticks: limit, goal_rows: rows } }) {
  if (stage) {
    const [{ percent, rows: cleared }] = stage.stars;
    return cleared > 0
      ? tr("Deliver {}% of the crates, and clear rows, to win a star.", percent)
      : tr("Deliver {}% of the crates to win a star.", percent);
  }
  const time = clockLabel(limit ?? 0);
  const [endless, timed] = {
    cargo: [tr("Push the crates into their docks. Each miss costs a life."),
      tr("Push as many crates into their docks as you can in {}.", time)],
    tug: [tr("Push the gold onto your ground. The team ahead at the end wins."),
      tr("Push the gold onto your ground. The team ahead after {} wins.", time)],
    versus: [tr("Whoever has the most points at the end wins."),
      tr("Whoever has the most points after {} wins.", time)],
    sprint: [tr.plural("Clear {} row as fast as you can.", "Clear {} rows as fast as you can.", rows),
      tr.plural("Clear {} row before {} is up.", "Clear {} rows before {} is up.", rows, time)],
  }[String(rows ? "sprint" : mode)]
  ?? [tr("Clear rows for points, and last as long as you can."), tr("Score as many points as you can in {}.", time)];
  return limit ? timed : endless;
}

/** @param {State} state @returns {string[]} the game's name, and a sentence about it */
export function gameOf(state) {
  const [{ stage }, card] = [state.rules, cardOf(state.rules)];
  if (stage) return [textOf(stage.title), textOf(stage.hint ?? "")];
  return card === "custom" ? [tr("Custom"), goalOf(state)] : games()[card];
}

/** In the results of a mixed cup's round. @param {State} state */
export function nextGame({ cup }) {
  if (!cup?.mix || cup.played >= cup.rounds) return null;
  const [game] = games()[["cargo", "tug", "versus"][cup.played % 3]];
  return h("p.coming", {}, cup.played + 1 === cup.rounds
    ? tr("Next: the last round · {}", game)
    : tr("Next: round {} · {}", cup.played + 1, game));
}

/** @param {string} card @param {string[]} words */
const face = (card, [name, sentence]) => [picture(card), h("p", {}, h("strong", {}, name), h("span", {}, sentence))];

/** The card that the host has chosen. @param {State} state */
export const chosenGame = (state) => h(".game", {}, face(cardOf(state.rules), gameOf(state)));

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

/** @param {App} app @param {Match} match @param {State} state */
function cards(app, match, state) {
  const chosen = cardOf(state.rules);
  const choose = (/** @type {string} */ card) =>
    (card === "custom" ? app.set({ sheet: "rules" }) : match.send("configure", { rules: { preset: card } }));
  return h(".deck", {}, Object.entries(games())
    .filter(([card]) => card !== "sprint" || card === chosen || state.seats.length <= 1)
    .map(([card, words]) => button(face(card, words), () => choose(card),
      { "key": card, "class": "game", "aria-pressed": String(card === chosen) })));
}

/** @param {App} app @param {Match} match @param {State} state */
export function gamePanel(app, match, state) {
  if (!match.isHost) {
    return panel("games", tr("Game"), chosenGame(state), starGoals(state),
      button(tr("Rules, chosen by the host"), () => app.set({ sheet: "rules" }), { class: "quiet" }));
  }
  return panel("games", tr("Game"),
    cupChoice(app, match, state),
    cards(app, match, state),
    state.rules.mode === "cargo" && stageChoice(match, state),
    !!state.rules.stage && h("p.how", {}, gameOf(state)[1]),
    starGoals(state));
}
