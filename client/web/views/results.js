// After a round: who won and the awards, and then the cup, everyone's figures and the high scores.

import { ranking } from "../model/state.js";
import { playOfRound } from "../recap/play.js";
import { nameOf, scoreLabel, stopwatchLabel, tr } from "../texts.js";
import { awardCards, awardsOf } from "./awards.js";
import { cupPanel, isCupOver, podium } from "./cup.js";
import { h, icon, panel } from "./dom.js";
import { menuButtons, named, nextRound } from "./parts.js";
import { cupVerdict, roundVerdict } from "./verdict.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const mostCounts = 4;
const mostAwardCards = 6;
const shownHighScores = 5;

/** @param {Match} match @param {State} state */
function tallies(match, state) {
  const [ranked, awards] = [ranking(state), awardsOf(state)];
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
      seat.ready && icon("check", tr("Ready"))),
    awards.length > mostAwardCards && h("small.title", {}, awards.find((award) => award.seat === seat.seat)?.title)),
    h("td", {}, h("b", {}, scoreLabel(seat.score))),
    columns.map(([key, , look]) => h("td", { class: look }, scoreLabel(seat.tally?.[key] ?? 0)))));
  return h(".panel", {}, h("table", {},
    h("thead", {}, h("tr", {}, h("th", {}, tr("Players")), h("th", {}, tr("Score")),
      columns.map(([, label, look]) => h("th", { class: look }, label)))),
    h("tbody", {}, lines)));
}

/** @param {State} state @param {HighScores} scores */
function highScores({ game }, { entries, rank }) {
  const lines = entries.map(({ names, score, ticks }, index) => (index < shownHighScores || index + 1 === rank)
    && h("li.row", { class: index + 1 === rank && "mine" }, h("small", {}, index + 1),
      h("span.named", {}, h("bdi", {}, names.map(nameOf).join(", "))),
      h("b", {}, game.ranked_by === "time" ? stopwatchLabel(ticks) : scoreLabel(score))));
  return panel("high-scores", tr("High scores"), h("ol", {}, lines));
}

/** @param {App} app @param {Match} match @param {State} state */
export function resultsView(app, match, state) {
  const isOwn = (/** @type {Award} */ award) => Number(match.own.includes(award.seat));
  const awards = awardsOf(state).sort((a, b) => isOwn(b) - isOwn(a)).slice(0, mostAwardCards);
  const { cup } = state;
  return h("main.results", { key: "results" },
    h(".scroll", { tabindex: 0 },
      h("header", {}, cup && isCupOver(state) ? cupVerdict(state, cup) : roundVerdict(match, state), menuButtons(app)),
      cup && isCupOver(state) && podium(cup),
      awards.length > 0 && awardCards(awards, match.own),
      h(".columns", {},
        cup && h(".column", {}, cupPanel(match, state)),
        h(".column", {}, playOfRound(app, match)),
        h(".column.wide", {},
          tallies(match, state),
          !!match.scores?.entries.length && highScores(state, match.scores)))),
    (!app.isProjector || match.isHost) && nextRound(app, match, state));
}
