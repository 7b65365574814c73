// The results as a story: the outcome, one's own place under it, and then the awards in turn.

import { ranking, seatOf } from "../model/state.js";
import { scoreLabel, tr } from "../texts.js";
import { awardCards } from "./awards.js";
import { dockhand, tintOf } from "./cast.js";
import { podium } from "./cup.js";
import { h } from "./dom.js";
import { cupVerdict, roundDetails, roundVerdict } from "./verdict.js";

/** @import { Match } from "../model/match.js" */

/** @param {Seat} seat @param {string} sentence @param {number} points */
const ownPlace = (seat, sentence, points) => h("p.own-place", { key: seat.seat, style: tintOf(seat) },
  dockhand(seat), h("span", {}, h("strong", {}, sentence), " ", h("b", {}, tr("Points: {}", scoreLabel(points)))));

/** @param {State} state @param {Ranked} ranked @param {Ranked[0]} own */
function placeSentence({ outcome }, ranked, { team, place }) {
  if (team !== null && outcome?.team === undefined) return tr("Your team drew");
  if (team !== null) return team === outcome?.team ? tr("Your team won") : tr("Your team lost");
  return ranked.filter((seat) => seat.place === place).length > 1
    ? tr("Your place: {} of {}, shared", place, ranked.length)
    : tr("Your place: {} of {}", place, ranked.length);
}

/** @param {Match} match @param {State} state @param {...Content} more */
export function roundStory(match, state, ...more) {
  const ranked = ranking(state);
  const owns = ranked.filter(({ seat }) => ranked.length > 1 && match.own.includes(seat));
  return h("section.story", { key: "story" },
    roundVerdict(match, state),
    owns.map((own) => ownPlace(own, placeSentence(state, ranked, own), own.score)),
    roundDetails(state),
    awardCards(state, match.own),
    more);
}

/** @param {Match} match @param {State} state @param {Cup} cup that is over @param {...Content} more */
export const cupStory = (match, state, cup, ...more) => h("section.story", { key: "cup" },
  cupVerdict(state, cup),
  cup.standings.map(({ seat, place, points }, _, all) => {
    const own = all.length > 1 && match.own.includes(seat ?? -1) && seatOf(state, seat);
    const count = Math.max(place, state.hall?.players ?? all.length);
    return own && ownPlace({ ...own, team: null }, tr("Your place in the cup: {} of {}", place, count), points);
  }),
  podium(state, cup),
  awardCards(state, match.own),
  more);
