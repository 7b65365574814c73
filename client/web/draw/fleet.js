// The ships of a round. One comes for a crate, stays while a stage has more for its dock, and sails when it is full
// or no longer needed. No rule depends on them.

/**
 * Crates that share a dock share a ship. `load` is the crates aboard, and the rest are times.
 * @typedef {Columns & { row: number, load: number, came?: number, loaded?: number, sailed?: number }} Ship
 */

export const [arrivalMs, loadingMs, sailingMs] = [600, 400, 2000];

/** @param {Ship} ship @param {Crate} crate */
export const awaits = (ship, { dock, dock_row: row }) =>
  ship.sailed === undefined && dock?.col === ship.col && dock.width === ship.width && row === ship.row;

/** The crates for which its deck has room, between the bow and the cabin. @param {Ship} ship */
export const capacityOf = ({ width }) => Math.max(1, Math.min(4, width - 2));

/** @param {Ship} ship @param {State} state */
function isMoreDue(ship, { rules: { stage }, tick }) {
  /** @type {{ second: number, dock?: Columns & { row?: number } }[]} */
  const crates = stage?.crates ?? [];
  return crates.some(({ second, dock }) => 60 * second > tick && dock?.col === ship.col % stage.width
    && dock.width === ship.width && (dock.row ?? 0) === ship.row);
}

/** @param {Ship} ship @param {State} state */
function stays(ship, state) {
  const isWanted = state.crates.some((crate) => awaits(ship, crate));
  if (state.yard) return isWanted;
  const needsBerth = (/** @type {Crate} */ { dock }) =>
    !!dock && dock.col < ship.col + ship.width && ship.col < dock.col + dock.width;
  return ship.load < capacityOf(ship) && (isWanted || (isMoreDue(ship, state) && !state.crates.some(needsBerth)));
}

/** @type {(ships: Ship[], state: State, came?: number) => Ship[]} */
function withMissing(ships, { crates }, came) {
  const all = [...ships];
  for (const crate of crates) {
    if (!crate.dock || all.some((ship) => awaits(ship, crate))) continue;
    all.push({ ...crate.dock, row: crate.dock_row, load: 0, came });
  }
  return all;
}

export class Fleet {
  /** @type {Ship[]} */
  #ships = [];
  /** @type {State | null} */
  #before = null;
  /** Frames are needed until then. */
  until = 0;

  /** @param {State} state @param {GameEvent[]} events @param {number} now */
  observe(state, events, now) {
    // A replay may go back.
    const before = this.#before?.phase === "playing" && this.#before.tick <= state.tick ? this.#before : null;
    const ships = before ? this.#ships.filter(({ sailed = now }) => now - sailed < sailingMs) : [];
    for (const event of events.filter(({ kind }) => kind === "delivery")) {
      const crate = before?.crates.find(({ id }) => id === event.crate);
      const ship = crate && ships.find((each) => awaits(each, crate));
      if (ship) Object.assign(ship, { load: ship.load + 1, loaded: now });
    }
    for (const ship of ships) if (ship.sailed === undefined && !stays(ship, state)) ship.sailed = now;
    [this.#ships, this.#before] = [withMissing(ships, state, before ? now : undefined), state];
    for (const { came = -Infinity, loaded = -Infinity, sailed = -Infinity } of this.#ships) {
      this.until = Math.max(this.until, came + arrivalMs, loaded + loadingMs, sailed + sailingMs);
    }
  }

  /** With one for every dock of the state, observed or not. @param {State} state */
  ships(state) {
    return state === this.#before ? this.#ships : withMissing(this.#ships, state);
  }
}
