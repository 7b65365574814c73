// What the results celebrate: the winner, the stars, the time, or the cup.

import { shapeColor, teams } from "../draw/sprites.js";
import { seatOf } from "../model/state.js";
import { nameOf, textOf, tr } from "../texts.js";
import { placed, roundLabel } from "./cup.js";
import { badge, h, icon, title } from "./dom.js";
import { nextGame } from "./games.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */
/** @typedef {{ headline: string, picture?: Content, detail?: Content }} Verdict */

const confettiPieces = 36;
const mostNamed = 3;

/** @param {{ name: string }[]} people */
const namesOf = (people) =>
  people.slice(0, mostNamed).map(({ name }) => nameOf(name)).join(", ") + (people.length > mostNamed ? "…" : "");

/** @param {Outcome} outcome @param {boolean} hasRivals @returns {Content} */
function pictureOf({ stars, team, winners, festive }, hasRivals) {
  if (stars !== undefined) return starsOf(stars);
  if (!festive || !hasRivals) return null;
  if (team !== undefined) return [icon("crown"), icon(teams[team].mark)];
  return [icon("crown"), h(".row", {}, winners.slice(0, mostNamed).map(badge))];
}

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

/** @param {Verdict} shown @param {boolean} isFestive @param {...Content} more */
const verdict = ({ headline, picture, detail }, isFestive, ...more) => h(".verdict",
  { key: headline, style: { "--ems": emsOf(headline) } },
  isFestive && confetti(),
  picture && h(".winner", {}, picture),
  h("", {}, title(headline), detail && h("b.figure", {}, detail), more));

/** @param {Match} match @param {State} state */
export function roundVerdict(match, state) {
  const outcome = /** @type {Outcome} */ (state.outcome);
  const isRecord = isNewHighScore(state, match.scores);
  const picture = pictureOf(outcome, state.game.rivals);
  return verdict({ headline: textOf(outcome.headline), picture, detail: outcome.figure }, outcome.festive || isRecord,
    isRecord && h("p.record", {}, icon("star"), tr("A new high score!")),
    nextGame(state),
    h("p", { class: outcome.stars === 0 ? "failure" : "summary" }, textOf(outcome.details)));
}

/** @param {State} state @param {Cup} cup that is over */
export function cupVerdict(state, cup) {
  const winners = placed(cup).filter(({ place }) => place === 1);
  const names = namesOf(winners);
  const headline = winners.length === 1 ? tr("{} wins the cup!", names) : tr("{} share the cup!", names);
  return verdict({ headline }, true,
    h("p.summary", {}, `${roundLabel(state)} · `, state.outcome && textOf(state.outcome.headline)));
}
