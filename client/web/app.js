// What the page is showing, and the frames that show it.

import { BackButton } from "./device/back_button.js";
import { keepAwake } from "./device/screen.js";
import { reloadIfUpgraded } from "./device/upgrade.js";
import { Backdrop } from "./draw/backdrop.js";
import { calloutOf } from "./draw/callouts.js";
import { hasAllDrawings, holdDrawings } from "./draw/drawing_order.js";
import { Scene } from "./draw/scene.js";
import { Typing } from "./input/typing.js";
import { loadCatalogue } from "./model/catalogue.js";
import { isHint, Lessons } from "./model/lessons.js";
import { Match } from "./model/match.js";
import { sendStage, storedOffer } from "./model/stage_text.js";
import { stageWonTo } from "./model/state.js";
import { panOfSeat, play, playChanges } from "./sound/sounds.js";
import { settings } from "./storage/settings.js";
import { chatView, freshForMs } from "./views/chat.js";
import { redraw } from "./views/dom.js";
import { joinView } from "./views/join.js";
import { lobbyView } from "./views/lobby.js";
import { noticeView, refusalView } from "./views/notice.js";
import { tellingMs } from "./views/onward.js";
import { resultsView } from "./views/results.js";
import { roundView } from "./views/round.js";
import { mayStayOpen, sheetView } from "./views/sheets.js";
import { yardFocus } from "./views/yard.js";

/** @import { Broadcast } from "./projector/broadcast.js" */
/** @typedef {Record<State["phase"], (app: App, match: Match, state: State) => Tag>} Views */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} answer
 * @property {() => unknown} act
 * @property {Right} [right] without which it is withdrawn
 */

const clockMs = 250;
/** A join that takes no longer is not worth a view of its own. */
const quickJoinMs = 400;
/** From a join until then, a slow phone has no time for anything that can wait. */
const arrivalMs = 1500;
/** The yard then answers a first touch before its drawings are read. */
const firstTouchMs = 250;

export class App {
  root = Object.assign(document.createElement("div"), { id: "app" });
  /** @type {Match | null} */
  match = null;
  server = { name: "", password: false, rooms: false };
  /** @type {RoomEntry[]} Those that their hosts have listed. */
  rooms = [];
  #backdrop = new Backdrop();
  lessons = new Lessons();
  typing = new Typing(() => this.changed());
  /** @type {string | undefined} The last that was given. */
  password;
  /** @type {string | null} One of those in views/sheets.js. */
  sheet = null;
  /** @type {Question} */
  question = { text: "", answer: "", act() {} };
  /** @type {{ layout: string, action: Action } | null} */
  rebinding = null;
  isChatting = false;
  isPlayLarge = false;
  hasFingers = matchMedia("(pointer: coarse)").matches;
  addressTurns = 0;
  unsentOffer = "";
  /** The latest. */
  banner = { mark: "", text: "", color: "", at: -Infinity };
  /** @type {{ told: Told, at: number } | null} The latest thing that the server would not do. */
  refusal = null;
  #backButton = new BackButton(() => this.#closeAll());
  /** @type {Tag[]} */
  #drawn = [];
  #view = "";
  #phase = "";
  #urgent = "";
  #frame = 0;
  #isStale = true;
  #clock = 0;
  #joinedAt = -Infinity;
  /** @type {Views} */
  #views = { lobby: lobbyView, playing: roundView, over: resultsView };

  /** @param {{ views?: Views, broadcast?: Broadcast }} [parts] */
  constructor({ views, broadcast } = {}) {
    this.isProjector = !!broadcast;
    this.scene = new Scene(this.isProjector);
    this.yardScene = new Scene(this.isProjector);
    this.#views = views ?? this.#views;
    /** Only a projector has it. */
    this.broadcast = /** @type {Broadcast} */ (broadcast);
  }

  /** The touch controls in use: "buttons", "swipes", "pad" or "none". */
  get touch() {
    if (this.isProjector || !this.match?.own.length) return "none";
    if (["buttons", "swipes", "pad", "none"].includes(settings.touch)) return settings.touch;
    return this.hasFingers ? "buttons" : "none";
  }

  get isTooSoon() {
    return this.match?.state?.phase === "over" && performance.now() - this.match.phaseAt < tellingMs(this.match.state);
  }

  /** @param {Partial<App>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  /** Learns the server's name, and whether it has a password. */
  async askAboutServer() {
    const server = await fetch("server.json").then((answer) => answer.json()).catch(() => null);
    if (server) this.set({ server });
  }

  async askAboutRooms() {
    const list = await fetch("rooms.json").then((answer) => answer.json()).catch(() => null);
    if (list) this.set({ rooms: list.rooms });
  }

  /** @param {Person} person @param {string} [room] a code or "new", in place of the room whose page this is */
  join(person, room) {
    // The form stays for a moment, and may be sent again.
    if (this.match && this.match.link.status !== "ended") return;
    this.password = person.password;
    /** @type {Match} */
    const match = new Match({ ...person, isProjector: this.isProjector }, room, {
      changed: () => {
        this.keepAwake();
        this.#sendOffer();
        this.changed();
      },
      returned: () => Promise.all([reloadIfUpgraded(), loadCatalogue()]).then(() => this.changed()),
      turned: () => this.#renewScenes(),
      moved: (isOnlyBoard) => (isOnlyBoard ? this.#requestFrame() : this.#moved(match)),
      happened: (before, state, events, moments) => {
        if (!state.yard) this.lessons.observe(match, before, state, moments);
        // Nothing may hide the start, or the end of a pause.
        const begins = before?.phase !== "playing" || (state.countdown > 0 && before.countdown === 0);
        if (begins && state.phase === "playing" && !state.yard) [this.sheet, this.rebinding] = [null, null];
        this.#show(before, state, events, moments.filter((moment) => !isHint(moment)));
      },
      told: (told) => {
        if (told.code) this.refusal = { told, at: performance.now() };
        else play("chat");
        // Behind a sheet, the answer to an offer would go unseen.
        if (told.reason?.startsWith("offer_") && this.sheet) this.refusal = { told, at: performance.now() };
        this.changed();
        setTimeout(() => this.changed(), freshForMs + clockMs);
      },
    });
    Object.assign(this, { match, lessons: new Lessons(), sheet: null, isChatting: false });
    this.#joinedAt = performance.now();
    holdDrawings(arrivalMs);
    for (const ms of [quickJoinMs, arrivalMs]) setTimeout(() => match.audience.changed(), ms);
  }

  /** @type {(before: State | null, state: State, events: GameEvent[], moments: Moment[]) => void} */
  #show(before, state, events, moments) {
    (state.yard ? this.yardScene : this.scene).observe(state, events, moments);
    if (document.hidden) return;
    const [banner] = moments.flatMap((moment) => calloutOf(state, moment) ?? [])
      .filter(({ style }) => style === "banner").sort((a, b) => b.rank - a.rank);
    if (banner) this.banner = { ...banner, at: performance.now() };
    if (this.isProjector && !state.yard) this.broadcast.observe(state, events, moments);
    playChanges(before, state, events, this.match?.own ?? [], moments);
  }

  #renewScenes() {
    this.set({ scene: new Scene(this.isProjector), yardScene: new Scene(this.isProjector) });
    this.broadcast?.beginAnew();
  }

  leave() {
    this.match?.link.leave();
    this.askAboutServer();
  }

  /** A guest who waits for the round would miss its start behind a dark screen. */
  keepAwake() {
    const hasArrived = performance.now() - this.#joinedAt >= arrivalMs - 1;
    keepAwake(hasArrived && (this.isProjector || !!this.match?.link.isOpen));
  }

  /** It waits until this tab is in a room. @param {string} text of a stage's file or link */
  offer(text) {
    this.set({ unsentOffer: text });
    this.#sendOffer();
  }

  #sendOffer() {
    if (!this.unsentOffer || !this.match?.hasArrived || !this.match.link.isOpen) return;
    sendStage(this.match.link, "offer_stage", this.unsentOffer);
    this.unsentOffer = "";
    storedOffer.remove();
  }

  /** @param {string} message why something was not done */
  refuse(message) {
    this.set({ refusal: { told: { code: "page", message }, at: performance.now() } });
    setTimeout(() => this.changed(), freshForMs + clockMs);
  }

  sit() {
    this.match?.send("sit", { name: this.match.own.length > 0 ? "" : settings.name });
  }

  /** @param {number} player @param {Action} action */
  act(player, action) {
    const { match } = this;
    if (this.lessons.welcome && !this.sheet) this.dismissWelcome();
    if (this.sheet || !match?.act(player, action) || !match.shown || action === "down") return;
    play("move", panOfSeat(match.yard ?? match.shown, match.own[player]));
  }

  dismissWelcome() {
    this.lessons.dismiss();
    this.changed();
  }

  /** What Space, Enter and a gamepad's Start do between rounds. */
  proceed() {
    const { match } = this;
    if (!match || match.state?.phase === "playing" || match.state?.hall?.playing || this.isTooSoon) return;
    if (match.isHost) match.start(match.state && stageWonTo(match.state));
    else if (match.may("ready")) match.toggleReady();
  }

  /** What Escape does. */
  back() {
    if (this.sheet) this.set({ sheet: null, rebinding: null });
    else if (this.isChatting) this.closeChat();
    else if (this.isPlayLarge) this.set({ isPlayLarge: false });
    else if (this.match?.state) this.set({ sheet: "menu" });
  }

  #closeAll() {
    this.set({ sheet: null, rebinding: null, isPlayLarge: false });
    this.closeChat();
  }

  /** @param {Question} question */
  ask(question) {
    this.set({ sheet: "question", question });
  }

  openChat() {
    if (this.isProjector) return;
    this.isChatting = true;
    this.typing.goOn();
    // At once: the very next key is text, and a phone opens its keyboard only within the tap.
    this.#redraw();
    document.getElementById("chat")?.focus();
  }

  closeChat() {
    this.typing.end();
    this.set({ isChatting: false });
    this.focusView();
  }

  focusView() {
    const heading = this.root.querySelector(this.sheet ? ".sheet h1" : "h1");
    if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
  }

  changed() {
    this.#isStale = true;
    this.#requestFrame();
  }

  /**
   * In a round, most updates need only the canvas. Figures and standings can wait for the clock.
   * @param {Match} match
   */
  #moved({ state, players }) {
    const own = players.map((seat) => [seat.serial, seat.state, seat.away]);
    const urgent = String([state?.phase, state?.paused, state?.countdown, state?.demo, this.banner.at, own]);
    if (state?.phase !== "playing" || urgent !== this.#urgent) this.#isStale = true;
    this.#urgent = urgent;
    this.#requestFrame();
  }

  #requestFrame() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.drawFrame());
  }

  drawFrame() {
    this.#frame = 0;
    if (!this.root.isConnected || this.#isWaiting) return;
    if (this.#isStale) this.#redraw();
    const shown = this.match?.yard ?? this.match?.shown;
    if (shown) this.#drawBoard(shown);
    else this.#backdrop.follow(null, null, null);
  }

  /** @param {State} shown the room, or its yard */
  #drawBoard(shown) {
    const canvas = this.root.querySelector(shown.yard ? "canvas.yard" : ".board > canvas:not([class])");
    const [scene, isLive] = [shown.yard ? this.yardScene : this.scene, shown.phase === "playing"];
    const own = (isLive && this.match?.own) || [];
    if (shown.yard && !this.isProjector) scene.focus = yardFocus(shown, own);
    if (this.isProjector && this.broadcast.direct(this, shown, own)) this.#requestFrame();
    scene.fillsScreen = isLive;
    if (canvas instanceof HTMLCanvasElement && scene.draw(canvas, shown, own)) this.#requestFrame();
    this.#backdrop.follow(shown, isLive ? canvas : null, scene.horizon);
  }

  /** What is on the screen then stays. Only the form and the yard do without their drawings. */
  get #isWaiting() {
    const { state, link, hasArrived } = this.match ?? {};
    const isJoining = !!link && link.status !== "ended" && !hasArrived;
    if (isJoining && performance.now() - this.#joinedAt < quickJoinMs - 1) return true;
    if (!state) return false;
    const needsDrawings = state.phase !== "lobby" || !!this.sheet || this.isProjector;
    return (isJoining && link.isOpen) || (needsDrawings && !hasAllDrawings());
  }

  #redraw() {
    const { match } = this;
    const state = match?.link.status === "ended" ? null : match?.shown;
    if (!state || !mayStayOpen(this)) [this.sheet, this.rebinding] = [null, null];
    if (match?.link.trouble?.code === "bad_password") this.server.password = true;
    this.#followPhase(state?.phase);
    this.#isStale = false;
    clearTimeout(this.#clock);
    // The projector turns its own pages.
    const isTimed = state?.phase === "playing" || this.isTooSoon || (!!state && this.isProjector);
    if (isTimed) this.#clock = setTimeout(() => this.changed(), clockMs);
    const content = match && state ? this.#game(match, state) : [joinView(this), refusalView(this)];
    this.#drawn = redraw(this.root, content, this.#drawn);
    const joining = match && match.link.status !== "ended" ? "waiting" : "join";
    const view = `${state?.phase ?? joining} ${this.sheet ? `behind-${this.sheet} veiled` : ""}`;
    if (view !== this.#view) this.#enter(view);
    this.#backButton.follow(this.#isCovered);
  }

  /** Whether anything lies over the view. The chat beside wide results does not. */
  get #isCovered() {
    const isChatOver = this.isChatting && !!this.root.querySelector(".chat .button-cross")?.clientWidth;
    return !!this.sheet || this.isPlayLarge || isChatOver;
  }

  /** The chat follows into a round only if a line is being written. @param {string} [phase] */
  #followPhase(phase = "") {
    if (phase === this.#phase) return;
    const field = document.getElementById("chat");
    const isWriting = this.typing.isUnderWay || (field instanceof HTMLInputElement && field.value !== "");
    if (!this.#phase) holdDrawings(firstTouchMs);
    if (!phase || (phase === "playing" && !isWriting)) this.isChatting = false;
    [this.#phase, this.isPlayLarge] = [phase, false];
  }

  /** @param {string} view */
  #enter(view) {
    const { match } = this;
    this.#view = view;
    this.root.className = `in-${view} ${this.isProjector ? "projector" : ""}`;
    document.title = match?.server ? `${match.server} · Interlace` : "Interlace";
    const field = !this.hasFingers && this.root.querySelector("[data-first]");
    if (field instanceof HTMLElement) field.focus();
    else if (!this.isChatting || this.sheet) this.focusView();
    // The field that was being typed in may have gone.
    if (this.typing.isStranded) this.changed();
  }

  /** @param {Match} match @param {State} state */
  #game(match, state) {
    return [
      this.#views[state.phase](this, match, state),
      chatView(this, match, state),
      noticeView(this, match, state),
      sheetView(this, match, state),
    ];
  }
}
