// What the results celebrate: the winner, the stars, the time, or the cup.

import { shapeColor, teams } from "../draw/sprites.js";
import { inRound, isWon, leadingTeams, rowsLeft, winnersOf } from "../model/state.js";
import { clockLabel, nameOf, scoreLabel, stopwatchLabel, teamLabel, tr } from "../words.js";
import { placed, roundLabel } from "./cup.js";
import { badge, h, icon, title } from "./dom.js";
import { nextGame } from "./games.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */
/** @typedef {{ headline: string, picture?: Content, detail?: Content }} Outcome */

const confettiPieces = 36;
const mostNamed = 3;

/** @param {{ name: string }[]} people */
const namesOf = (people) =>
  people.slice(0, mostNamed).map(({ name }) => nameOf(name)).join(", ") + (people.length > mostNamed ? "…" : "");

/** @param {State} state @returns {Outcome} */
function tugOutcome(state) {
  const [leaders, scores] = [leadingTeams(state), state.teams.map((team) => scoreLabel(team.score))];
  const [first, second] = teams.map(({ mark }, team) => icon(mark, teamLabel(team)));
  const detail = [first, scores.join(" : "), second];
  if (leaders.length > 1) return { headline: tr("A tie: {}", leaders.map(teamLabel).join(", ")), detail };
  const picture = [icon("crown"), icon(teams[leaders[0]].mark)];
  return { headline: tr("{} wins!", teamLabel(leaders[0])), picture, detail };
}

/** @param {State} state @returns {Outcome} */
function versusOutcome(state) {
  if (!isWon(state)) return { headline: tr("Nobody scored") };
  const winners = winnersOf(state);
  const headline = winners.length > 1 ? tr("A tie: {}", namesOf(winners)) : tr("{} wins!", namesOf(winners));
  const picture = [icon("crown"), h(".row", {}, winners.slice(0, mostNamed).map(({ seat }) => badge(seat)))];
  return { headline, picture, detail: scoreLabel(winners[0].score) };
}

/** @param {State} state @returns {Outcome} */
function roundOutcome(state) {
  const [{ haul }, score, left] = [state, scoreLabel(state.score), rowsLeft(state)];
  if (state.teams.length > 0) return tugOutcome(state);
  if (left === 0) return { headline: tr("Sprint finished!"), picture: h(".time", {}, stopwatchLabel(state.tick)) };
  if (left) return { headline: tr.plural("{} row to go", "{} rows to go", left) };
  const detail = haul && `${tr("Delivered")} ${haul.delivered} / ${haul.total ?? haul.delivered + haul.lost}`;
  if (typeof haul?.stars === "number") {
    return { headline: isWon(state) ? tr("Stage complete!") : tr("Not quite"), picture: starsOf(haul.stars), detail };
  }
  if (state.rules.mode === "versus") return versusOutcome(state);
  return { headline: inRound(state).length === 1 ? tr("Score: {}", score) : tr("Team score: {}", score), detail };
}

/** Only when a person has beaten an earlier one. @param {State} state @param {HighScores | null} scores */
export function isNewHighScore(state, scores) {
  const [best, next] = scores?.entries ?? [];
  if (scores?.rank !== 1 || !next) return false;
  if (state.rules.goal_rows ? best.ticks >= next.ticks : best.score <= next.score) return false;
  const winners = winnersOf(state);
  // Points that a handicap has multiplied do not count, so the table's winner may be another.
  const holders = winners.filter(({ team, score, handicap }) =>
    team !== null || Math.floor(score / (1 + handicap)) === best.score);
  return (winners.length > 0 ? holders : state.seats).some(({ bot, score }) => !bot && score > 0);
}

const confetti = () => h(".confetti", {}, Array.from({ length: confettiPieces }, (_, piece) => h("i", {
  style: { "--seat": shapeColor(piece), "--x": piece * 0.618 % 1, "--turn": piece * piece * 0.377 % 1 },
})));

/** About how wide it is, so that a projector can fit it on one line. @param {string} text */
const emsOf = (text) => [...text].reduce((sum, letter) => sum + (letter < "\u2e80" ? 0.65 : 1), 0);

/** @param {Outcome} outcome @param {boolean} isFestive @param {...Content} more */
const verdict = ({ headline, picture, detail }, isFestive, ...more) => h(".verdict",
  { key: headline, style: { "--ems": emsOf(headline) } },
  isFestive && confetti(),
  picture && h(".winner", {}, picture),
  h("", {}, title(headline), detail && h("b", {}, detail), more));

/** @param {Match} match @param {State} state */
export function roundVerdict(match, state) {
  const [outcome, isRecord] = [roundOutcome(state), isNewHighScore(state, match.scores)];
  return verdict(outcome, isWon(state) || isRecord,
    isRecord && h("p.record", {}, icon("star"), tr("A new high score!")),
    nextGame(state),
    h("p.summary", {},
      tr("Round over · Rows: {} · Level: {} · Time: {}", state.lines, state.level, clockLabel(state.tick))));
}

/** @param {State} state @param {Cup} cup that is over */
export function cupVerdict(state, cup) {
  const winners = placed(cup).filter(({ place }) => place === 1);
  const names = namesOf(winners);
  const headline = winners.length === 1 ? tr("{} wins the cup!", names) : tr("{} share the cup!", names);
  return verdict({ headline }, true,
    h("p.summary", {}, `${roundLabel(state)} · `, roundOutcome(state).headline));
}
