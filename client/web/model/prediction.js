// Shows at once a shift or a turn of one's own piece into free cells. All else waits for the server.

import { boxSize, cellsOf, fallersOf, isFree, moved, seatOf, steps } from "./state.js";

/** @typedef {{ seat: number, action: Action, seq: number, serial: number | undefined }} Play */

/** @param {State} state @param {Seat} seat @param {Action} action @returns {Seat | null} null if unsure */
function after(state, seat, action) {
  if (!seat.piece || !steps[action]) return null;
  const lifts = seat.lifts + Number(action === "up");
  if (lifts > (state.rules.max_lifts ?? Infinity)) return null;
  const piece = moved(seat.piece, action);
  const near = fallersOf(state)
    .filter((other) => other.id !== seat.seat && Math.abs(other.piece.col - piece.col) < boxSize);
  const taken = new Set(near.flatMap((other) => cellsOf(state, other.piece, other.shapes)).map(String));
  const fits = cellsOf(state, piece).every((cell) => isFree(state, cell) && !taken.has(String(cell)));
  return fits ? { ...seat, piece, lifts } : null;
}

export class Prediction {
  /** @type {Play[]} */
  #pending = [];
  #seq = 0;

  /** @param {Seat} seat @param {Action} action @returns {Play} what to send */
  play(seat, action) {
    // What follows a drop or a hold is meant for the next piece, whose serial is not known yet.
    const isGone = this.#pending.some((play) => play.seat === seat.seat && !steps[play.action]);
    const play = { seat: seat.seat, action, seq: ++this.#seq, serial: isGone ? undefined : seat.serial };
    this.#pending.push(play);
    return play;
  }

  /** @param {number} seat */
  isDropping(seat) {
    return this.#pending.some((play) => play.seat === seat && play.action === "drop");
  }

  forget() {
    this.#pending = [];
  }

  /** @param {State} state the server's @returns {State} with the moves that it has not answered yet */
  over(state) {
    this.#pending = this.#pending.filter((play) => play.seq > (seatOf(state, play.seat)?.ack ?? Infinity));
    const shown = { ...state, seats: [...state.seats] };
    const unsure = new Set();
    for (const play of this.#pending) {
      const index = shown.seats.findIndex((seat) => seat.seat === play.seat);
      const seat = shown.seats[index];
      if (unsure.has(play.seat) || (play.serial ?? seat.serial) !== seat.serial) continue;
      const next = after(shown, seat, play.action);
      if (next) shown.seats[index] = next;
      else unsure.add(play.seat);
    }
    return shown;
  }
}
