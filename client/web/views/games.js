// Choosing the game from its cards, and what is said of each.

import { catalogue, demoNamed, gameNamed } from "../model/catalogue.js";
import { stageText, textOf, tr } from "../texts.js";
import { cupChoice, cupPanel } from "./cup.js";
import { demoFigure, demoPicture } from "./demos.js";
import { button, h, icon } from "./dom.js";
import { shelfButton } from "./shelf.js";
import { briefing, stageButton } from "./stages.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @import { Sheet } from "./sheets.js" */

/** @param {State} state */
export const gameName = ({ rules: { stage }, game }) => (stage ? stageText(stage.title) : textOf(game.name));

/** @param {State} state */
export const aboutGame = ({ rules: { stage }, game }) => (stage ? stageText(stage.hint ?? "") : textOf(game.about));

/** In the results of a mixed cup's round. @param {State} state */
export function nextGame({ cup }) {
  const game = cup?.mix && cup.played < cup.rounds && gameNamed(catalogue.mix[cup.played % catalogue.mix.length]);
  if (!game) return null;
  return h("p.coming", {}, cup.played + 1 === cup.rounds
    ? tr("Next: the last round · {}", textOf(game.name))
    : tr("Next: round {} · {}", cup.played + 1, textOf(game.name)));
}

/** @param {string} key of a game, or "" for one's own rules @param {string} name @param {string} about */
const face = (key, name, about) => [
  demoNamed(key) ? demoPicture(key, true) : h("span.demo", {}, icon("sliders")),
  h("p", {}, h("strong", {}, name), h("span", {}, about)),
];

/** The card that the host has chosen. @param {State} state */
export const chosenGame = (state) => h(".game.chosen", {}, face(state.game.key, gameName(state), aboutGame(state)));

/** @param {App} app @param {Match} match @param {State} state */
function cards(app, match, { game, seats }) {
  const chosen = game.custom ? "" : game.key;
  const props = (/** @type {string} */ key) => ({ key, "class": "game", "aria-pressed": String(key === chosen) });
  return h(".deck", {},
    catalogue.games.filter(({ key, most_players: most }) => seats.length <= most || key === chosen)
      .map(({ key, name, about }) => button(face(key, textOf(name), textOf(about)),
        () => match.send("configure", { rules: { preset: key } }), props(key))),
    button(face("", tr("Custom"), tr("Change any setting, and make your own game.")),
      () => app.set({ sheet: "rules" }), props("")));
}

/** @type {Sheet} */
export function gamesSheet(app, match, state) {
  const stage = state.game.stages && stageButton(app, state);
  if (!match.may("configure")) {
    return [tr("Game"), h(".stack", {}, chosenGame(state), briefing(state), stage, shelfButton(app, match),
      cupPanel(match, state),
      button(tr("Rules, chosen by the host"), () => app.set({ sheet: "rules" }), { class: "quiet" }))];
  }
  return [tr("Game"), h(".stack", {},
    h(".terms", {}, stage, shelfButton(app, match), cupChoice(app, match, state)),
    cards(app, match, state), briefing(state), cupPanel(match, state))];
}

/** @type {Sheet} */
export const howToPlaySheet = (_app, _match, { game }) => [tr("How to play"),
  h("p", {}, tr("Move into another piece to push it: the whole chain moves, or none of it does.")),
  h(".lessons", {}, game.demos.map(demoFigure))];
