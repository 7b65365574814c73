// What deserves a sight and a sound of its own, found as client/model/moments.cpp finds it.

import { alarming, dangerInLane, deadlyRow, isOnLastLife, lastSeconds } from "./danger.js";
import { cellsOf, inRound, isRunning, laneOf, leaderOf, seatOf, sectionEdges, widthOf } from "./state.js";

const longestGapTicks = 120;
const leastChain = 3;
/** A chain that is shoved along is one moment, unless it grows. */
const chainRestTicks = 180;
/** In a close race the lead changes with every row, which would drown all else. */
const leaderRestTicks = 300;
/** Less than alarming, so that a stack at the very limit does not raise the alarm again and again. */
const calm = 0.35;

/** @typedef {{ row: number, col: number }} Place */

/** @param {State} state @returns {Place} */
const middleOf = (state) => ({ row: state.rows.length >> 1, col: widthOf(state) >> 1 });

/** @param {Cell[]} cells @returns {Place} */
function centreOf(cells) {
  const [row, col] = [0, 1].map((axis) => Math.floor(cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length));
  return { row, col };
}

/** @param {State} state @param {number} seat @returns {Place} */
const headOfLane = (state, seat) => ({ row: deadlyRow, col: laneOf(state, seat) + 2 });

/** @param {State} state @param {number} seat @param {Piece | null} [piece] @returns {Place} */
const whereabouts = (state, seat, piece = seatOf(state, seat)?.piece) =>
  (piece ? centreOf(cellsOf(state, piece)) : headOfLane(state, seat));

/** @param {State} state @param {GameEvent} clear @param {GameEvent[]} events @returns {Moment} */
function clearMoment(state, { section, rows }, events) {
  const [first, last] = sectionEdges(state).slice(section);
  const lock = events.filter(({ kind, piece }) => kind === "lock" && piece
    && cellsOf(state, piece).some(([row, col]) => col >= first && col < last && rows.includes(row))).pop();
  const col = lock ? whereabouts(state, lock.seat, lock.piece).col : (first + last) >> 1;
  const place = { row: rows[0], col: Math.max(first, Math.min(last - 1, col)) };
  return { kind: "clear", seat: lock?.seat, ...place, count: rows.length };
}

/** @param {State} state @param {GameEvent} delivery @returns {Moment[]} */
function deliveryMoments(state, { piece, by, points, team }) {
  const place = piece ? centreOf(cellsOf(state, piece, state.crate_shapes)) : middleOf(state);
  /** @type {Moment} */
  const moment = { kind: "delivery", seat: by[0], ...place, count: points, team: team ?? undefined };
  const count = state.haul?.streak ?? 0;
  return count === 3 || (count > 0 && count % 5 === 0) ? [moment, { kind: "streak", ...place, count }] : [moment];
}

/**
 * Events do not say who was paid, so the scores do. Points belong to the seat's own clear or delivery, or else to
 * the one nearest its lane.
 * @type {(before: State, state: State, found: Moment[]) => Moment[]}
 */
function pointsMoments(before, state, found) {
  const sources = found.filter(({ kind }) => kind === "clear" || kind === "delivery");
  return (sources.length > 0 ? state.seats : []).flatMap(({ seat, score }) => {
    const count = score - (seatOf(before, seat)?.score ?? 0);
    if (count <= 0) return [];
    const home = headOfLane(state, seat).col;
    const distance = (/** @type {Moment} */ source) => (source.seat === seat ? -1 : Math.abs(source.col - home));
    const [source] = sources.sort((a, b) => distance(a) - distance(b));
    const edges = sectionEdges(state);
    const [first, last] = edges.slice(edges.findIndex((edge) => edge > source.col) - 1);
    const isBystander = source.kind === "clear" && source.seat !== seat;
    const col = isBystander ? Math.max(first, Math.min(last - 1, home)) : source.col;
    return { kind: "points", seat, row: source.row, col, count };
  });
}

/** Finds the moments of a round in its successive states and their events. */
export class MomentFinder {
  /** @type {Set<number>} The seats whose danger has been told, and is not over. */
  endangered = new Set();
  /** @type {State | null} */
  #before = null;
  /** @type {Map<number, number>} */
  #streaks = new Map();
  /** @type {Map<number, { length: number, tick: number }>} Each seat's longest chain of late. */
  #chains = new Map();
  /** @type {number | undefined} A seat, or a team. */
  #leader;
  #nextLeaderTick = 0;
  #toldSecond = Infinity;

  /** @param {State} state @param {GameEvent[]} events @returns {Moment[]} none at first, or after a jump in time */
  observe(state, events) {
    const before = this.#before;
    this.#before = state.phase === "lobby" ? null : state;
    const gap = state.tick - (before?.tick ?? Infinity);
    if (!before || !this.#before || gap < 0 || gap > state.rules.gravity_ticks + longestGapTicks) {
      for (const memory of [this.#streaks, this.#chains, this.endangered]) memory.clear();
      [this.#leader, this.#nextLeaderTick, this.#toldSecond] = [leaderOf(state), 0, Infinity];
      this.#findDanger(state, state);
      return [];
    }
    const found = events.flatMap((event) => this.#momentsOf(event, before, state, events));
    found.push(...this.#findStreaks(found), ...pointsMoments(before, state, found), ...this.#findLeader(state));
    if (state.level > before.level) found.push({ kind: "level", ...middleOf(state), count: state.level });
    const hasSettled = events.some(({ kind }) => kind !== "push" && kind !== "blocked");
    if (hasSettled) found.push(...this.#findDanger(before, state));
    return [...found, ...this.observeClock(state, state.tick)];
  }

  /** For a clock that runs on between states. @param {State} state @param {number} tick @returns {Moment[]} */
  observeClock(state, tick) {
    const count = lastSeconds(state, tick);
    if (!isRunning(state) || count === 0 || count >= this.#toldSecond) return [];
    this.#toldSecond = count;
    return [{ kind: "last_seconds", ...middleOf(state), count }];
  }

  /** @type {(event: GameEvent, before: State, state: State, events: GameEvent[]) => Moment | Moment[]} */
  #momentsOf(event, before, state, events) {
    const { kind, seat, piece, lane, from, to } = event;
    switch (kind) {
      case "lock": {
        const fall = piece ? piece.row - (seatOf(before, seat)?.piece ?? piece).row : 0;
        return { kind: "landing", seat, ...whereabouts(state, seat, piece), count: Math.max(0, fall) };
      }
      case "push": return this.#findChain(state, event);
      case "clear": return clearMoment(state, event, events);
      case "delivery": return deliveryMoments(state, event);
      case "steal":
      case "assist": return { kind, seat, ...whereabouts(state, from ?? to ?? seat), count: 0, other: from ?? to };
      case "knockout":
        return { kind, seat, ...middleOf(state), col: lane ? lane.col + (lane.width >> 1) : 0, count: event.points };
      default: return [];
    }
  }

  /** @param {State} state @param {GameEvent} push @returns {Moment[]} */
  #findChain(state, { seat, moved, crates = [] }) {
    const [count, last] = [1 + moved.length + crates.length, this.#chains.get(seat)];
    if (count < leastChain) return [];
    const known = last && state.tick - last.tick <= chainRestTicks ? last.length : 0;
    this.#chains.set(seat, { length: Math.max(known, count), tick: state.tick });
    return count > known ? [{ kind: "chain", seat, ...whereabouts(state, seat), count }] : [];
  }

  /** @param {Moment[]} found @returns {Moment[]} */
  #findStreaks(found) {
    return found.flatMap(({ kind, seat }) => {
      if (kind !== "landing" || seat === undefined) return [];
      const clear = found.find((moment) => moment.kind === "clear" && moment.seat === seat);
      const count = clear ? (this.#streaks.get(seat) ?? 0) + 1 : 0;
      this.#streaks.set(seat, count);
      return clear && count > 1 ? { ...clear, kind: "streak", count } : [];
    });
  }

  /** @param {State} state @returns {Moment[]} A tie changes nothing. */
  #findLeader(state) {
    const leader = leaderOf(state);
    if (leader === undefined || leader === this.#leader || state.tick < this.#nextLeaderTick) return [];
    [this.#leader, this.#nextLeaderTick] = [leader, state.tick + leaderRestTicks];
    const who = state.teams.length > 0
      ? { team: leader, ...middleOf(state) }
      : { seat: leader, ...whereabouts(state, leader) };
    return [{ kind: "leader", ...who, count: 0 }];
  }

  /** @param {State} before @param {State} state @returns {Moment[]} */
  #findDanger(before, state) {
    const known = this.endangered;
    const seats = (state.phase === "playing" ? inRound(state) : []).map(({ seat }) => seat)
      .filter((seat) => dangerInLane(state, seat) >= (known.has(seat) ? calm : alarming));
    this.endangered = new Set(seats);
    /** @type {Moment[]} */
    const found = seats.filter((seat) => !known.has(seat))
      .map((seat) => ({ kind: "danger", seat, ...headOfLane(state, seat), count: 0 }));
    if (isOnLastLife(state) && !isOnLastLife(before)) found.push({ kind: "danger", ...middleOf(state), count: 0 });
    return found;
  }
}
