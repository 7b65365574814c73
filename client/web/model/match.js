// One visit to a server: what it has said, what this tab's players may do, and what they ask for.

import { Link } from "./link.js";
import { Prediction } from "./prediction.js";
import { applied, isHere, isRunning, seatOf } from "./state.js";

const mostChatLines = 100;
/** A drop this soon after a piece locked by itself was meant for that piece. */
const lateDropMs = 200;

/**
 * @typedef {object} Audience
 * @property {() => void} changed
 * @property {() => void} returned the server has let this tab in again, after a break
 * @property {() => void} turned the states are of another table from now on
 * @property {(isOnlyBoard: boolean) => void} moved the state has changed, and nothing else
 * @property {(before: State | null, state: State, events: GameEvent[], moments: Moment[]) => void} happened
 *   in the room, or in its yard
 * @property {(told: Told) => void} told
 */

/** Every move in the yard changes the room's state too, but by an `ack` alone. @param {Message} update */
const isOnlyAnswers = ({ type, seats = [], ...rest }) => Object.keys(rest).length === 0
  && seats.every((/** @type {Seat} */ seat) => Object.keys(seat).every((key) => key === "seat" || key === "ack"));

/** @param {State} state */
const tableOf = (state) => state.hall?.table ?? 1;

export class Match {
  /** @type {State | null} As the server has it. */
  state = null;
  /** @type {State | null} With one's own moves that are on their way. */
  shown = null;
  /** @type {State | null} The lobby's live board, with one's own moves that are on their way. */
  yard = null;
  /** @type {State | null} */
  #servedYard = null;
  /** @type {number[]} This tab's, at its own table. */
  #seats = [];
  #table = 1;
  /** @type {string | null} Its code. The main room has none. */
  room = null;
  /** @type {RosterEntry[]} For the host of a hall, or of a room in which names are approved. */
  roster = [];
  /** @type {TableSketch[]} For a hall's projector. */
  tables = [];
  /** @type {Shelf} Empty until it has been asked for. */
  shelf = { stages: [], faults: [] };
  /** @type {StageCard[]} For the host. */
  offers = [];
  #followsShelf = false;
  /** The number by which the room knows this tab. */
  person = 0;
  isHost = false;
  /** @type {Right[] | undefined} */
  #rights;
  /** @type {{ person: number, name: string }[]} */
  bans = [];
  server = "";
  /** @type {string[]} */
  urls = [];
  /** @type {(Told & { at: number, number: number })[]} */
  chat = [];
  /** @type {HighScores | null} */
  scores = null;
  /** @type {Recap | null} Of the latest round that has ended. */
  recap = null;
  /** @type {(part: Message) => void} */
  takePart = () => {};
  /** @type {{ spectator: number, muted: boolean }[]} */
  spectators = [];
  /** When the phase and the tick last changed. */
  phaseAt = 0;
  #tickAt = 0;
  #prediction = new Prediction();
  /** @type {Map<number, number>} By seat. */
  #lockedAt = new Map();
  #chatLines = 0;

  /** @param {Person} person @param {string | undefined} room as a link takes it @param {Audience} audience */
  constructor(person, room, audience) {
    this.audience = audience;
    this.link = new Link(person, room, (message) => this.#take(message), audience.changed);
  }

  /** Whether this tab has seats, but is being shown another table. */
  get isVisiting() {
    return this.#seats.length > 0 && !!this.state && tableOf(this.state) !== this.#table;
  }

  /** This tab's seats in the state. */
  get own() {
    return this.isVisiting ? [] : this.#seats;
  }

  /** @returns {Seat[]} */
  get players() {
    const { shown } = this;
    return shown ? this.own.flatMap((number) => seatOf(shown, number) ?? []) : [];
  }

  /** The seats that the next round waits for. */
  get awaited() {
    return this.state?.seats.filter((seat) => !seat.bot && isHere(seat)) ?? [];
  }

  /** The server sends no update for the tick alone. */
  get tick() {
    if (!this.state) return 0;
    const runs = isRunning(this.state) && this.link.status === "open";
    return this.state.tick + (runs ? (performance.now() - this.#tickAt) * 0.06 : 0);
  }

  /** Whether all that comes with a first welcome is here. */
  get hasArrived() {
    return !!this.#rights;
  }

  get isReady() {
    return this.own.length > 0 && this.players.every((seat) => seat.ready);
  }

  /** @param {Right} right @returns {boolean} whether the server says that it would work now */
  may(right) {
    return !!this.#rights?.includes(right) && !(this.isVisiting && (right === "sit" || right === "ready"));
  }

  /** @param {string} type @param {object} [keys] */
  send(type, keys) {
    return this.link.send({ type, ...keys });
  }

  /** Has the server read its shelf again, and tell of it from now on. */
  followShelf() {
    this.#followsShelf = true;
    this.send("list_shelf");
  }

  toggleReady() {
    const ready = !this.isReady;
    for (const seat of this.own) this.send("ready", { seat, ready });
  }

  /** @param {string | null} [stage] to go on to */
  start(stage) {
    if (this.state?.phase === "over") this.send("reset", { if_over: true });
    if (stage) this.send("configure", { rules: { stage } });
    this.send("start");
  }

  /** @param {number} player counted among this tab's @param {Action} action @returns {boolean} if it went */
  act(player, action) {
    const state = this.yard ?? this.shown;
    const seat = state && seatOf(state, this.own[player]);
    if (!state || !seat || !isRunning(state) || !this.link.isOpen) return false;
    if (action === "drop" && performance.now() - (this.#lockedAt.get(seat.seat) ?? -Infinity) < lateDropMs) {
      return false;
    }
    this.send("action", this.#prediction.play(seat, action));
    this.#predict();
    this.audience.moved(!!this.yard);
    return true;
  }

  /** @param {Message} message */
  #take(message) {
    switch (message.type) {
      case "welcome":
        if (this.state) this.audience.returned();
        Object.assign(this, { person: message.person, server: message.server, room: message.room, urls: message.urls });
        [this.#seats, this.#table] = [message.seats, message.table];
        [this.bans, this.spectators, this.roster, this.offers] = [[], [], [], []];
        if (this.#followsShelf) this.followShelf();
        this.#prediction.forget();
        break;
      case "snapshot":
      case "update":
        if (message.yard) this.#updateYard(message);
        else this.#update(message);
        this.audience.moved(message.type === "update" && (message.yard || isOnlyAnswers(message)));
        return;
      case "role":
        [this.isHost, this.#rights] = [message.host, message.may];
        break;
      case "seats":
        [this.#seats, this.#table] = [message.seats, message.table];
        this.#rememberPlayers();
        break;
      case "roster":
        this.roster = message.players;
        break;
      case "bans":
      case "offers":
      case "spectators":
      case "tables":
        this[message.type] = message[message.type];
        break;
      case "shelf":
        this.shelf = { stages: message.stages, faults: message.faults };
        break;
      case "scores":
        this.scores = this.state?.phase === "over" || this.isVisiting ? /** @type {any} */ (message) : null;
        break;
      case "recap":
        this.recap = { round: message.round, current: message.current, lines: message.lines, play: message.play };
        break;
      case "part":
        this.takePart(message);
        return;
      case "chat":
        this.chat = [...this.chat, { ...message, at: performance.now(), number: ++this.#chatLines }]
          .slice(-mostChatLines);
        this.audience.told(/** @type {Told} */ (message));
        break;
      case "error":
        this.audience.told(/** @type {Told} */ (message));
        break;
      default:
        return;
    }
    this.audience.changed();
  }

  /** @param {Message} message */
  #update(message) {
    const state = applied(this.state, message);
    const isTurned = !!this.state && tableOf(this.state) !== tableOf(state);
    const before = isTurned ? null : this.state;
    this.state = state;
    if (isTurned) {
      this.#servedYard = null;
      this.audience.turned();
    }
    /** @type {GameEvent[]} */
    const events = message.events ?? [];
    this.#tickAt = performance.now();
    if (state.phase !== before?.phase) this.phaseAt = this.#tickAt;
    // They are of one's own table, and outlast a visit to another.
    if (state.phase !== "over" && !this.isVisiting) this.scores = null;
    if (state.phase !== "lobby") this.#servedYard = null;
    if (state.phase !== before?.phase) this.#prediction.forget();
    if (this.recap && state.phase !== "over" && !this.isVisiting) this.recap.current = false;
    for (const { kind, seat } of events) {
      const byItself = kind === "lock" && !this.#prediction.isDropping(seat);
      if (byItself) this.#lockedAt.set(seat, this.#tickAt);
    }
    this.#predict();
    this.#rememberPlayers();
    this.audience.happened(before, state, events, message.moments ?? []);
  }

  /** @param {Message} message */
  #updateYard(message) {
    const before = this.#servedYard;
    if (!before && message.type === "update") return;
    const yard = this.#servedYard = applied(before, message);
    this.#predict();
    this.audience.happened(before, yard, message.events ?? [], message.moments ?? []);
  }

  #predict() {
    const [state, yard] = [this.state, this.#servedYard];
    this.yard = yard && this.#prediction.over(yard);
    this.shown = state && !yard ? this.#prediction.over(state) : state;
  }

  /** So that joining afresh, once the seats are no longer kept, asks for the same names. */
  #rememberPlayers() {
    const [names, { person }] = [this.players.map((seat) => seat.name), this.link];
    if (names.length !== this.#seats.length || names.join("\n") === person.players.join("\n")) return;
    person.players = names;
    this.link.remember();
  }
}
