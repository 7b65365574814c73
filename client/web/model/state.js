// The server's state, and the little geometry that showing it takes. The rules stay on the server.

const seatCharacters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
export const boxSize = 5;
export const firstCrate = seatCharacters.length;

/** @type {Partial<Record<Action, [rows: number, columns: number, turns: number]>>} */
export const steps = {
  left: [0, -1, 0], right: [0, 1, 0], down: [1, 0, 0], up: [-1, 0, 0], cw: [0, 0, 1], ccw: [0, 0, 3],
};

/** @type {(items: any[], key: string, changes?: any[], gone?: number[]) => any[]} For seats and crates. */
function merged(items, key, changes = [], gone = []) {
  const byKey = new Map(items.map((item) => [item[key], item]));
  for (const number of gone) byKey.delete(number);
  for (const change of changes) byKey.set(change[key], { ...byKey.get(change[key]), ...change });
  return [...byKey.values()].sort((a, b) => a[key] - b[key]);
}

/** @param {State | null} state @param {Message} message a `snapshot` or an `update` @returns {State} */
export function applied(state, message) {
  const { type, events, moments, changed_cells: cells = [], gone, crates_gone: cratesGone, ...plain } = message;
  if (type === "snapshot" || !state) return /** @type {State} */ (plain);
  const rows = [...state.rows];
  for (const [row, col, text] of cells) {
    rows[row] = rows[row].slice(0, col) + text + rows[row].slice(col + text.length);
  }
  const seats = merged(state.seats, "seat", plain.seats, gone);
  return { ...state, ...plain, rows, seats, crates: merged(state.crates, "id", plain.crates, cratesGone) };
}

/** @param {string} character of `rows` @returns {number} the seat, or -1 for nobody */
export const ownerOf = (character) => seatCharacters.indexOf(character);

/** @param {State} state */
export const widthOf = (state) => state.rows[0].length;

/** @param {State} state */
export const isAlone = (state) => state.seats.length === 1;

/** @param {State} state @param {string} shape */
export const shapeIndex = (state, shape) => Math.max(0, Object.keys(state.shapes).indexOf(shape));

/** @param {State} state @param {number | null | undefined} number */
export const seatOf = (state, number) => state.seats.find((seat) => seat.seat === number);

/** @param {State} state @param {Piece} piece @param {Shapes} [shapes] @returns {Cell[]} */
export const cellsOf = (state, piece, shapes = state.shapes) =>
  shapes[piece.shape]?.[piece.rotation].map(([row, col]) => [piece.row + row, piece.col + col]) ?? [];

/** @param {State} state @param {Seat} seat @returns {number} how far down its piece ends, from 0 to 1 */
export const depthOf = (state, { piece }) =>
  (piece ? Math.max(...cellsOf(state, piece).map(([row]) => row + 1)) / state.rows.length : 0);

/** @param {State} state @returns {Faller[]} */
export const fallersOf = ({ seats, shapes, crates, crate_shapes: crateShapes }) => [
  ...seats.flatMap((seat) =>
    (seat.piece && { id: seat.seat, piece: seat.piece, serial: seat.serial, shapes, seat }) ?? []),
  ...crates.map((crate) => ({ id: firstCrate + crate.id, piece: crate.piece, serial: 0, shapes: crateShapes, crate })),
];

/** @param {State} state @param {Cell} cell */
export const isFree = (state, [row, col]) => state.rows[row]?.[col] === ".";

/** @param {State} state @param {Cell} cell @returns {string | undefined} as the stage's `rows` have it */
export function terrainAt({ rules: { stage } }, [row, col]) {
  return stage?.rows[row - stage.height + stage.rows.length]?.[col % stage.width];
}

/** @param {Columns} columns @param {number} col */
export const spans = (columns, col) => col >= columns.col && col < columns.col + columns.width;

/** @param {State} state @param {Cell} cell */
export const fixtureAt = (state, [row, col]) =>
  state.fixtures.find((each) => row >= each.row && row < each.row + each.height && spans(each.columns, col));

/** A cog or a ram, which never falls. @param {Crate} crate */
export const isPinned = ({ kind }) => kind === "cog" || kind === "ram";

/** @param {State} state @returns {string | null} the next stage, in the results of one that was won */
export const stageWonTo = ({ outcome, campaign }) => (outcome?.stars && campaign?.next) || null;

/** @param {Piece} piece @param {Action} action @returns {Piece} */
export function moved(piece, action) {
  const [rows, columns, turns] = steps[action] ?? [0, 0, 0];
  return { ...piece, row: piece.row + rows, col: piece.col + columns, rotation: (piece.rotation + turns) % 4 };
}

/** @param {State} state @param {Piece} piece @param {Shapes} [shapes] @returns {Piece} where it would rest */
export function landing(state, piece, shapes) {
  const cells = cellsOf(state, piece, shapes);
  let fall = 0;
  while (cells.length > 0 && cells.every(([row, col]) => state.rows[row + fall + 1]?.[col] === ".")) ++fall;
  return { ...piece, row: piece.row + fall };
}

/** @param {State} state @returns {number[]} the first column of each section, and then the board's width */
export function sectionEdges(state, widest = state.rules.section_width) {
  const width = widthOf(state);
  const count = Math.ceil(width / (widest ?? width));
  return Array.from({ length: count + 1 }, (_, index) => Math.floor(index * width / count));
}

/** Whether its connection is there. @param {Seat} seat */
export const isHere = (seat) => !seat.away || seat.idle;

/** @param {State} state */
export const inRound = (state) => state.seats.filter((seat) => seat.state !== "benched");

/** @param {State} state @param {number} number @returns {number} the first column of that seat's lane */
export function laneOf(state, number) {
  const told = seatOf(state, number)?.lane;
  if (typeof told === "number") return told;
  const seats = inRound(state);
  const [index, count, width] = [seats.findIndex((seat) => seat.seat === number), seats.length, widthOf(state)];
  const column = Math.floor(((2 * index + 1) * width - boxSize * count) / (2 * count));
  return Math.max(0, Math.min(width - boxSize, column));
}

/** @param {State} state @returns {Ranked} best first; equal scores share a place */
export function ranking(state) {
  const seats = inRound(state).sort((a, b) => b.score - a.score);
  return seats.map((seat) => ({ ...seat, place: seats.findIndex(({ score }) => score === seat.score) + 1 }));
}

/** @param {State | null} before @param {GameEvent} lock @returns {boolean} whether its piece came down at once */
export const isHardDrop = (before, { seat, piece }) =>
  !!before && !!piece && piece.row - (seatOf(before, seat)?.piece ?? piece).row >= 2;

/** @param {State} state */
export const isRunning = (state) => state.phase === "playing" && !state.paused && state.countdown === 0;
