// A round: the board, the figures around it, and the buttons under the thumbs.

import { layoutsFor } from "../input/keys.js";
import { ranking, widthOf } from "../model/state.js";
import { nameOf, scoreLabel, tr } from "../words.js";
import { button, h, icon, tinted, title } from "./dom.js";
import { figure, figures } from "./figures.js";
import { actionLabel, invitation, isAllowed, keyChart, menuButtons, named } from "./parts.js";
import { gameOf } from "./rules.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const rankedSeats = 12;
const bannerMs = 2200;

/** @returns {Record<string, string>} by the kind of event */
export const banners = () => ({
  sudden_death: tr("Sudden death! The next score wins."),
  lanes: tr("The lanes have moved"),
  life: tr("A life won back!"),
  star: tr("A star earned!"),
});

/** @param {State} state @param {string | null} shape */
function preview(state, shape) {
  const cells = (shape && state.shapes[shape]?.[0]) || [];
  const [[top, tall], [left, wide]] = [0, 1].map((axis) => {
    const places = cells.length > 0 ? cells.map((cell) => cell[axis]) : [0];
    return [Math.min(...places), Math.max(...places) + 1 - Math.min(...places)];
  });
  const [across, down] = [Math.max(4, wide), Math.max(2, tall)];
  const viewBox = [left + (wide - across) / 2, top + (tall - down) / 2, across, down].join(" ");
  return h("svg.preview", { "viewBox": viewBox, "role": "img", "aria-label": shape ?? "-" },
    cells.map(([y, x]) => h("rect", { x: x + 0.04, y: y + 0.04, width: 0.92, height: 0.92, rx: 0.14 })));
}

/** @param {App} app @param {State} state @param {Seat} seat @param {string | undefined} layout */
const card = (app, state, seat, layout) => h(".card", { key: seat.seat, style: tinted(seat.seat) },
  h(".row", {}, named(seat), h("b", {}, scoreLabel(seat.score))),
  h("dl.slots", {},
    state.rules.hold && figure(tr.as("slot", "Hold"), preview(state, seat.held), seat.can_hold ? "" : "spent"),
    figure(tr.as("slot", "Next"), seat.next.map((shape) => preview(state, shape)), "next")),
  app.touch === "none" && keyChart(state, layout));

/** @param {State} state @param {Seat} seat @param {number} tick */
function plightOf(state, seat, tick) {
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
      match.mayResume && button(tr("Resume"), () => match.send("pause", { paused: false }), { class: "primary" }));
  }
  if (state.countdown > 0) {
    return h(".announcement", { key: "count" }, h("strong.count", { key: state.countdown }, state.countdown),
      h("p", {}, gameOf(state)[1]),
      match.players.map((seat) => seat.team !== null && h("p", {}, named(seat))));
  }
  const plights = match.players.filter((seat) => plightOf(state, seat, match.tick))
    .map((seat) => h("p", {}, match.own.length > 1 && named(seat), plightOf(state, seat, match.tick)));
  if (plights.length > 0) return h(".announcement.plight", { key: "plight" }, plights);
  if (performance.now() - app.news.at < bannerMs) {
    return h(".announcement.plight.banner", { key: app.news.at }, banners()[app.news.kind]);
  }
  return app.touch === "pad" && h(".portrait", { key: "portrait" }, match.players[0] && named(match.players[0]));
}

/** @param {Match} match @param {Ranked} ranked One's own line stays, however far down. */
const standings = (match, ranked) => h("ol.standings", {}, ranked
  .filter((seat, index) => index < rankedSeats || match.own.includes(seat.seat))
  .map((seat) => h("li.row", { class: match.own.includes(seat.seat) && "mine" },
    h("small", {}, seat.place), named(seat), h("b", {}, scoreLabel(seat.score)))));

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
  const style = { ...tinted(match.own[0] ?? 0), "--aspect": widthOf(state) / state.rows.length };
  const look = `touch-${app.touch} ${match.own.length > 0 ? "seated" : "watching"}`;
  return h("main.round", { key: "round", class: look, style },
    title(tr("Playing"), "unseen"),
    figures(match, state, ranked),
    menuButtons(app),
    h(".cards", {}, match.players.map((seat, player) => card(app, state, seat, layouts[player]))),
    h(".board", { "data-swipes": app.touch === "swipes" },
      app.touch !== "pad" && h("canvas", { "role": "img", "aria-label": tr("The board") }),
      h(".over", { role: "status" }, announcement(app, match, state))),
    h(".side", {}, standings(match, ranked), app.isProjector && invitation(app, match, false)),
    thumbs(app, state));
}
