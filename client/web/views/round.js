// A round: the board, the figures around it, and the buttons under the thumbs.

import { paintOf } from "../draw/sprites.js";
import { layoutsFor } from "../input/keys.js";
import { ranking, widthOf } from "../model/state.js";
import { nameOf, scoreLabel, textOf, tr } from "../texts.js";
import { roundLabel } from "./cup.js";
import { button, h, icon, tinted, title } from "./dom.js";
import { figures } from "./figures.js";
import { aboutGame, gameName } from "./games.js";
import { actionLabel, isAllowed, keyChart, menuButtons, named } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const rankedSeats = 12;
const bannerMs = 2200;

/** @param {string} label @param {Content} shapes @param {string} look */
const slot = (label, shapes, look) => h("", { class: look }, h("dt", {}, label), h("dd", {}, shapes));

/** @param {State} state @param {number} seat @param {string | null} shape */
function preview(state, seat, shape) {
  const cells = (shape && state.shapes[shape]?.[0]) || [];
  const [[top, tall], [left, wide]] = [0, 1].map((axis) => {
    const places = cells.length > 0 ? cells.map((cell) => cell[axis]) : [0];
    return [Math.min(...places), Math.max(...places) + 1 - Math.min(...places)];
  });
  const [across, down] = [Math.max(4, wide), Math.max(2, tall)];
  const viewBox = [left + (wide - across) / 2, top + (tall - down) / 2, across, down].join(" ");
  const fill = paintOf(state, seat, shape ?? "").color;
  return h("svg.preview", { viewBox, fill, "role": "img", "aria-label": shape ?? "-" },
    cells.map(([y, x]) => h("rect", { x: x + 0.04, y: y + 0.04, width: 0.92, height: 0.92, rx: 0.14 })));
}

/** @param {App} app @param {State} state @param {Seat} seat @param {string} [layout] */
export const card = (app, state, seat, layout) => h(".card", { key: seat.seat, style: tinted(seat.seat) },
  h(".row", {}, named(seat), h("b", {}, scoreLabel(seat.score))),
  h("dl.slots", {},
    state.rules.hold
    && slot(tr.as("slot", "Hold"), preview(state, seat.seat, seat.held), seat.can_hold ? "" : "spent"),
    slot(tr.as("slot", "Next"), seat.next.map((shape) => preview(state, seat.seat, shape)), "next")),
  app.touch === "none" && keyChart(state, layout));

/** @param {State} state @param {Seat} seat @param {number} tick */
export function plightOf(state, seat, tick) {
  if (seat.back_at !== null) return tr("Knocked out. Back in {} s", Math.max(1, Math.ceil((seat.back_at - tick) / 60)));
  if (seat.state === "benched") return tr("Waiting for room on the board");
  if (seat.state === "out") return state.rules.revive ? tr("Out until a row is cleared") : tr("Out");
  return seat.away ? tr("Away. Make a move to play on.") : "";
}

/** What lies over the board. @param {App} app @param {Match} match @param {State} state */
function announcement(app, match, state) {
  if (state.paused) {
    const by = state.paused_by;
    return h(".announcement", { key: "paused" }, h("strong", {}, tr("Paused")),
      h("p", {}, by ? tr("{} paused the round.", nameOf(by)) : tr("The host's computer was asleep.")),
      match.may("resume") && button(tr("Resume"), () => match.send("pause", { paused: false }), { class: "primary" }));
  }
  if (state.countdown > 0) {
    return h(".announcement", { key: "count" },
      h("h2", {}, state.cup && `${roundLabel(state)} · `, gameName(state)),
      h("strong.count", { key: state.countdown }, state.countdown),
      !!state.rules.stage && h("p.hint", {}, aboutGame(state)),
      h("p", { class: state.rules.stage && "advice" }, textOf(state.game.goal)),
      match.players.map((seat) => seat.team !== null && h("p", {}, named(seat))));
  }
  const plights = match.players.filter((seat) => !app.isProjector && plightOf(state, seat, match.tick))
    .map((seat) => h("p", {}, match.own.length > 1 && named(seat), plightOf(state, seat, match.tick)));
  if (plights.length > 0) return h(".announcement.plight", { key: "plight" }, plights);
  const { at, mark, text, color } = app.banner;
  if (performance.now() - at < bannerMs) return h(".banner", { key: at, style: { color } }, icon(mark), text);
  return app.touch === "pad" && h(".portrait", { key: "portrait" }, match.players[0] && named(match.players[0]));
}

/** @param {Match} match @param {State} state @param {Ranked} shown */
export function standings(match, state, shown) {
  const { leader } = state;
  return h("ol.standings", {}, shown.map((seat) => h("li.row", { class: match.own.includes(seat.seat) && "mine" },
    h("small", {}, seat.seat === leader ? icon("crown", tr("In the lead")) : seat.place),
    named(seat), h("b", {}, scoreLabel(seat.score)))));
}

/** @param {App} app @param {Match} match @param {State} state */
export const board = (app, match, state) => h(".board", { "data-swipes": app.touch === "swipes" },
  app.touch !== "pad" && h("canvas", { "role": "img", "aria-label": tr("The board") }),
  h(".over", { role: "status" }, announcement(app, match, state)));

/** @param {State} state @param {string} side @param {Action[]} actions */
const pad = (state, side, actions) => h(`.pad.${side}`, { key: side }, actions
  .filter((action) => isAllowed(state, action))
  .map((action) => h("button", { "key": action, "data-action": action },
    icon(action), h("span", {}, actionLabel(action)))));

/** @param {App} app @param {State} state */
function thumbs(app, state) {
  if (app.touch === "none") return null;
  if (app.touch !== "swipes") {
    return [pad(state, "west", ["left", "right", "up", "down"]), pad(state, "east", ["ccw", "cw", "hold", "drop"])];
  }
  const hint = tr("Drag to move. Tap the left or right half to turn. Flick down to drop, or up to lift.");
  return [h("p.pad.west", { "key": "hint", "data-swipes": true }, hint), pad(state, "east", ["hold"])];
}

/** @param {App} app @param {Match} match @param {State} state */
export function roundView(app, match, state) {
  const [ranked, layouts] = [ranking(state), layoutsFor(match.own.length)];
  // One's own line stays, however far down.
  const listed = ranked.filter((seat, index) => index < rankedSeats || match.own.includes(seat.seat));
  const style = { ...tinted(match.own[0] ?? 0), "--aspect": widthOf(state) / state.rows.length };
  const look = `touch-${app.touch} ${match.own.length > 0 ? "seated" : "watching"}`;
  return h("main.round", { key: "round", class: look, style },
    title(tr("Playing"), "unseen"),
    figures(match, state, ranked, match.own),
    menuButtons(app),
    h(".cards", {}, match.players.map((seat, player) => card(app, state, seat, layouts[player]))),
    board(app, match, state),
    h(".side", {}, standings(match, state, listed)),
    thumbs(app, state));
}
