// The projector's results, which turn their own pages.

import { ranking } from "../model/state.js";
import { playOfRound } from "../recap/play.js";
import { scoreLabel, tr } from "../texts.js";
import { awardsOf, medal } from "../views/awards.js";
import { isCupOver, placed, podium, roundLabel, standingLine } from "../views/cup.js";
import { h, icon } from "../views/dom.js";
import { invitation, menuButtons, named } from "../views/parts.js";
import { resultsView } from "../views/results.js";
import { cupVerdict, roundVerdict } from "../views/verdict.js";
import { crowd } from "./crowd.js";
import { isUpright, steering } from "./steering.js";

/** @import { Match } from "../model/match.js" */
/** @import { View } from "./projector.js" */

const resultPageMs = 8000;
/** Up to so many, the cup's standings fit beside the round's. */
const few = 12;
/** With more, a line is too small for an award and a score at once, so they take turns. */
const many = 24;
const awardMs = 5000;

/** @param {string} key @param {number} wide its share of the screen @param {...Content} content */
const column = (key, wide, ...content) => h("section", { key, style: { width: `${100 * wide}vw` } }, content);

/** Everyone's place, score and award. @param {Match} match @param {State} state @param {number} wide */
function honours(match, state, wide) {
  const ranked = ranking(state);
  const [isFew, isMany] = [ranked.length <= few, ranked.length > many];
  const awards = isMany && (performance.now() - match.phaseAt) % resultPageMs >= awardMs ? [] : awardsOf(state);
  const mostAwards = Math.max(1, Math.floor(4 / ranked.length));
  const lines = ranked.map((seat, index) => {
    const won = awards.filter((award) => award.seat === seat.seat).slice(0, mostAwards);
    const score = h("b", {}, scoreLabel(seat.score));
    const look = `place-${seat.place} ${isMany ? "brief" : ""}`;
    return h("li.honour", { key: seat.seat, class: look, style: { "--turn": index / ranked.length } },
      h(".row", {}, h("small", {}, seat.place), named(seat), seat.ready && icon("check", tr("Ready")), isFew && score),
      won.map((award) => h("p.row", {}, medal(award), h("strong", {}, award.title),
        isFew ? h("span", {}, award.deed) : !isMany && score)),
      won.length === 0 && !isFew && h("p.row", {}, h("strong"), score));
  });
  const [beside, least] = isFew ? [8, 16] : [4.6, 10.8];
  return column("honours", wide,
    crowd(ranked, lines, { wide, high: 0.77, beside, least, line: 1.5 + mostAwards, largest: 0.058 }));
}

/** @param {State} state @param {Cup} cup @param {number} wide */
function table(state, cup, wide) {
  const isFinal = isCupOver(state);
  const lines = placed(cup).map((standing) => standingLine(state, isFinal ? { ...standing, gained: 0 } : standing, []));
  const beside = 4.2 + 0.7 * String(cup.standings[0]?.points).length + (isFinal ? 0 : 2.5);
  return column("cup", wide, h("h2.row", {}, icon("trophy"), isFinal ? tr("Standings") : roundLabel(state)),
    crowd(cup.standings, lines, { wide, high: 0.72, beside, line: 1.55, largest: 0.055 }));
}

/** Every page has everyone on it. @type {View} */
export function ceremony(app, match, state) {
  if (isUpright()) return resultsView(app, match, state);
  const { cup } = state;
  const turn = Math.floor((performance.now() - match.phaseAt) / resultPageMs);
  /** @param {Tag} verdict @param {...Content} columns */
  const page = (verdict, ...columns) => h("main.results.ceremony", { key: "results" },
    h("header", { class: match.isHost && "hosted" },
      verdict, invitation(app, match, false), steering(app, match, state), menuButtons(app)),
    h(".stage", { class: (cup?.standings.length ?? 0) > few && "throng" }, columns));
  if (cup && isCupOver(state) && turn % 3 < 2) {
    return page(cupVerdict(state, cup), podium(cup), table(state, cup, cup.standings.length <= few ? 0.42 : 0.68));
  }
  const wide = state.seats.length <= few ? 0.62 : 0.76;
  const [verdict, play] = [roundVerdict(match, state), h("aside", { key: "play" }, playOfRound(app, match))];
  if (!cup || isCupOver(state)) return page(verdict, honours(match, state, wide), play);
  if (cup.standings.length <= few) return page(verdict, honours(match, state, 0.5), table(state, cup, 0.23), play);
  return turn % 2 === 0 ? page(verdict, honours(match, state, wide), play) : page(verdict, table(state, cup, 0.95));
}
