// The dockhands of the results.

import { portraitUrl } from "../draw/dockhands.js";
import { seatColor, teams } from "../draw/sprites.js";
import { ranking } from "../model/state.js";
import { nameOf } from "../texts.js";
import { h, icon } from "./dom.js";

/** @typedef {{ seat: number, team?: number | null }} Sitter */

const mostInCast = 4;

/** @param {Sitter} who */
export const tintOf = ({ seat, team }) => ({ "--seat": teams[team ?? -1]?.color ?? seatColor(seat) });

/** @param {Sitter} who @param {Parameters<typeof portraitUrl>[1]} [expression] */
export const dockhand = ({ seat, team }, expression) =>
  h("img.dockhand", { src: portraitUrl(seat, expression, team), alt: "" });

/** The winners, or else the crew. @param {State} state @param {Outcome} outcome */
export function cast(state, { festive, winners, stars }) {
  const isCrowned = festive && winners.length > 0;
  const members = ranking(state).filter(({ seat }) => !isCrowned || winners.includes(seat)).slice(0, mostInCast);
  const plain = stars === 0 ? "stuck" : "calm";
  return h("ul.cast", { class: festive && "festive" }, members.map((seat, turn) =>
    h("li", { style: { "--turn": turn } },
      isCrowned && icon("crown"), dockhand(seat, festive ? "glad" : plain),
      h("bdi", { translate: "no" }, nameOf(seat.name)))));
}
