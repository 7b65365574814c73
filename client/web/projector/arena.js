// A round on the room's screen. A board that is too wide is shown small, and its action large.

import { calloutOf } from "../draw/callouts.js";
import { ranking, seatOf, widthOf } from "../model/state.js";
import { nameOf, tr } from "../texts.js";
import { roundLabel } from "../views/cup.js";
import { button, h, title } from "../views/dom.js";
import { figures } from "../views/figures.js";
import { gameName } from "../views/games.js";
import { hallNews } from "../views/hall.js";
import { invitation, menuButtons } from "../views/parts.js";
import { board, card, plightOf, roundView, standings } from "../views/round.js";
import { isUpright } from "./steering.js";
import { leaders, wall } from "./wall.js";

/** @import { App } from "../app.js" */
/** @import { View } from "./projector.js" */

const pinnedScores = 3;
const scorePageMs = 5000;
/** An overview with more columns for each row goes under the close-up, since it would be a sliver beside it. */
const widestOverviewBeside = 3.5;

/** The best stay, and the rest take turns. @param {Ranked} ranked @param {number} lines */
function scorePage(ranked, lines) {
  const size = lines - pinnedScores;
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

/** @param {App} app @param {boolean} isDirected */
function slowMotion({ broadcast }, isDirected) {
  const push = broadcast.replayed(isDirected);
  return push && h(".slow-motion", { key: "slow" },
    h("p.row", {}, h("b", {}, tr("Slow motion")),
      h("bdi", {}, nameOf(seatOf(push.state, push.moment.seat)?.name ?? "")),
      h("span", {}, calloutOf(push.state, push.moment)?.text)),
    h("", {}, h("canvas.again", { "aria-hidden": "true" })));
}

/** @type {View} */
export function arena(app, match, state) {
  if (isUpright()) return roundView(app, match, state);
  const [{ broadcast }, ranked, aspect] = [app, ranking(state), widthOf(state) / state.rows.length];
  // Whoever sits here has no other screen.
  const mayDirect = match.own.length === 0 && broadcast.isTooWide(state);
  const isDirected = mayDirect && !broadcast.wantsWhole;
  const flip = () => {
    broadcast.wantsWhole = !broadcast.wantsWhole;
    app.changed();
  };
  // A narrow board leaves room on both sides, and a very wide one, folded in two, below it.
  const breadth = aspect / (innerWidth / innerHeight);
  const whole = (breadth < 0.6 && "narrow") || (breadth > 4.3 && "broad");
  const directed = aspect > widestOverviewBeside ? "directed under" : "directed beside";
  const hasWall = !!state.hall && match.own.length === 0 && match.tables.length > 1;
  const look = hasWall ? `hall ${isDirected ? "directed" : ""}` : (isDirected && directed) || whole;
  return h("main.arena", { key: "arena", class: look, style: { "--aspect": aspect } },
    title(tr("Playing"), "unseen"),
    h(".bar", {}, h("h2", {}, state.cup ? roundLabel(state) : gameName(state), hallNews(match, state)),
      figures(match, state, ranked, [])),
    h("header", {},
      mayDirect && button(isDirected ? tr("Whole board") : tr("Follow the action"), flip, { class: "quiet" }),
      menuButtons(app)),
    h(".court", {}, board(app, match, state), match.own.length > 0 && cards(app, match, state)),
    isDirected && h("canvas.overview", { "role": "img", "aria-label": tr("Whole board") }),
    hasWall
      ? [wall(match, state, { wide: 0.35, high: 0.62 }),
          leaders(state, 5) || standings(match, state, ranked.slice(0, 5))]
      : [standings(match, state, scorePage(ranked, isDirected ? 8 : 12)), broadcast.feed.view()],
    (isDirected || !hasWall) && slowMotion(app, isDirected),
    invitation(app, match, false));
}
