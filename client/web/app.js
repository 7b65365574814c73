// What the page is showing, and the frames that show it.

import { Scene } from "./draw/scene.js";
import { Match } from "./model/match.js";
import { panOfSeat, play, playChanges } from "./sounds.js";
import { identityFor, settings } from "./storage.js";
import { chatView, freshForMs } from "./views/chat.js";
import { h, redraw } from "./views/dom.js";
import { joinView } from "./views/join.js";
import { lobbyView } from "./views/lobby.js";
import { resultsView } from "./views/results.js";
import { bannerOf, roundView } from "./views/round.js";
import { mayStayOpen, sheetView } from "./views/sheets.js";
import { sentenceOf, tr } from "./words.js";

/** Thumbs and keys are still playing when the results appear. */
const tooSoonMs = 1000;
const clockMs = 250;

export class App {
  /** @type {Match | null} */
  match = null;
  server = { name: "", password: false };
  scene = new Scene();
  /** @type {import("./later/projector.js").Projector | null} Its code is fetched only for `?watch`. */
  projector = null;
  /** @type {"menu" | "settings" | "players" | "handicaps" | "rules" | "invite" | "question" | null} */
  sheet = null;
  question = { text: "", answer: "", act() {} };
  /** @type {{ layout: string, action: Action } | null} */
  rebinding = null;
  isChatting = false;
  hasFingers = matchMedia("(pointer: coarse)").matches;
  addressTurns = 0;
  /** The latest banner. */
  news = { banner: ["", ""], at: -Infinity };
  /** Nothing is drawn until the language is known. */
  hasWords = false;
  /** @type {{ told: Told, at: number } | null} */
  #refusal = null;
  /** @type {Tag[]} */
  #drawn = [];
  #view = "";
  #urgent = "";
  #frame = 0;
  #isStale = true;
  #clock = 0;

  /** @param {HTMLElement} root @param {boolean} isProjector */
  constructor(root, isProjector) {
    this.root = root;
    this.isProjector = this.scene.isProjected = isProjector;
  }

  /** The touch controls in use: "buttons", "swipes", "pad" or "none". */
  get touch() {
    if (this.isProjector || !this.match?.own.length) return "none";
    if (["buttons", "swipes", "pad", "none"].includes(settings.touch)) return settings.touch;
    return this.hasFingers ? "buttons" : "none";
  }

  get isTooSoon() {
    return this.match?.state?.phase === "over" && performance.now() - this.match.phaseAt < tooSoonMs;
  }

  /** @param {Partial<App>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  /** @param {string | null} name null to watch @param {Partial<Identity>} [passwords] */
  join(name, passwords) {
    const match = new Match({ ...identityFor(name), ...passwords }, {
      changed: () => this.changed(),
      moved: () => this.#moved(match),
      happened: (before, events) => {
        if (match.state) this.#show(before, match.state, events, this.scene.observe(match.state, events));
      },
      told: (told) => {
        if (told.code) this.#refusal = { told, at: performance.now() };
        else play("chat");
        setTimeout(() => this.changed(), freshForMs + clockMs);
      },
    });
    this.set({ match, sheet: null, isChatting: false });
  }

  /** @type {(before: State | null, state: State, events: GameEvent[], moments: Moment[]) => void} */
  #show(before, state, events, moments) {
    if (document.hidden) return;
    const at = performance.now();
    for (const happening of [...moments, ...events]) {
      const banner = bannerOf(state, happening);
      if (banner) this.news = { banner, at };
    }
    this.projector?.feed.observe(state, moments);
    playChanges(before, state, events, this.match?.own ?? [], moments);
  }

  leave() {
    this.match?.link.leave();
    // Or a reload would join again.
    if (!this.isProjector) history.replaceState(null, "", location.pathname);
  }

  sit() {
    this.match?.send("sit", { name: this.match.own.length > 0 ? "" : settings.name });
  }

  /** @param {number} player @param {Action} action */
  act(player, action) {
    const { match } = this;
    if (this.sheet || !match?.act(player, action) || !match.shown || action === "down") return;
    play("move", panOfSeat(match.shown, match.own[player]));
  }

  /** What Space, Enter and a gamepad's Start do between rounds. */
  proceed() {
    const { match } = this;
    if (!match || match.state?.phase === "playing" || this.isTooSoon) return;
    if (match.isHost) match.start();
    else match.toggleReady();
  }

  /** What Escape does. */
  back() {
    if (this.sheet) this.set({ sheet: null, rebinding: null });
    else if (this.isChatting) this.closeChat();
    else if (this.match?.state) this.set({ sheet: "menu" });
  }

  /** @param {string} text @param {string} answer @param {() => void} act */
  ask(text, answer, act) {
    this.set({ sheet: "question", question: { text, answer, act } });
  }

  openChat() {
    this.isChatting = true;
    // At once: the very next key is text, and a phone opens its keyboard only within the tap.
    this.#redraw();
    document.getElementById("chat")?.focus();
  }

  closeChat() {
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
    const urgent = String([state?.phase, state?.paused, state?.countdown, this.news.at, own]);
    if (state?.phase !== "playing" || urgent !== this.#urgent) this.#isStale = true;
    this.#urgent = urgent;
    this.#requestFrame();
  }

  #requestFrame() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.drawFrame());
  }

  drawFrame() {
    this.#frame = 0;
    if (!this.hasWords) return;
    const { match } = this;
    const seconds = match?.state ? this.scene.observeClock(match.state, match.tick) : [];
    if (match?.state && seconds.length > 0) this.#show(match.state, match.state, [], seconds);
    if (this.#isStale) this.#redraw();
    const [canvas, shown] = [this.root.querySelector("canvas:not(.replay)"), this.match?.shown];
    const own = shown?.phase === "playing" ? this.match?.own : [];
    if (canvas instanceof HTMLCanvasElement && shown && this.scene.draw(canvas, shown, own ?? [])) this.#requestFrame();
  }

  #redraw() {
    const { match } = this;
    const state = match?.link.status === "ended" ? null : match?.shown;
    if (!state || (match && !mayStayOpen(this.sheet, match))) this.sheet = null;
    if (match?.link.trouble?.code === "bad_password") this.server.password = true;
    this.#isStale = false;
    clearTimeout(this.#clock);
    // The projector's results turn their own pages.
    const isTimed = state?.phase === "playing" || this.isTooSoon || (state?.phase === "over" && this.isProjector);
    if (isTimed) this.#clock = setTimeout(() => this.changed(), clockMs);
    this.#drawn = redraw(this.root, match && state ? this.#game(match, state) : joinView(this), this.#drawn);
    const view = `${state?.phase ?? "join"} ${this.sheet ? `behind-${this.sheet} veiled` : ""}`;
    if (view !== this.#view) this.#enter(view, !state);
  }

  /** @param {string} view @param {boolean} isJoining */
  #enter(view, isJoining) {
    const { match } = this;
    this.#view = view;
    this.root.className = `in-${view} ${this.isProjector ? "projector" : ""}`;
    document.title = match?.server ? `${match.server} · Interlace` : "Interlace";
    const firstField = isJoining && !this.hasFingers && this.root.querySelector("input");
    if (firstField) firstField.focus();
    else if (document.activeElement?.id !== "chat") this.focusView();
  }

  /** @param {Match} match @param {State} state */
  #game(match, state) {
    const views = this.projector?.views ?? { lobby: lobbyView, playing: roundView, over: resultsView };
    /** @type {Record<string, string>} */
    const troubles = { late: tr("Waiting for the server…"), reconnecting: tr("The connection broke. Reconnecting…") };
    const refusal = this.#refusal && performance.now() - this.#refusal.at < freshForMs && this.#refusal.told;
    return [
      views[state.phase](this, match, state),
      chatView(this, match),
      h(".notice", { key: "notice", role: "alert" }, troubles[match.link.status] ?? (refusal && sentenceOf(refusal))),
      sheetView(this, match, state),
    ];
  }
}
