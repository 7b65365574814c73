// The awards of a round. The server decides them, and their order.

import { iconNamed } from "../draw/sprites.js";
import { catalogue } from "../model/catalogue.js";
import { seatOf } from "../model/state.js";
import { nameOf, textOf } from "../texts.js";
import { dockhand, tintOf } from "./cast.js";
import { h, icon } from "./dom.js";

/** So many are shown to everyone, and the rest only to their holders. */
const announced = 3;

/** @param {State} state @param {number[]} own */
export function awardCards(state, own) {
  const cards = state.awards.flatMap((award) => {
    const [holder, entry] = [seatOf(state, award.seat), catalogue.awards.find(({ kind }) => kind === award.kind)];
    return holder && entry ? { ...award, holder, entry } : [];
  }).filter(({ seat }, index) => index < announced || own.includes(seat));
  return cards.length > 0 && h("ul.awards", {}, cards.map(({ holder, entry, place, count }, index) => h("li", {
    class: `place-${place} ${own.includes(holder.seat) ? "mine" : ""} ${index < announced ? "" : "further"}`,
    style: { "--turn": Math.min(index, announced - 0.5), ...tintOf(holder) },
  },
  h(".holder", {}, dockhand(holder, "glad"), h("span.medal", {}, icon(iconNamed(entry.icon)))),
  h("p", {}, h("strong", {}, textOf(place === 1 ? entry.best_title : entry.title)),
    h("bdi", { translate: "no" }, nameOf(holder.name)), h("small", {}, textOf(entry.deed, count))))));
}
