// The figures at the top of a round. The server says which, the most important first.

import { colorNamed, iconNamed, palette, teams } from "../draw/sprites.js";
import { clockLabel, scoreLabel, textOf, tr } from "../texts.js";
import { h, icon } from "./dom.js";
import { starsOf } from "./parts.js";

/** @import { Match } from "../model/match.js" */

const mostOnAPhone = 3;

/** @param {Figure} figure @param {number} tick */
const ticksLeft = ({ value, every }, tick) => (every ? every - tick % every : value - tick);

/** @type {(figure: Figure, tick: number, ranked: Ranked, own?: Ranked[0]) => Content} undefined if there is none */
function valueOf(figure, tick, ranked, own) {
  const { format, value, of } = figure;
  switch (format) {
    case "score": return scoreLabel(value);
    case "stars": return starsOf(value);
    case "time_since": return clockLabel(tick - value);
    // Rounded up, so that 0:00 is the end.
    case "time_until": return clockLabel(Math.ceil(ticksLeft(figure, tick) / 60) * 60);
    case "own_score": return own && scoreLabel(own.score);
    case "own_place": return own && `${own.place}/${ranked.length}`;
    default: return of === undefined ? value : `${value} / ${of}`;
  }
}

/** @param {Figure} figure @param {number} tick */
function colorOf(figure, tick) {
  if (figure.team !== undefined) return teams[figure.team].color;
  const isUrgent = figure.urgent !== undefined && ticksLeft(figure, tick) <= figure.urgent;
  return isUrgent ? palette.bad : colorNamed(figure.tone ?? "text");
}

/** @param {Match} match @param {State} state @param {Ranked} ranked @param {number[]} seats whose they are */
export function figures({ tick }, state, ranked, seats) {
  const owns = ranked.filter(({ seat }) => seats.includes(seat));
  const shown = state.figures
    .map((figure) => ({ figure, value: valueOf(figure, tick, ranked, owns.length === 1 ? owns[0] : undefined) }))
    .filter(({ value }) => value !== undefined);
  return h("dl.figures", {}, shown.map(({ figure, value }, index) => {
    const { label, team, leads } = figure;
    const looks = [index >= mostOnAPhone && "minor", team !== undefined && `team team-${team}`,
      owns.some((own) => own.team === team) && "ours"];
    return h("", { class: looks.filter(Boolean).join(" "), style: { color: colorOf(figure, tick) } },
      h("dt", {}, team !== undefined && icon(teams[team].mark), textOf(label),
        leads && icon("crown", tr("In the lead"))),
      h("dd", {}, team === undefined && figure.icon && icon(iconNamed(figure.icon)), value));
  }));
}
