// What lies over the board in a round. It keeps to the half in which one's own piece is not.

import { calloutOf } from "../draw/callouts.js";
import { teams } from "../draw/sprites.js";
import { depthOf } from "../model/state.js";
import { clockLabel, nameOf, teamLabel, textOf, tr } from "../texts.js";
import { roundLabel } from "./cup.js";
import { demoFigure } from "./demos.js";
import { button, h, icon } from "./dom.js";
import { aboutGame, gameName } from "./games.js";
import { named, portrait } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const bannerMs = 2200;

/** @param {State} state @param {Seat} seat @param {number} tick */
export function plightOf(state, seat, tick) {
  if (seat.back_at !== null) return tr("Knocked out. Back in {} s", Math.max(1, Math.ceil((seat.back_at - tick) / 60)));
  if (seat.waits_for === "room") return tr("The board is full. You play when someone leaves, or in the next round.");
  if (seat.state === "benched") return tr("You play in the next round.");
  if (seat.state === "out") return state.rules.revive ? tr("Out until a row is cleared") : tr("Out");
  return seat.away ? tr("Away. Make a move to play on.") : "";
}

/** @param {Match} match @param {State} state */
function timeToWait(match, state) {
  const end = state.figures.find(({ format }) => format === "time_until");
  return end && match.players.some((seat) => seat.state === "benched")
    && h("p.advice", {}, tr("This one ends in {}.", clockLabel(Math.ceil((end.value - match.tick) / 60) * 60)));
}

/** @param {App} app @param {Match} match */
const yourself = (app, match) => !app.isProjector && match.players.map((seat) => h(".you", { key: seat.seat },
  portrait(seat),
  h("p", {}, h("b", {}, match.own.length > 1 ? nameOf(seat.name) : tr("This is you")),
    seat.team !== null
    && h("span.row", {}, icon(teams[seat.team].mark), tr("You play for {}", teamLabel(seat.team))))));

/** @param {State} state */
const heading = (state) => h("h2", {}, state.cup && `${roundLabel(state)} · `, gameName(state));

/** @param {App} app @param {Match} match @param {State} state @param {{ demo?: string }} welcome */
const latecomer = (app, match, state, { demo }) => h(".announcement.teaching.late", { key: "late" },
  demo ? demoFigure(demo) : h("", {}, heading(state), h("p", {}, textOf(state.game.goal))),
  h(".row", {}, yourself(app, match),
    button(tr.as("round", "Play"), () => app.dismissWelcome(), { class: "primary" })));

/** @param {App} app @param {Match} match @param {State} state */
function announcement(app, match, state) {
  if (state.paused) {
    const by = state.paused_by;
    return h(".announcement", { key: "paused" }, h("strong", {}, tr("Paused")),
      h("p", {}, by ? tr("{} paused the round.", nameOf(by)) : tr("The host's computer was asleep.")),
      match.may("resume") && button(tr("Resume"), () => match.send("pause", { paused: false }), { class: "primary" }));
  }
  if (state.demo) {
    return h(".announcement.teaching", { key: "demo" }, demoFigure(state.demo),
      h(".row", {}, yourself(app, match), match.isHost && button(tr("Skip"), () => match.send("show_demo"))));
  }
  if (state.countdown > 0) {
    return h(".announcement.countdown", { key: "count" },
      h("strong.count", { key: state.countdown }, state.countdown),
      h("", {}, heading(state), h("p", {}, (state.rules.stage && aboutGame(state)) || textOf(state.game.goal))),
      state.game.teams && h(".row", {}, yourself(app, match)));
  }
  const { welcome, hint } = app.lessons;
  if (welcome && !app.isProjector) return latecomer(app, match, state, welcome);
  const plights = match.players.filter((seat) => !app.isProjector && plightOf(state, seat, match.tick))
    .map((seat) => h("p", {}, match.own.length > 1 && named(seat), plightOf(state, seat, match.tick)));
  if (plights.length > 0) return h(".announcement.plight", { key: "plight" }, plights, timeToWait(match, state));
  const tip = hint && calloutOf(state, hint);
  if (tip) return h("p.tip", { key: hint.kind }, icon(tip.mark), tip.text);
  const { at, mark, text, color } = app.banner;
  if (performance.now() - at < bannerMs) return h(".banner", { key: at, style: { color } }, icon(mark), text);
  const [own] = match.players;
  return app.touch === "pad" && own
    && h(".stand-in", { key: "stand-in" }, portrait(own), h("b", { translate: "no" }, nameOf(own.name)));
}

/** @param {App} app @param {Match} match @param {State} state */
export function overBoard(app, match, state) {
  const [own] = app.isProjector || app.touch === "pad" ? [] : match.players;
  const side = own && own.state !== "benched" && (depthOf(state, own) > 0.55 ? "above" : "below");
  return h(".over", { role: "status", class: side }, announcement(app, match, state));
}
