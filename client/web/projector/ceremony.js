// The projector's results, which turn their own pages.

import { ranking } from "../model/state.js";
import { playOfRound } from "../recap/play.js";
import { scoreLabel, tr } from "../texts.js";
import { isCupOver, podium, roundLabel, standingLine } from "../views/cup.js";
import { h, icon } from "../views/dom.js";
import { hallNews, tableLabel } from "../views/hall.js";
import { invitation, menuButtons, named } from "../views/parts.js";
import { resultsView } from "../views/results.js";
import { roundStory } from "../views/story.js";
import { cupVerdict, roundVerdict } from "../views/verdict.js";
import { crowd } from "./crowd.js";
import { isUpright, steering } from "./steering.js";

/** @import { View } from "./projector.js" */

const resultPageMs = 10_000;
/** Up to so many, the cup's standings fit beside the round's. */
const few = 12;

/** @param {string} key @param {number} wide its share of the screen @param {...Content} content */
const column = (key, wide, ...content) => h("section", { key, style: { width: `${100 * wide}vw` } }, content);

/** Everyone's place and score. @param {State} state @param {number} wide */
function honours(state, wide) {
  const ranked = ranking(state);
  const lines = ranked.map((seat) => h("li.row.honour", { key: seat.seat, class: `place-${seat.place}` },
    h("small", {}, seat.place), named(seat), seat.ready && icon("check", tr("Ready")),
    h("b", {}, scoreLabel(seat.score))));
  const beside = 5 + 0.6 * scoreLabel(ranked[0]?.score ?? 0).length;
  return column("honours", wide, h("h2", {}, state.hall ? tableLabel(state.hall) : tr("This round")),
    crowd(ranked, lines, { wide, high: 0.72, beside, line: 1.55, largest: 0.05 }));
}

/** @param {State} state @param {Cup} cup @param {number} wide */
function table(state, cup, wide) {
  const isFinal = isCupOver(state);
  const lines = cup.standings
    .map((standing) => standingLine(state, isFinal ? { ...standing, gained: 0 } : standing, []));
  const beside = 4.2 + 0.7 * String(cup.standings[0]?.points).length + (isFinal ? 0 : 2.5);
  return column("cup", wide, h("h2.row", {}, icon("trophy"), isFinal ? tr("Standings") : roundLabel(state)),
    crowd(cup.standings, lines, { wide, high: 0.72, beside, line: 1.55, largest: 0.05 }));
}

/** Every page but the story has everyone on it. @type {View} */
export function ceremony(app, match, state) {
  if (isUpright()) return resultsView(app, match, state);
  const { cup } = state;
  const isFew = Math.max(state.seats.length, cup?.standings.length ?? 0) <= few;
  /** @param {Tag | null} verdict @param {...Content} columns */
  const page = (verdict, ...columns) => h("main.results.ceremony", { key: "results", class: !verdict && "telling" },
    h("header", { class: match.isHost && "hosted" },
      verdict, invitation(app, match, false), steering(app, match, state), menuButtons(app)),
    h(".stage", { class: !isFew && "throng" }, columns),
    hallNews(match, state));
  const play = () => h("aside", { key: "play" }, playOfRound(app, match));
  const listing = (/** @type {Content[]} */ ...columns) => page(roundVerdict(match, state, { isBrief: true }), columns);

  const story = () => page(null, roundStory(match, state), play());
  const scores = () => (isFew ? listing(honours(state, 0.6), play()) : listing(honours(state, 0.95)));
  let pages = [story, scores];
  if (cup && isCupOver(state)) {
    const winners = () => page(cupVerdict(state, cup), podium(state, cup), table(state, cup, isFew ? 0.38 : 0.68));
    pages = [winners, winners, ...pages];
  } else if (cup) {
    pages = isFew
      ? [story, () => listing(honours(state, 0.47), table(state, cup, 0.47))]
      : [...pages, () => listing(table(state, cup, 0.95))];
  }
  return pages[Math.floor((performance.now() - match.phaseAt) / resultPageMs) % pages.length]();
}
