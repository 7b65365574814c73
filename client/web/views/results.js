// After a round: its story, and then the cup, everyone's figures and the high scores.

import { ranking } from "../model/state.js";
import { playOfRound } from "../recap/play.js";
import { nameOf, scoreLabel, stopwatchLabel, tr } from "../texts.js";
import { cupPanel, isCupOver } from "./cup.js";
import { h, icon, panel } from "./dom.js";
import { hallNews } from "./hall.js";
import { onwardBar, otherWays } from "./onward.js";
import { named } from "./parts.js";
import { cupStory, roundStory } from "./story.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const mostCounts = 4;
const shownHighScores = 5;

/** @param {Match} match @param {State} state */
function tallies(match, state) {
  const ranked = ranking(state);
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
  const [{ cup }, ways] = [state, otherWays(app, match, state)];
  return h("main.results", { key: "results" },
    onwardBar(app, match, state),
    hallNews(match, state),
    h(".scroll", { tabindex: 0 }, h(".chapters", {},
      cup && isCupOver(state) ? cupStory(match, state, cup, ways) : roundStory(match, state, ways),
      h("", {}, cupPanel(match, state), playOfRound(app, match)),
      tallies(match, state),
      !!match.scores?.entries.length && highScores(state, match.scores))));
}
