// How a round stands, in the figures that matter in its game.

import { teams } from "../draw/sprites.js";
import { leaderOf, rowsLeft } from "../model/state.js";
import { clockLabel, scoreLabel, teamLabel, tr } from "../words.js";
import { h, icon } from "./dom.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */

/** @param {string} label @param {Content} value @param {string} [look] "minor" is left out on a phone */
export const figure = (label, value, look) => h("", { class: look }, h("dt", {}, label), h("dd", {}, value));

/** @param {number} ticks rounded up, so that 0:00 is the end */
const timeLeft = (ticks) => clockLabel(Math.ceil(ticks / 60) * 60);

/** @param {Match} match @param {State} state */
function clock(match, { rules, tick }) {
  const limit = rules.time_limit_ticks;
  if (!limit) return figure(tr("Time"), clockLabel(match.tick), rules.goal_rows ? "" : "minor");
  if (tick >= limit) return figure(tr("Sudden death"), icon("bolt"), "urgent");
  return figure(tr("Time left"), timeLeft(limit - match.tick), limit - match.tick <= 600 ? "urgent" : "");
}

/** @param {Match} match @param {State} state @param {Seat} [player] */
function tugFigures(match, state, player) {
  const [first, second] = state.teams.map(({ score }, team) => h(".team", {
    class: player?.team === team && "ours", style: { color: teams[team].color },
  }, h("dt", {}, icon(teams[team].mark), teamLabel(team), team === leaderOf(state) && icon("crown", tr("In the lead"))),
  h("dd", {}, scoreLabel(score))));
  return [first, clock(match, state), second];
}

/** @param {State} state @param {Haul} haul */
function cargoFigures({ score, lives, lines }, { delivered, total, stars, streak }) {
  const isStage = total !== null;
  return [
    figure(tr("Score"), scoreLabel(score), isStage ? "score minor" : "score"),
    lives !== null && figure(tr("Lives"), [icon("heart"), lives], lives <= 1 ? "urgent" : ""),
    figure(tr("Delivered"), isStage ? `${delivered} / ${total}` : delivered, isStage ? "" : "minor"),
    figure(tr("Streak"), streak, "minor"),
    stars !== null && figure(tr("Stars"), starsOf(stars)),
    figure(tr("Rows"), lines, "minor"),
  ];
}

/** @param {Match} match @param {State} state @param {Ranked} ranked @param {Seat} [player] */
function versusFigures(match, { rules }, ranked, player) {
  const own = ranked.find((seat) => seat.seat === player?.seat);
  const untilLanes = rules.lane_ticks - match.tick % rules.lane_ticks;
  return [
    figure(own ? tr("Score") : tr("Top score"), scoreLabel((own ?? ranked[0])?.score ?? 0), "score"),
    own && figure(tr("Place"), `${own.place}/${ranked.length}`),
    !!rules.lane_ticks && figure(tr("New lanes in"), timeLeft(untilLanes), "minor"),
  ];
}

/** @param {Match} match @param {State} state @param {Ranked} ranked @param {Seat} [player] whose they are */
export function figures(match, state, ranked, player) {
  if (state.teams.length > 0) return h("dl.figures", {}, tugFigures(match, state, player));
  const left = rowsLeft(state);
  if (left !== null) return h("dl.figures", {}, figure(tr("Rows left"), left, "score"), clock(match, state));
  let own;
  if (state.haul) own = cargoFigures(state, state.haul);
  else if (state.rules.mode === "versus") own = versusFigures(match, state, ranked, player);
  else own = [figure(tr("Score"), scoreLabel(state.score), "score"), figure(tr("Rows"), state.lines)];
  return h("dl.figures", {}, own, !state.haul && figure(tr("Level"), state.level, "minor"), clock(match, state));
}
