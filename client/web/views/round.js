// A round: the board, the figures around it, and the buttons under the thumbs.

import { dockhandUrl } from "../draw/dockhands.js";
import { paintOf } from "../draw/sprites.js";
import { layoutsFor } from "../input/keys.js";
import { ranking, widthOf } from "../model/state.js";
import { scoreLabel, tr } from "../texts.js";
import { overBoard } from "./announcements.js";
import { ticker } from "./chat.js";
import { h, icon, tinted, title } from "./dom.js";
import { figures } from "./figures.js";
import { hallNews } from "./hall.js";
import { keyChart, menuButtons, named } from "./parts.js";
import { thumbs, touchProps } from "./thumbs.js";

export { plightOf } from "./announcements.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const rankedSeats = 12;
/** An upright screen hides the standings, which are most of the work of describing a round. */
const landscape = matchMedia("(orientation: landscape)");

/** @param {string} label @param {Content} shapes @param {string} look */
const slot = (label, shapes, look) => h("", { class: look }, h("dt", {}, label), h("dd", {}, shapes));

/** @param {State} state @param {number} seat @param {string | null} shape */
function preview(state, seat, shape) {
  const cells = (shape && state.shapes[shape]?.[0]) || [];
  const src = dockhandUrl(cells, paintOf(state, seat, shape ?? ""), { box: [2, 4] });
  return h("img.preview", { src, alt: shape ?? "-" });
}

/** @param {App} app @param {State} state @param {Seat} seat @param {string} [layout] */
export const card = (app, state, seat, layout) => h(".card", { key: seat.seat, style: tinted(seat.seat) },
  h(".row", {}, named(seat), h("b", {}, scoreLabel(seat.score))),
  h("dl.slots", {},
    state.rules.hold
    && slot(tr.as("slot", "Hold"), preview(state, seat.seat, seat.held), seat.can_hold ? "" : "spent"),
    slot(tr.as("slot", "Next"), seat.next.map((shape) => preview(state, seat.seat, shape)), "next")),
  app.touch === "none" && keyChart(state, layout));

/** @param {Match} match @param {State} state @param {Ranked} shown */
export function standings(match, state, shown) {
  const { leader } = state;
  return h("ol.standings", {}, shown.map((seat) => h("li.row", { class: match.own.includes(seat.seat) && "mine" },
    h("small", {}, seat.seat === leader ? icon("crown", tr("In the lead")) : seat.place),
    named(seat), h("b", {}, scoreLabel(seat.score)))));
}

/** @param {App} app @param {Match} match @param {State} state */
export const board = (app, match, state) => h(".board", {},
  app.touch !== "pad" && h("canvas", { "role": "img", "aria-label": tr("The board") }),
  overBoard(app, match, state));

/** @param {App} app @param {Match} match @param {State} state */
export function roundView(app, match, state, tools = menuButtons(app)) {
  const [ranked, layouts] = [ranking(state), layoutsFor(match.own.length)];
  // One's own line stays, however far down.
  const listed = ranked.filter((seat, index) => index < rankedSeats || match.own.includes(seat.seat));
  const style = { "--aspect": widthOf(state) / state.rows.length };
  return h("main.round", { key: "round", style, ...touchProps(app, match.own.length > 0 ? "seated" : "watching") },
    title(tr("Playing"), "unseen"),
    figures(match, state, ranked, match.own),
    tools,
    h(".cards", {}, match.players.map((seat, player) => card(app, state, seat, layouts[player]))),
    board(app, match, state),
    h(".side", {}, landscape.matches && standings(match, state, listed)),
    ticker(match, hallNews(match, state)),
    thumbs(app, state));
}
