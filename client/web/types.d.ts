// The shapes of docs/protocol.md, for the JSDoc of every module. Only tsc reads this file.

type Action = "left" | "right" | "down" | "up" | "cw" | "ccw" | "drop" | "hold";
type Cell = [row: number, col: number];
type Shapes = Record<string, Cell[][]>;
type Message = { type: string } & Record<string, any>;

interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

interface Piece {
  shape: string;
  row: number;
  col: number;
  rotation: number;
}

interface Seat {
  seat: number;
  name: string;
  score: number;
  state: "waiting" | "falling" | "out" | "benched";
  away: boolean;
  idle: boolean;
  piece: Piece | null;
  next: string[];
  held: string | null;
  lifts: number;
  can_hold: boolean;
  ack: number;
  serial: number;
  bot: boolean;
  strength: string | null;
  ready: boolean;
  muted: boolean;
  pauses_left: number;
  tally: Record<string, number> | null;
  team: number | null;
  handicap: number;
  lane: number | null;
  back_at: number | null;
}

type Ranked = (Seat & { place: number })[];

interface Columns {
  col: number;
  width: number;
}

interface Crate {
  id: number;
  piece: Piece;
  dock: Columns | null;
}

interface Haul {
  delivered: number;
  lost: number;
  streak: number;
  most_lives: number;
  total: number | null;
  stars: number | null;
}

/** Whatever is falling: a seat's piece, or a crate. Crates are numbered on from the last seat. */
interface Faller {
  id: number;
  piece: Piece;
  serial: number;
  shapes: Shapes;
  seat?: Seat;
  crate?: Crate;
}

/** Which keys an event has depends on its kind. */
interface GameEvent {
  kind: string;
  seat: number;
  action: Action;
  moved: number[];
  by: number[];
  piece: Piece | null;
  section: number;
  rows: number[];
  crate: number;
  crates?: number[];
  points: number;
  team: number | null;
  lane?: Columns;
  from?: number;
  to?: number;
}

/** See client/model/moments.hpp for what `count` is in each kind. */
interface Moment {
  kind: "landing" | "points" | "clear" | "streak" | "chain" | "steal" | "assist" | "delivery" | "knockout" | "leader"
    | "level" | "danger" | "last_seconds";
  seat?: number;
  row: number;
  col: number;
  count: number;
  other?: number;
  team?: number;
}

interface Award {
  kind: string;
  seat: number;
  count: number;
  place: number;
}

interface Cup {
  rounds: number;
  played: number;
  mix: boolean;
  standings: { name: string; points: number; gained: number; seat: number | null }[];
}

interface State {
  phase: "lobby" | "playing" | "over";
  paused: boolean;
  paused_by: string | null;
  pause_locked: boolean;
  countdown: number;
  host: number | null;
  host_only: boolean;
  rules: Record<string, any>;
  shapes: Shapes;
  tick: number;
  score: number;
  lines: number;
  level: number;
  rows: string[];
  seats: Seat[];
  crates: Crate[];
  crate_shapes: Shapes;
  lives: number | null;
  haul: Haul | null;
  teams: { score: number; crates: number; ground: Columns[] }[];
  awards: Award[];
  cup: Cup | null;
}

/** An `error`, or a line of `chat`. */
interface Told {
  code?: string;
  message?: string;
  reason?: string;
  arguments?: string[];
  from?: string;
  text?: string;
  seat?: number | null;
  spectator?: number;
}

interface HighScores {
  entries: { names: string[]; score: number; ticks: number }[];
  rank: number | null;
}

interface Highlight {
  kind: "chain" | "clear" | "steal" | "assist" | "delivery" | "knockout" | "lead" | "ending";
  seat: number | null;
  name: string;
  other: string;
  count: number;
  columns: Columns;
}

/** A round that can be fetched. It is `current` while its results stand. */
interface Recap {
  round: string;
  current: boolean;
  lines: number;
  play: Highlight | null;
}

/** Who this tab is to the server. */
interface Identity {
  id: string;
  /** The name that was first asked for, or null for a spectator. */
  asked: string | null;
  players: string[];
  resume?: string;
  password?: string;
  admin?: string;
}

/** A part of the board on the canvas, in device pixels. `first` is the column at its left edge. */
interface Viewport extends Rect {
  cell: number;
  first: number;
}

/** How a frame is drawn. `scale` device pixels make a CSS pixel, and `isCalm` is reduced motion. */
interface Look {
  own: number[];
  scale: number;
  now: number;
  isCalm: boolean;
  /** The size of the smallest letters. */
  leastText: number;
}

/** `mark` is an icon's name, or "". */
interface Paint {
  color: string;
  mark: string;
}

/** What is said of a moment. The higher its `rank`, the more it deserves the room. */
interface Wording extends Paint {
  text: string;
  rank: number;
}

/** What a view asks for. `node` is set once it is in the document. */
interface Tag {
  name: string;
  props: Record<string, any>;
  children: Content[];
  node?: Element | Text;
  drawn?: Tag[];
}
type Content = Tag | string | number | boolean | null | undefined | Content[];
