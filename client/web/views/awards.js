// The awards of a round. The server decides them.

import { iconNamed } from "../draw/sprites.js";
import { catalogue } from "../model/catalogue.js";
import { seatOf } from "../model/state.js";
import { textOf } from "../texts.js";
import { h, icon } from "./dom.js";
import { named } from "./parts.js";

/** @typedef {Award & { holder: Seat, mark: string, title: string, deed: string }} ShownAward */

/** @param {State} state @returns {ShownAward[]} */
export const awardsOf = (state) => state.awards.flatMap((award) => {
  const [holder, entry] = [seatOf(state, award.seat), catalogue.awards.find(({ kind }) => kind === award.kind)];
  if (!holder || !entry) return [];
  const title = textOf(award.place === 1 ? entry.best_title : entry.title);
  return { ...award, holder, mark: iconNamed(entry.icon), title, deed: textOf(entry.deed, award.count) };
});

/** @param {ShownAward} award */
export const medal = ({ mark, place }) => h("span.medal", { class: `place-${place}` }, icon(mark));

/** @param {ShownAward[]} awards @param {number[]} own */
export const awardCards = (awards, own) => h("ul.awards", { style: { "--across": awards.length === 4 ? 4 : 3 } },
  awards.map((award, index) => h("li", { class: own.includes(award.seat) && "mine", style: { "--turn": index } },
    medal(award), h("", {}, h("strong", {}, award.title), named(award.holder), h("small", {}, award.deed)))));
