// The projector's list of what has just happened.

import { wordingOf } from "../draw/callouts.js";
import { mixed, palette, teams } from "../draw/sprites.js";
import { seatOf } from "../model/state.js";
import { h, icon } from "../views/dom.js";
import { named } from "../views/parts.js";
import { scoreLabel, teamLabel, tr } from "../words.js";

const mostLines = 8;

/** The name is beside it, and so is left out of it. @type {(state: State, moment: Moment) => Wording | undefined} */
function deedOf(state, moment) {
  const [{ kind, count }, usual] = [moment, wordingOf(state, moment)];
  if (kind === "leader") return { text: tr("In the lead"), mark: "crown", color: palette.gold, rank: Infinity };
  if (kind === "clear") {
    return { text: tr.plural("{} row", "{} rows", count), color: palette.text, rank: 0, ...usual, mark: "bar" };
  }
  /** @type {Record<string, string>} */
  const texts = {
    steal: tr("Steal"), assist: tr("Assist"), knockout: tr("Knocked out"), delivery: `+${scoreLabel(count)}`,
  };
  return usual && kind !== "points" ? { ...usual, text: texts[kind] ?? usual.text } : undefined;
}

export class Feed {
  /** @type {(Wording & { seat?: Seat, team?: number, at: number, key: number })[]} The latest first. */
  #lines = [];

  /** A crowd does more than a room can read, so the lesser a deed, the longer the lull that it needs. */
  observe(/** @type {State} */ state, /** @type {Moment[]} */ moments) {
    if (state.phase !== "playing") this.#lines = [];
    const at = performance.now();
    const deeds = moments.flatMap((moment) => {
      const deed = deedOf(state, moment);
      return deed ? { ...deed, seat: seatOf(state, moment.seat), team: moment.team, at } : [];
    });
    for (const deed of deeds.sort((a, b) => a.rank - b.rank)) {
      const [last] = this.#lines;
      if (last && last.at !== at && at - last.at < 1400 - 200 * deed.rank) continue;
      this.#lines = [{ ...deed, key: (last?.key ?? 0) + 1 }, ...this.#lines].slice(0, mostLines);
    }
  }

  view() {
    return h("ul.feed", {}, this.#lines.map(({ key, seat, team, mark, color, text }) => h("li", { key },
      seat && named(seat),
      !seat && team !== undefined && h("span.named", {}, icon(teams[team].mark), teamLabel(team)),
      h("b", { style: { "--seat": mixed(color, palette.white, 0.25) } }, icon(mark), text))));
  }
}
