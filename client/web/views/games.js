// Choosing the game from its cards, and what is said of each.

import { catalogue, gameNamed } from "../model/catalogue.js";
import { stageText, textOf, tr } from "../texts.js";
import { cupChoice } from "./cup.js";
import { button, h, panel } from "./dom.js";
import { customPicture, pictureView } from "./pictures.js";
import { briefing, stageButton } from "./stages.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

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

/** @param {Picture} picture @param {string} name @param {string} about */
const face = (picture, name, about) => [pictureView(picture), h("p", {}, h("strong", {}, name), h("span", {}, about))];

/** The card that the host has chosen. @param {State} state */
export const chosenGame = (state) =>
  h(".game.chosen", {},
    face(gameNamed(state.game.key)?.picture ?? customPicture, gameName(state), aboutGame(state)));

/** @param {App} app @param {Match} match @param {State} state */
function cards(app, match, { game, seats }) {
  const chosen = game.custom ? "" : game.key;
  const props = (/** @type {string} */ key) => ({ key, "class": "game", "aria-pressed": String(key === chosen) });
  return h(".deck", {},
    catalogue.games.filter(({ key, most_players: most }) => seats.length <= most || key === chosen)
      .map(({ key, name, about, picture }) => button(face(picture, textOf(name), textOf(about)),
        () => match.send("configure", { rules: { preset: key } }), props(key))),
    button(face(customPicture, tr("Custom"), tr("Change any setting, and make your own game.")),
      () => app.set({ sheet: "rules" }), props("")));
}

/** @param {App} app @param {Match} match @param {State} state */
export function gamePanel(app, match, state) {
  if (!match.may("configure")) {
    return panel("games", tr("Game"), chosenGame(state), briefing(state),
      state.game.stages && stageButton(app, state),
      button(tr("Rules, chosen by the host"), () => app.set({ sheet: "rules" }), { class: "quiet" }));
  }
  return panel("games", tr("Game"),
    state.game.stages && stageButton(app, state),
    !!state.rules.stage && h("p.hint", {}, aboutGame(state)),
    briefing(state),
    cupChoice(app, match, state),
    cards(app, match, state));
}
