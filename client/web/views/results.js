// After a round: who won, everyone's figures, and the high scores.

import { ranking } from "../model/state.js";
import { clockLabel, nameOf, scoreLabel, tr } from "../words.js";
import { badge, h, icon, panel, title } from "./dom.js";
import { invitation, menuButtons, named, nextRound } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {ReturnType<typeof ranking>} Ranked */

const shownHighScores = 5;
const mostTabulatedOnProjector = 12;

/** @param {State} state @param {Ranked} ranked */
function verdict(state, ranked) {
  const winners = state.rules.mode === "versus" ? ranked.filter((seat) => seat.place === 1) : [];
  const names = winners.map((seat) => nameOf(seat.name));
  let headline = tr("Team score: {}", scoreLabel(state.score));
  if (names.length === 1) headline = tr("{} wins!", names[0]);
  if (names.length > 1) headline = tr("A tie: {}", names.slice(0, 4).join(", ") + (names.length > 4 ? "…" : ""));
  return h(".verdict", {},
    winners.length === 1 && h(".winner", {}, icon("crown"), badge(winners[0].seat)),
    h("", {}, title(headline),
      h("p", {}, tr("Round over · Rows: {} · Level: {} · Time: {}",
        state.lines, state.level, clockLabel(state.tick)))));
}

/** @param {Match} match @param {Ranked} ranked */
function tallies(match, ranked) {
  const columns = [
    ["cells_cleared", tr("Cells cleared"), "minor"],
    ["pieces", tr("Pieces"), "minor"],
    ["pushes_given", tr("Pushes given")],
    ["pushes_taken", tr("Pushes taken"), "minor"],
  ];
  const lines = ranked.map((seat) => h("tr", { key: seat.seat, class: match.own.includes(seat.seat) && "mine" },
    h("th", { scope: "row" }, h(".row", {}, h("small", {}, seat.place), named(seat),
      seat.ready && icon("check", tr("Ready")))),
    h("td", {}, h("b", {}, scoreLabel(seat.score))),
    columns.map(([key, , look]) => h("td", { class: look }, scoreLabel(seat.tally?.[key] ?? 0)))));
  return h(".panel", {}, h("table", {},
    h("thead", {}, h("tr", {}, h("th", {}, tr("Players")), h("th", {}, tr("Score")),
      columns.map(([, label, look]) => h("th", { class: look }, label)))),
    h("tbody", {}, lines)));
}

/** @param {Ranked} ranked */
const crowd = (ranked) => h("ol.crowd", { style: { "--across": Math.ceil(ranked.length / 16) + 1 } },
  ranked.map((seat) => h("li.row", {}, h("small", {}, seat.place), named(seat), h("b", {}, scoreLabel(seat.score)))));

/** @param {HighScores} scores */
function highScores({ entries, rank }) {
  const lines = entries.map(({ names, score }, index) => (index < shownHighScores || index + 1 === rank)
    && h("li.row", { class: index + 1 === rank && "mine" }, h("small", {}, index + 1),
      h("span.named", {}, h("bdi", {}, names.map(nameOf).join(", "))), h("b", {}, scoreLabel(score))));
  return panel("high-scores", rank === 1 && entries.length > 1 ? tr("A new high score!") : tr("High scores"),
    h("ol", {}, lines));
}

/** @param {App} app @param {Match} match @param {State} state */
export function resultsView(app, match, state) {
  const ranked = ranking(state);
  const isCrowd = app.isProjector && ranked.length > mostTabulatedOnProjector;
  return h("main.results", { key: "results" },
    h("header", {}, verdict(state, ranked), menuButtons(app)),
    h(".scroll", { tabindex: 0 }, h(".columns", {},
      h(".column.wide", {}, isCrowd ? crowd(ranked) : tallies(match, ranked)),
      !isCrowd && h(".column", {},
        !!match.scores?.entries.length && highScores(match.scores),
        app.isProjector
          ? invitation(app, match, false)
          : h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }))))),
    !app.isProjector && nextRound(app, match, state));
}
