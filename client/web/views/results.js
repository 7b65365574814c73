// After a round: who won, everyone's figures, and the high scores.

import { teams } from "../draw/sprites.js";
import { leadingTeams, ranking, winnersOf } from "../model/state.js";
import { clockLabel, nameOf, scoreLabel, tr } from "../words.js";
import { badge, h, icon, panel, title } from "./dom.js";
import { invitation, menuButtons, named, nextRound, starsOf, teamLabel } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const mostCounts = 4;
const shownHighScores = 5;
const mostTabulatedOnProjector = 12;

/** @param {State} state @returns {[picture: Content, headline: string, detail?: Content]} */
function outcome(state) {
  const { haul, score } = state;
  if (state.teams.length > 0) {
    const [leaders, scores] = [leadingTeams(state), state.teams.map((team) => scoreLabel(team.score))];
    const [first, second] = teams.map(({ mark }, team) => icon(mark, teamLabel(team)));
    const detail = [first, scores.join(" : "), second];
    if (leaders.length > 1) return [null, tr("A tie: {}", leaders.map(teamLabel).join(", ")), detail];
    return [[icon("crown"), icon(teams[leaders[0]].mark)], tr("{} wins!", teamLabel(leaders[0])), detail];
  }
  const delivered = haul ? `${tr("Delivered")} ${haul.delivered} / ${haul.total ?? haul.delivered + haul.lost}` : "";
  if (typeof haul?.stars === "number") {
    return [starsOf(haul.stars), haul.stars > 0 ? tr("Stage complete!") : tr("Not quite"), delivered];
  }
  const winners = winnersOf(state);
  const names = winners.map((seat) => nameOf(seat.name));
  if (names.length === 0) return [null, tr("Team score: {}", scoreLabel(score)), delivered];
  if (names.length === 1) return [[icon("crown"), badge(winners[0].seat)], tr("{} wins!", names[0])];
  return [null, tr("A tie: {}", names.slice(0, 4).join(", ") + (names.length > 4 ? "…" : ""))];
}

/** @param {State} state */
function verdict(state) {
  const [picture, headline, detail] = outcome(state);
  return h(".verdict", {},
    picture && h(".winner", {}, picture),
    h("", {}, title(headline), detail && h("b", {}, detail)));
}

/** @param {Match} match @param {Ranked} ranked */
function tallies(match, ranked) {
  const counts = [
    ["deliveries", tr("Deliveries")],
    ["pushes_given", tr("Pushes given")],
    ["steals", tr("Steals")],
    ["assists", tr("Assists")],
    ["knockouts", tr("Knockouts")],
    ["cells_cleared", tr("Cells cleared")],
    ["pushes_taken", tr("Pushes taken")],
    ["pieces", tr("Pieces")],
  ];
  // A count that nobody has is left out, and a phone has room for one.
  const columns = counts.filter(([key]) => ranked.some((seat) => seat.tally?.[key])).slice(0, mostCounts)
    .map(([key, label], index) => [key, label, index > 0 ? "minor" : ""]);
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
  return h("main.results", { key: "results", class: ranked.length <= 8 && "few" },
    h("header", {}, verdict(state), menuButtons(app)),
    h("p.summary", {},
      tr("Round over · Rows: {} · Level: {} · Time: {}", state.lines, state.level, clockLabel(state.tick))),
    h(".scroll", { tabindex: 0 }, h(".columns", {},
      h(".column.wide", {}, isCrowd ? crowd(ranked) : tallies(match, ranked)),
      !isCrowd && h(".column", {},
        !!match.scores?.entries.length && highScores(match.scores),
        app.isProjector
          ? invitation(app, match, false)
          : h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }))))),
    !app.isProjector && nextRound(app, match, state));
}
