// What a player is told of where crates must go.

import { cellsOf, fixtureAt, isFree, isPinned, landing, laneOf, spans } from "../model/state.js";

/** @param {State} state @param {Crate} crate */
const landedCells = (state, { piece }) => cellsOf(state, landing(state, piece, state.crate_shapes), state.crate_shapes);

/**
 * If it fell now. Being over its dock is not enough: a roof or a shut gate may be in the way.
 * @param {State} state @param {Crate} crate
 */
export const wouldBeDelivered = (state, crate) =>
  landedCells(state, crate).every(([row, col]) => !!crate.dock && spans(crate.dock, col) && row >= crate.dock_row);

/** Whether a shut gate is what it would land on. @param {State} state @param {Crate} crate */
export const isOverGate = (state, crate) => landedCells(state, crate)
  .some(([row, col]) => !isFree(state, [row + 1, col]) && fixtureAt(state, [row + 1, col])?.kind === "gate");

/**
 * The nearest to each of these seats, or in the yard their own. A spectator is guided only while there is one crate.
 * @param {State} state @param {number[]} own @returns {Crate[]}
 */
export function guidedCrates(state, own) {
  const loose = state.crates.filter((crate) => !isPinned(crate));
  if (own.length === 0) return loose.length === 1 && !state.yard ? loose : [];
  const nearest = state.seats.filter(({ seat }) => own.includes(seat)).map(({ seat, piece }) => {
    const { row, col } = piece ?? { row: 0, col: laneOf(state, seat) };
    const distance = (/** @type {Crate} */ { owner, piece: at }) =>
      (owner === seat ? -1 : Math.abs(at.row - row) + Math.abs(at.col - col));
    return loose.filter(({ owner }) => (owner ?? seat) === seat).sort((a, b) => distance(a) - distance(b))[0];
  });
  return loose.filter((crate) => nearest.includes(crate));
}

/** Whether there are docks to tell apart. @param {State} state */
export const needsLetters = ({ yard, crates }) =>
  !yard && new Set(crates.flatMap(({ dock }) => (dock ? `${dock.col} ${dock.width}` : []))).size > 1;
