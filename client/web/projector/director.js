// Chooses the part of a board, or of several, that a room would most like to see: where much has happened of late,
// or else the players who have been out of sight for longest. The window's is client/draw/broadcast/director.cpp.

import { clamp } from "../draw/camera.js";
import { boxSize, inRound, laneOf, widthOf } from "../model/state.js";

/** From one move of the camera to the next. */
const leastShotMs = 5000;
const heatHalfLifeMs = 2500;
/** Out of sight for so long, a player is worth a push. After twice as long, it is four. */
const neglectMs = 25_000;
const worthOfPresence = 0.2;
const worthOfCargo = 2;
const busyMs = 4000;
const panMs = 1200;
const weighingMs = 250;

/** @typedef {{ board: number, first: number }} Shot */
/** @typedef {{ col: number, seen: number, busyUntil: number }} Player One who is in the round, and not away. */
/**
 * @typedef {object} Watched
 * @property {number[]} heat by column, as it was when `cooled`
 * @property {number} cooled
 * @property {number[]} cargo the columns of the crates, and of their ships
 * @property {Map<number, Player>} players
 */

/** @param {Watched} watched @param {number} now @returns {number[]} by column */
function heatAt({ heat, cooled }, now) {
  const left = 0.5 ** ((now - cooled) / heatHalfLifeMs);
  return heat.map((each) => each * left);
}

/** @param {Watched} watched @param {number} now @returns {number[]} what each column is worth */
function interestOf(watched, now) {
  const worth = heatAt(watched, now);
  for (const col of watched.cargo) worth[col] += worthOfCargo;
  for (const { col, seen } of watched.players.values()) worth[col] += worthOfPresence + ((now - seen) / neglectMs) ** 2;
  return worth;
}

/** What is in the middle counts most, so that the action has room. @param {number[]} shown each column's interest */
const worthOf = (shown) =>
  shown.reduce((sum, each, index) => sum + each * (1 - 0.6 * ((2 * index + 1) / shown.length - 1) ** 2), 0);

export class Director {
  /** @type {Watched[]} */
  #boards = [];
  /** @type {Shot | null} */
  #shot = null;
  #pannedFrom = 0;
  #columns = 0;
  #movedAt = -Infinity;
  #weighedAt = -Infinity;

  /**
   * @param {State} state
   * @param {{ events: GameEvent[], deeds: { seat?: number, rank: number }[], board?: number }} news
   * @param {number} now
   */
  observe(state, { events, deeds, board = 0 }, now) {
    const width = widthOf(state);
    const before = this.#boards[board]?.heat.length === width ? this.#boards[board] : null;
    if (!before) this.#shot = null;
    const heat = before ? heatAt(before, now) : Array(width).fill(0);
    const players = new Map(inRound(state).filter(({ away }) => !away).map(({ seat, piece }) => {
      const col = clamp((piece?.col ?? laneOf(state, seat)) + Math.floor(boxSize / 2), 0, width - 1);
      return [seat, { seen: now, busyUntil: 0, ...before?.players.get(seat), col }];
    }));
    const cargo = state.crates
      .flatMap(({ piece, dock }) => [piece.col + boxSize / 2, ...dock ? [dock.col + dock.width / 2] : []])
      .map((col) => clamp(Math.floor(col), 0, width - 1));
    this.#boards[board] = { heat, cooled: now, cargo, players };

    /** @param {number} seat @param {number} added */
    const note = (seat, added) => {
      const player = players.get(seat);
      if (!player) return;
      heat[player.col] += added;
      player.busyUntil = now + busyMs;
    };
    // A push promises more, a crate's most of all. Most moments end what led to them, so they count for less.
    for (const { kind, seat, moved, crates = [] } of events) {
      if (kind === "strain") note(seat, 1);
      if (kind !== "push") continue;
      note(seat, moved.length + 2 * crates.length);
      for (const other of moved) note(other, 0);
    }
    for (const { seat = -1, rank } of deeds) note(seat, Math.floor(rank / 2));
  }

  /**
   * It pans to a place that is near, if it may, and cuts to any other.
   * @param {number} columns that are shown @param {boolean} mayPan @param {number} now
   * @returns {Shot & { isPanning: boolean }}
   */
  shoot(columns, mayPan, now) {
    if (columns !== this.#columns) [this.#shot, this.#columns] = [null, columns];
    if (!this.#shot || (this.mayCut(now) && now - this.#weighedAt >= weighingMs)) this.#choose(mayPan, now);
    const { board, first } = /** @type {Shot} */ (this.#shot);
    for (const player of this.#boards[board]?.players.values() ?? []) {
      if (player.col >= first && player.col < first + columns) player.seen = now;
    }
    const part = Math.min(1, (now - this.#movedAt) / panMs);
    const toGo = (first - this.#pannedFrom) * (1 - part * part * (3 - 2 * part));
    return { board, first: first - toGo, isPanning: toGo !== 0 };
  }

  /** @param {number} now */
  mayCut(now) {
    return now - this.#movedAt >= leastShotMs;
  }

  /** Something else is being shown, so the next shot need not follow on the last. */
  forgetShot() {
    this.#shot = null;
  }

  /** Whether it has just pushed, been pushed or done something of note. @param {number} seat @param {number} now */
  isBusy(seat, now, board = 0) {
    return now < (this.#boards[board]?.players.get(seat)?.busyUntil ?? 0);
  }

  /** @param {boolean} mayPan @param {number} now */
  #choose(mayPan, now) {
    const [shot, columns] = [this.#shot, this.#columns];
    let [best, bestWorth, presentWorth] = [{ board: 0, first: 0 }, -1, 0];
    this.#weighedAt = now;
    this.#boards.forEach((watched, board) => {
      const interest = interestOf(watched, now);
      for (let first = 0; first <= Math.max(0, interest.length - columns); ++first) {
        const worth = worthOf(interest.slice(first, first + columns));
        if (shot?.board === board && shot.first === first) presentWorth = worth;
        if (worth > bestWorth) [best, bestWorth] = [{ board, first }, worth];
      }
    });
    const pans = mayPan && shot?.board === best.board && Math.abs(best.first - shot.first) < columns / 2;
    // A cut costs the viewers their bearings, so it must gain more than a pan.
    if (shot && bestWorth < 1 + (pans ? 1.15 : 1.5) * presentWorth) return;
    [this.#pannedFrom, this.#shot, this.#movedAt] = [(pans ? shot : best).first, best, now];
  }
}
