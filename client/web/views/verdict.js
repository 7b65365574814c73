// What the results celebrate: the winner, the stars, the time, or the cup.

import { shapeColor } from "../draw/sprites.js";
import { seatOf } from "../model/state.js";
import { nameOf, textOf, tr } from "../texts.js";
import { cast } from "./cast.js";
import { roundLabel } from "./cup.js";
import { h, icon, title } from "./dom.js";
import { nextGame } from "./games.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */

const confettiPieces = 36;
const mostNamed = 3;

/** @param {{ name: string }[]} people */
const namesOf = (people) =>
  people.slice(0, mostNamed).map(({ name }) => nameOf(name)).join(", ") + (people.length > mostNamed ? "…" : "");

/** Only when a person has beaten an earlier one. @param {State} state @param {HighScores | null} scores */
export function isNewHighScore(state, scores) {
  const [best, next] = scores?.entries ?? [];
  if (scores?.rank !== 1 || !next) return false;
  if (state.game.ranked_by === "time" ? best.ticks >= next.ticks : best.score <= next.score) return false;
  return !!state.outcome?.scorers.some((seat) => !seatOf(state, seat)?.bot);
}

const confetti = () => h(".confetti", {}, Array.from({ length: confettiPieces }, (_, piece) => h("i", {
  style: { "--seat": shapeColor(piece), "--x": piece * 0.618 % 1, "--turn": piece * piece * 0.377 % 1 },
})));

/** About how wide it is, so that a projector can fit it on one line. @param {string} text */
const emsOf = (text) => [...text].reduce((sum, letter) => sum + (letter < "\u2e80" ? 0.65 : 1), 0);

/** @param {string} headline @param {Content} over @param {...Content} under */
const verdict = (headline, over, ...under) =>
  h(".verdict", { key: headline, style: { "--ems": emsOf(headline) } }, over, title(headline), under);

/** A brief one heads a list. @param {Match} match @param {State} state */
export function roundVerdict(match, state, { isBrief = false } = {}) {
  const outcome = /** @type {Outcome} */ (state.outcome);
  const { headline, festive, stars, figure } = outcome;
  const isRecord = isNewHighScore(state, match.scores);
  const isFestive = !isBrief && (festive || isRecord);
  return verdict(textOf(headline),
    [isFestive && confetti(), stars !== undefined && starsOf(stars), !isBrief && cast(state, outcome)],
    figure && h("b.figure", {}, figure),
    isRecord && h("p.record", {}, icon("star"), tr("A new high score!")),
    isBrief && nextGame(state));
}

/** Why a stage was lost is worth reading, and the rest is small print. @param {State} state */
export const roundDetails = (state) => state.outcome && [
  h("p", { class: state.outcome.stars === 0 ? "failure" : "summary" }, textOf(state.outcome.details)),
  nextGame(state),
];

/** @param {State} state @param {Cup} cup that is over */
export function cupVerdict(state, cup) {
  const winners = cup.standings.filter(({ place }) => place === 1);
  const names = namesOf(winners);
  const headline = winners.length === 1 ? tr("{} wins the cup!", names) : tr("{} share the cup!", names);
  return verdict(headline, confetti(),
    h("p.summary", {}, `${roundLabel(state)} · `, state.outcome && textOf(state.outcome.headline)));
}
