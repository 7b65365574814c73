// The shapes of docs/protocol.md, for the JSDoc of every module. Only tsc reads this file.

/** Only Safari has it. */
interface Navigator {
  audioSession?: { type: string };
}

/** The build makes it from common/content/art: the SVG of each drawing, by name. */
declare module "drawings" {
  const sources: Record<string, string>;
  export = sources;
}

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
  person: number;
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
  danger: number;
  alarm: boolean;
  waits_for: "room" | "next_round" | null;
}

type Ranked = (Seat & { place: number })[];

interface Columns {
  col: number;
  width: number;
}

/** The part of a board that a close-up must hold. Without a `height` it has every row. */
interface Focus extends Columns {
  row?: number;
  height?: number;
}

interface Crate {
  id: number;
  piece: Piece;
  dock: Columns | null;
  dock_row: number;
  kind: string;
  hangs_until: number | null;
  winched: boolean;
  cracks: number;
  /** Only in the yard. */
  owner?: number | null;
  needs: number;
  behind: number[];
  gap: { row: number; col: number } | null;
  wire: number;
  ticks: number;
  move: Action;
  reach: number;
  out: number;
  beat_at: number;
}

/** A plate or a gate. */
interface Fixture {
  kind: string;
  row: number;
  height: number;
  columns: Columns;
  wire: number;
  on: boolean;
  until: number;
  by: number[];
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
  lane?: Columns;
  sank?: boolean;
  broken?: boolean;
  refused?: boolean;
  fixture: number;
  pushers: number;
}

interface Moment {
  kind: string;
  seat?: number;
  row: number;
  col: number;
  count: number;
  other?: number;
  team?: number;
}

/** English that the server sends, to be translated. */
interface ServedText {
  text: string;
  plural?: string;
  context?: string;
  args?: (number | string | ServedText)[];
}

interface Game {
  key: string;
  custom: boolean;
  name: ServedText;
  about: ServedText;
  goal: ServedText;
  rivals: boolean;
  teams: boolean;
  stages: boolean;
  ranked_by: "score" | "time";
  demos: string[];
}

interface Figure {
  label: ServedText;
  format: string;
  value: number;
  of?: number;
  urgent?: number;
  icon?: string;
  tone?: string;
  team?: number;
  leads?: boolean;
  aside?: boolean;
  filled?: number;
  marks?: number[];
  stars?: number;
}

interface Outcome {
  headline: ServedText;
  figure?: string;
  stars?: number;
  details: ServedText;
  festive: boolean;
  winners: number[];
  team?: number;
  scorers: number[];
}

interface Setting {
  key: string;
  type: string;
  label: ServedText;
  help: ServedText;
  unit?: "count" | "seconds" | "clock";
  modes: string[];
  set_by_stage: boolean;
  choices?: { value: unknown; label: ServedText }[];
}

interface CalloutEntry {
  kind: string;
  from: number;
  text: ServedText;
  short_text: ServedText;
  arguments: string[];
  icon: string;
  color: string;
  rank: number;
  style: "bare" | "marked" | "pill" | "banner" | "private" | "ticker" | "hint";
}

/** In English, or by language. */
type StageWords = string | Record<string, string>;

type Dock = Columns & { row?: number };

/** One of a stage's crates, which have a `second`, or of its things. Its other keys depend on its kind. */
type StageItem = { col: number; row?: number; dock?: Dock } & Record<string, any>;

/** As docs/content.md has it. */
interface Stage {
  format: number;
  name: string;
  title: StageWords;
  hint?: StageWords;
  harbour?: string;
  width: number;
  height: number;
  crew: number;
  gravity_ticks: number;
  hook_ticks: number | null;
  winch_ticks: number | null;
  teamwork: boolean;
  time_limit_ticks: number | null;
  rows: string[];
  things: StageItem[];
  stars: { percent: number; rows: number }[];
  crates: StageItem[];
}

interface StageProblem {
  text: ServedText;
  row: number | null;
  col: number | null;
  crate: number | null;
}

interface StageReport {
  stage: Stage | null;
  fault: string | null;
  line: number;
  link: string;
  problems: StageProblem[];
  can_be_won: boolean;
}

interface StageCard {
  id: string;
  title: StageWords;
  hint: StageWords;
  harbour: string;
  picture: string[];
  stars: number;
  scores: HighScores["entries"];
  may_change: boolean;
  from: string;
}

interface Shelf {
  stages: StageCard[];
  faults: string[];
}

interface BotRuns {
  runs: { bots: number; percent: number; stars: number; finished: boolean }[];
  suggested: number[];
  done: boolean;
}

interface Catalogue {
  games: { key: string; name: ServedText; about: ServedText; most_players: number }[];
  mix: string[];
  settings: Setting[];
  stages: { name: string; title: StageWords; harbour: string }[];
  harbours: { key: string; name: ServedText }[];
  things: { kind: string; name: ServedText; help: ServedText; new: StageItem }[];
  crate_shapes: Shapes;
  demos: { name: string; title: ServedText; caption: ServedText }[];
  awards: { kind: string; icon: string; title: ServedText; best_title: ServedText; deed: ServedText }[];
  callouts: CalloutEntry[];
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
  standings: { line: number; name: string; points: number; gained: number; place: number; seat: number | null }[];
}

interface Hall {
  size: number;
  table: number;
  tables: number;
  players: number;
  playing: number;
  place: number | null;
  top: boolean;
  ends_in: number | null;
}

interface RosterEntry {
  line: number;
  person: number;
  name: string;
  asked: string | null;
  table: number;
  away: boolean;
  muted: boolean;
}

interface TableSketch {
  table: number;
  phase: State["phase"];
  names: string[];
  score: number;
  place: number | null;
  rows: string[];
}

interface RoomEntry {
  room: string;
  host: string;
  players: number;
}

interface Campaign {
  stars: number[];
  open: number[];
  all_open: boolean;
  next: string | null;
}

interface State {
  phase: "lobby" | "playing" | "over";
  /** Only the yard has it. */
  yard?: true;
  paused: boolean;
  paused_by: string | null;
  pause_locked: boolean;
  countdown: number;
  demo: string | null;
  host: number | null;
  host_only: boolean;
  locked: boolean;
  chat: boolean;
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
  fixtures: Fixture[];
  game: Game;
  figures: Figure[];
  outcome: Outcome | null;
  leader: number | null;
  alarm: boolean;
  teams: { score: number; crates: number; ground: Columns[] }[];
  awards: Award[];
  cup: Cup | null;
  hall: Hall | null;
  listed: boolean;
  names: string;
  auto_next: number;
  next_in: number | null;
  campaign: Campaign | null;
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

type Right = "start" | "reset" | "pause" | "resume" | "end" | "ready" | "chat" | "sit" | "rename" | "configure"
  | "moderate" | "set_host";

/** Who this tab is to the server. */
interface Person {
  id: string;
  /** The name that was first asked for, or null for a spectator. */
  asked: string | null;
  players: string[];
  resume?: string;
  password?: string;
  admin?: string;
  isProjector?: boolean;
  /** They only try a stage, so nothing of them is stored, and the page stays where it is. */
  isPassing?: boolean;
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
  /** The round's, which runs on between updates. */
  tick: number;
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
interface Callout extends Paint {
  text: string;
  /** For beside a name. */
  shortText: string;
  style: CalloutEntry["style"];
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
