// The room's screen: the views of `?watch`, to be read from the back with nobody at the keys.

import { ranking, widthOf } from "../model/state.js";
import { tr } from "../texts.js";
import { roundLabel } from "../views/cup.js";
import { button, h, icon, title } from "../views/dom.js";
import { figures } from "../views/figures.js";
import { chosenGame } from "../views/games.js";
import { howToPlay, lobbyView } from "../views/lobby.js";
import { invitation, menuButtons, named } from "../views/parts.js";
import { board, card, plightOf, roundView, standings } from "../views/round.js";
import { briefing } from "../views/stages.js";
import { ceremony } from "./ceremony.js";
import { crowd } from "./crowd.js";
import { arrange, isArranging, isUpright, steering, stopArranging } from "./steering.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {(app: App, match: Match, state: State) => Tag} View */

const listedScores = 12;
const pinnedScores = 3;
const scorePageMs = 5000;
const few = 12;

/** @type {View} */
function foyer(app, match, state) {
  if (isArranging) {
    return lobbyView(app, match, state, h(".steering", {}, button(tr("Back"), () => arrange(app, false))));
  }
  const { seats, cup } = state;
  const hasPoints = !!cup && cup.played > 0;
  const pointsOf = (/** @type {Seat} */ { seat }) => cup?.standings.find((each) => each.seat === seat)?.points ?? 0;
  const guests = [...seats].sort((a, b) => pointsOf(b) - pointsOf(a));
  const lines = guests.map((seat) => h("li.row", { key: seat.seat, class: seat.away && "away" },
    named(seat), seat.ready && icon("check", tr("Ready")), hasPoints && h("b", {}, pointsOf(seat))));
  const isRoomy = seats.length <= few;
  const [wide, high] = isUpright() ? [0.9, 0.3] : [0.62, isRoomy ? 0.55 : 0.74];
  return h("main.foyer", { key: "foyer" },
    h("section", {}, title(h("bdi", {}, match.server)), h("h2", {}, tr("Scan to join")), invitation(app, match)),
    h("section.guests", {},
      h("header", {}, chosenGame(state), steering(app, match, state), menuButtons(app)),
      isRoomy && briefing(state),
      h("h2.row", {}, tr.plural("{} player", "{} players", seats.length), cup && [icon("trophy"), roundLabel(state)]),
      crowd(guests, lines, { wide, high, beside: hasPoints ? 5.4 : 3.6, line: 1.6, largest: 0.07 }),
      isRoomy && !state.rules.stage && h("p.how", {}, howToPlay())));
}

/** The best stay, and the rest take turns. @param {Ranked} ranked */
function scorePage(ranked) {
  const size = listedScores - pinnedScores;
  const pages = Math.max(1, Math.ceil((ranked.length - pinnedScores) / size));
  const first = pinnedScores + Math.floor(performance.now() / scorePageMs) % pages * size;
  const last = Math.min(ranked.length, first + size);
  return [...ranked.slice(0, pinnedScores), ...ranked.slice(Math.max(pinnedScores, last - size), last)];
}

/** Of those who sit here. A plight is told on its card, and not over everyone's board. @type {View} */
const cards = (app, match, state) => h(".cards", {}, match.players.map((seat) => {
  const plight = plightOf(state, seat, match.tick);
  return h(".seat", { key: seat.seat }, card(app, state, seat), plight && h("p", { role: "status" }, plight));
}));

/** @type {View} */
function arena(app, match, state) {
  stopArranging();
  if (isUpright()) return roundView(app, match, state);
  const ranked = ranking(state);
  // A narrow board leaves room on both sides, and a very wide one, folded in two, below it.
  const breadth = widthOf(state) / state.rows.length / (innerWidth / innerHeight);
  return h("main.arena", { key: "arena", class: (breadth < 0.6 && "narrow") || (breadth > 4.3 && "broad") },
    title(tr("Playing"), "unseen"),
    figures(match, state, ranked, []),
    h("header", {}, h("h2", {}, roundLabel(state)), menuButtons(app)),
    h(".court", {}, board(app, match, state), match.own.length > 0 && cards(app, match, state)),
    standings(match, state, scorePage(ranked)),
    app.feed.view(),
    invitation(app, match, false));
}

export const projectorViews = { lobby: foyer, playing: arena, over: ceremony };
