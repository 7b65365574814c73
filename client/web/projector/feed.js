// The projector's list of what has just happened.

import { calloutOf } from "../draw/callouts.js";
import { mixed, palette, teams } from "../draw/sprites.js";
import { seatOf } from "../model/state.js";
import { h, icon } from "../views/dom.js";
import { named } from "../views/parts.js";
import { teamLabel } from "../texts.js";

const mostLines = 8;

export class Feed {
  /** @type {(Callout & { seat?: Seat, team?: number, at: number, key: number })[]} The latest first. */
  #lines = [];

  /** A crowd does more than a room can read, so the lesser a deed, the longer the lull that it needs. */
  observe(/** @type {State} */ state, /** @type {Moment[]} */ moments) {
    if (state.phase !== "playing") this.#lines = [];
    const at = performance.now();
    const deeds = moments.flatMap((moment) => {
      const callout = calloutOf(state, moment);
      // Points come with a clear or a delivery, which has a line of its own.
      const isTold = callout && callout.style !== "private" && moment.kind !== "points";
      return isTold ? { ...callout, seat: seatOf(state, moment.seat), team: moment.team, at } : [];
    });
    for (const deed of deeds.sort((a, b) => a.rank - b.rank)) {
      const [last] = this.#lines;
      if (last && last.at !== at && at - last.at < 1400 - 200 * deed.rank) continue;
      this.#lines = [{ ...deed, key: (last?.key ?? 0) + 1 }, ...this.#lines].slice(0, mostLines);
    }
  }

  view() {
    return h("ul.feed", {}, this.#lines.map(({ key, seat, team, mark, color, shortText }) => h("li", { key },
      seat && named(seat),
      !seat && team !== undefined && h("span.named", {}, icon(teams[team].mark), teamLabel(team)),
      h("b", { style: { "--seat": mixed(color, palette.white, 0.25) } }, icon(mark), shortText))));
  }
}
