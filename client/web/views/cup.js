// The cup: choosing it, its standings, and its podium.

import { firstCrate, seatOf } from "../model/state.js";
import { nameOf, tr } from "../texts.js";
import { dockhand } from "./cast.js";
import { choice, h, icon, panel, toggle } from "./dom.js";
import { named } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {Cup["standings"][0]} Standing */

const mostOnAStep = 3;
const mostRounds = 20;

/** @param {State} state */
export const isCupOver = ({ cup }) => !!cup && cup.played >= cup.rounds;

/** The round that is coming, or that the results are of. @param {State} state */
export const roundLabel = ({ cup, phase }) =>
  cup && tr("Round {} of {}", Math.min(cup.rounds, cup.played + Number(phase !== "over")), cup.rounds);

/** @param {App} app @param {Match} match @param {State} state */
export function cupChoice(app, match, { cup }) {
  const { rounds = 0, played = 0, mix = false } = cup ?? {};
  const change = (/** @type {object} */ changes) => match.send("set_cup", { rounds, mix, ...changes });
  const choose = (/** @type {number} */ count) => (count === 0 && played > 0
    ? app.ask({
        text: `${tr("Call off the cup?")} ${tr("Everyone's points are lost.")}`, answer: tr("Call it off"),
        act: () => change({ rounds: 0 }), right: "configure",
      })
    : change({ rounds: count }));
  const counts = [...Array(mostRounds + 1).keys()].filter((count) => count === 0 || count > Math.max(1, played));
  return h("", {},
    choice(tr("Cup"), rounds, counts, (count) => (count ? tr.plural("{} round", "{} rounds", count) : tr("Off")),
      choose),
    cup && toggle(tr("Mix the games"), mix, (on) => change({ mix: on })));
}

/** @param {State} state @param {Standing} standing */
function holder(state, { name, seat }) {
  const found = seatOf(state, seat);
  return found
    ? named({ ...found, team: null })
    : h("span.named", { class: !state.hall && "gone" }, h("bdi", { translate: "no" }, nameOf(name)));
}

/** @param {State} state @param {Standing} standing @param {number[]} own */
export const standingLine = (state, standing, own) =>
  h("li.row", { class: `place-${standing.place} ${own.includes(standing.seat ?? -1) ? "mine" : ""}` },
    h("small", {}, standing.place), holder(state, standing),
    standing.gained > 0 && state.phase === "over" && h("small.gained", {}, `+${standing.gained}`),
    h("b", {}, standing.points));

/** @param {Match} match @param {State} state */
export const cupPanel = (match, state) => state.cup && panel("cup", [icon("trophy"), roundLabel(state)],
  state.cup.played > 0 && h("ol", { "tabindex": 0, "aria-label": tr("Standings") },
    state.cup.standings.map((standing) => standingLine(state, standing, match.own))));

/** The three best totals, each with those who share it. @param {State} state @param {Cup} cup */
export function podium({ hall }, cup) {
  // Someone at another table has no seat here, but is there all the same.
  const standings = cup.standings.map((each) => ({ ...each, seat: each.seat ?? (hall && each.line % firstCrate) }))
    .filter(({ place }) => place <= 3);
  return h("ol.podium", {}, [...new Set(standings.map(({ place }) => place))].map((place) => {
    const sharers = standings.filter((standing) => standing.place === place);
    const shown = sharers.slice(0, mostOnAStep);
    return h("li", { class: `place-${place}` },
      place === 1 && icon("crown"),
      shown.map(({ name }) => h("bdi", { translate: "no" }, nameOf(name))),
      sharers.length > mostOnAStep && `+${sharers.length - mostOnAStep}`,
      h(".row", {}, shown.map(({ seat }) => seat !== null && dockhand({ seat }, place === 1 ? "glad" : "calm"))),
      h(".step", {}, h("b", {}, place), h("small", {}, tr.plural("{} point", "{} points", sharers[0].points))));
  }));
}
