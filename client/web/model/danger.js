// How near a round is to going wrong, and to its end. The measures are those of client/model/moments.hpp.

import { boxSize, inRound, isRock, laneOf, seatOf } from "./state.js";

/** The measure from which danger is shown. */
export const alarming = 0.6;
export const deadlyRow = 4;
const countedSeconds = 10;

/** @param {State} state */
export const isOnLastLife = ({ lives, haul }) => lives === 1 && !!haul && haul.most_lives > 1;

/** @param {State} state @param {number} seat @returns {number} 0 up to half the board's height, and 1 near the top */
export function dangerInLane(state, seat) {
  if (!["waiting", "falling"].includes(seatOf(state, seat)?.state ?? "")) return 0;
  const [first, safeRow] = [laneOf(state, seat), state.rows.length >> 1];
  for (let row = 0; row < safeRow; ++row) {
    for (let col = first; col < first + boxSize; ++col) {
      if (state.rows[row][col] === "." || isRock(state, [row, col])) continue;
      return Math.min(1, (safeRow - row) / Math.max(1, safeRow - deadlyRow));
    }
  }
  return 0;
}

/** @param {State} state @param {number[]} own @returns {number} the worst of these lanes, or else the mean of all */
export function dangerOf(state, own) {
  if (state.phase !== "playing") return 0;
  const all = own.length > 0 ? [] : inRound(state);
  const mean = all.reduce((sum, { seat }) => sum + dangerInLane(state, seat) / all.length, 0);
  return Math.max(mean, isOnLastLife(state) ? alarming : 0, ...own.map((seat) => dangerInLane(state, seat)));
}

/** @param {State} state @param {number} tick @returns {number} from 10 down to 1 at the end, and otherwise 0 */
export function lastSeconds({ rules }, tick) {
  const left = Math.ceil(((rules.time_limit_ticks ?? 0) - tick) / 60);
  return left > 0 && left <= countedSeconds ? left : 0;
}
