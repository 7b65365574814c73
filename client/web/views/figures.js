// The top of a round: one measure of progress and a clock. The server says which.

import { colorNamed, iconNamed, palette, teams } from "../draw/sprites.js";
import { clockLabel, scoreLabel, textOf, tr } from "../texts.js";
import { h, icon } from "./dom.js";

/** @import { Match } from "../model/match.js" */

/** @type {(figure: Figure, tick: number, ranked: Ranked, own?: Ranked[0]) => Content} undefined if there is none */
function valueOf({ format, value, of }, tick, ranked, own) {
  switch (format) {
    case "score": return scoreLabel(value);
    case "time_since": return clockLabel(tick - value);
    // Rounded up, so that 0:00 is the end.
    case "time_until": return clockLabel(Math.ceil((value - tick) / 60) * 60);
    case "own_score": return own && scoreLabel(own.score);
    case "own_place": return own && `${own.place}/${ranked.length}`;
    default: return of === undefined ? value : `${value}/${of}`;
  }
}

/** @param {Figure} figure @param {number} tick */
function colorOf({ team, urgent, value, tone }, tick) {
  if (team !== undefined) return teams[team].color;
  return urgent !== undefined && value - tick <= urgent ? palette.bad : colorNamed(tone ?? "text");
}

/** Between teams it is a rope, with a knot where their colours meet. @param {Figure} figure */
function bar({ label, filled, marks = [], stars = 0, team }) {
  const colors = team === undefined ? {} : { "--fill": teams[team].color, "--rest": teams[1 - team].color };
  const style = { "--filled": `${filled}%`, ...colors };
  return h(".bar", { style, "role": "progressbar", "aria-label": textOf(label), "aria-valuenow": filled },
    team !== undefined && h("i.knot", {}, icon("diamond")),
    marks.map((mark, index) => h("i", { class: index < stars && "lit", style: { left: `${mark}%` } }, icon("star"))));
}

/** @param {Match} match @param {State} state @param {Ranked} ranked @param {number[]} seats whose they are */
export function figures({ tick }, state, ranked, seats) {
  const owns = ranked.filter(({ seat }) => seats.includes(seat));
  const valueFor = (/** @type {Figure} */ it) => valueOf(it, tick, ranked, owns.length === 1 ? owns[0] : undefined);
  const known = state.figures.filter((figure) => valueFor(figure) !== undefined);
  const clock = known.find(({ format }) => format.startsWith("time_"));
  const [measure, ...others] = known.filter((figure) => figure !== clock && !figure.aside);

  /** @param {Figure | undefined} figure @param {string} role */
  function shown(figure, role) {
    if (!figure) return null;
    const { label, team, leads } = figure;
    const mark = team === undefined ? figure.icon && iconNamed(figure.icon) : teams[team].mark;
    const looks = [role, mark && "marked", owns.some((own) => own.team === team) && "own-team"];
    return h("p", { class: looks.filter(Boolean).join(" "), style: { color: colorOf(figure, tick) } },
      h("small", {}, textOf(label), leads && icon("crown", tr("In the lead"))),
      h("b", {}, mark && icon(mark), valueFor(figure)));
  }

  const hasBar = measure?.filled !== undefined;
  return h(".gauge", { class: hasBar && "barred" },
    shown(measure, "measure"),
    hasBar && bar(measure),
    shown(others.find(({ team }) => team !== undefined), "measure rival"),
    known.filter(({ aside }) => aside).map((figure) => shown(figure, "aside")),
    shown(clock, "clock"));
}
