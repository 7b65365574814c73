// The awards of a round. The server decides them.

import { seatOf } from "../model/state.js";
import { tr } from "../words.js";
import { h, icon } from "./dom.js";
import { named } from "./parts.js";

/** @typedef {Award & { holder: Seat, mark: string, title: string, deed: string }} Worded */

/** @type {(n: number, isBest: boolean) => Record<string, [mark: string, title: string, deed: string] | undefined>} */
const wordings = (n, isBest) => ({
  bully: ["right", isBest ? tr.as("award", "Biggest bully") : tr.as("award", "Bully"),
    tr.plural("{} shove", "{} shoves", n)],
  helper: ["heart", isBest ? tr.as("award", "Best helper") : tr.as("award", "Helper"),
    tr.plural("{} assist", "{} assists", n)],
  chain: ["link", isBest ? tr.as("award", "Longest chain") : tr.as("award", "Chain pusher"),
    tr("{} pieces in one push", n)],
  thief: ["bolt", tr.as("award", "Pickpocket"), tr.plural("{} steal", "{} steals", n)],
  courier: ["check", tr.as("award", "Courier"), tr.plural("{} delivery", "{} deliveries", n)],
  big_clear: ["star", tr.as("award", "Demolisher"), tr("{} rows at once", n)],
  streak: ["flame", tr.as("award", "On a roll"), tr("{} clears running", n)],
  finisher: ["bar", tr.as("award", "Finisher"), tr.plural("{} row finished", "{} rows finished", n)],
  sweeper: ["bar", tr.as("award", "Sweeper"), tr.plural("{} cell cleared", "{} cells cleared", n)],
  forklift: ["right", tr.as("award", "Forklift"), tr.plural("{} crate push", "{} crate pushes", n)],
  comeback: ["flame", tr.as("award", "Phoenix"), tr.plural("{} comeback", "{} comebacks", n)],
  pinball: ["disc", tr.as("award", "Pinball"), tr.plural("Pushed {} time", "Pushed {} times", n)],
  wall: ["cross", tr.as("award", "Roadblock"), tr.plural("In the way {} time", "In the way {} times", n)],
  builder: ["plus", tr.as("award", "Bricklayer"), tr.plural("{} piece laid", "{} pieces laid", n)],
  slammer: ["drop", tr.as("award", "Sledgehammer"), tr.plural("{} hard drop", "{} hard drops", n)],
  spinner: ["cw", tr.as("award", "Whirlwind"), tr.plural("{} turn", "{} turns", n)],
  traveller: ["left", tr.as("award", "Wanderer"), tr.plural("{} step sideways", "{} steps sideways", n)],
  climber: ["up", tr.as("award", "High flyer"), tr.plural("{} lift", "{} lifts", n)],
  planner: ["hold", tr.as("award", "Planner"), tr.plural("{} piece held", "{} pieces held", n)],
});

/** @param {State} state @returns {Worded[]} */
export const awardsOf = (state) => state.awards.flatMap((award) => {
  const [holder, words] = [seatOf(state, award.seat), wordings(award.count, award.place === 1)[award.kind]];
  return holder && words ? { ...award, holder, mark: words[0], title: words[1], deed: words[2] } : [];
});

/** @param {Worded} award */
export const medal = ({ mark, place }) => h("span.medal", { class: `place-${place}` }, icon(mark));

/** @param {Worded[]} awards @param {number[]} own */
export const awardCards = (awards, own) => h("ul.awards", { style: { "--across": awards.length === 4 ? 4 : 3 } },
  awards.map((award, index) => h("li", { class: own.includes(award.seat) && "mine", style: { "--turn": index } },
    medal(award), h("", {}, h("strong", {}, award.title), named(award.holder), h("small", {}, award.deed)))));
