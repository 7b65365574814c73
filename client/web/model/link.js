// The connection to the server. It has one socket at a time, and dials again for as long as the page is open.

import { deviceId, forgetTab, hold, isElsewhere, letGo } from "../storage/people.js";
import { roomUrl } from "./room_url.js";

const features = ["crates", "teams", "spectators", "cup", "recaps", "people", "yard", "hall"];
const updatesPerSecond = 30;
// Seconds. They are counted, not read off a clock, so that a phone's sleep is not among them.
const lateAfter = 3;
const brokenAfter = 6;
const soundAfter = 10;
const firstWaitMs = 500;
const longestWaitMs = 4000;
/** The fatal errors that waiting does not mend. */
const finalErrors = ["kicked", "replaced", "bad_password", "bad_message", "bad_protocol", "no_room"];

export class Link {
  /** @type {"connecting" | "open" | "late" | "reconnecting" | "ended"} */
  status = "connecting";
  /** @type {Told | null} Why it is not open. The code "unreachable" is the page's own. */
  trouble = null;
  /** Whether the last `hello` asked for seats that this person already had. */
  isResumed = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Seconds since the socket was dialled, and since it was last heard. */
  #age = 0;
  #silence = 0;
  /** The dials in a row that did not last. */
  #failures = 0;
  /** Safari has more than once broken compressed sockets, some before they open and some after. */
  #shunsCompression = false;
  #hasOpened = false;
  #wasAdmitted = false;
  #dialAt = 0;
  #dialTimer = 0;
  #beatAt = 0;
  #metronome = new Worker(document.querySelector("meta[name=metronome]")?.getAttribute("content") ?? "");
  /** In case the worker does not load. */
  #beatTimer = setInterval(() => this.#beat(), 1000);

  /**
   * @param {Person} person
   * @param {string | undefined} room a code or "new", in place of the room whose page this is
   * @param {(message: Message) => void} take
   * @param {() => void} changed
   */
  constructor(person, room, take, changed) {
    this.person = person;
    this.wantedRoom = room;
    this.take = take;
    this.changed = changed;
    this.#metronome.onmessage = () => this.#beat();
    // Someone who has played is this tab's from now. Someone new is remembered only once the server has let them in.
    if (person.resume) this.#admit();
    this.#dial();
  }

  get isOpen() {
    return this.status === "open" || this.status === "late";
  }

  /** @param {Message} message @returns {boolean} whether it went */
  send(message) {
    if (this.isOpen) this.#socket?.send(`${JSON.stringify(message)}\n`);
    return this.isOpen;
  }

  /** Stores the person as they now are. */
  remember() {
    if (this.#wasAdmitted && this.status !== "ended" && !isElsewhere(this.person)) hold(this.person);
  }

  leave() {
    if (this.send({ type: "bye" })) {
      delete this.person.resume;
      this.remember();
    }
    this.#end(null);
  }

  /** After a sleep or a change of network the socket may be dead without knowing it, so it gets less time. */
  doubt() {
    if (this.status === "ended" || this.#yields()) return;
    if (this.send({ type: "ping", id: 0 })) this.#silence = Math.max(this.#silence, brokenAfter - lateAfter);
    else if (!this.#socket) this.#dial();
  }

  #admit() {
    this.#wasAdmitted = true;
    hold(this.person);
  }

  /** Ends, if another tab has taken the person over while this one slept. @returns {boolean} whether it did */
  #yields() {
    // While there is a socket, the server decides. The tab that loses may yet have the last word in storage.
    const isTaken = this.#wasAdmitted && !this.#socket && isElsewhere(this.person);
    if (isTaken) this.#end({ code: "replaced" });
    return isTaken;
  }

  #dial() {
    this.#hangUp();
    const path = this.#shunsCompression || this.#failures % 3 === 2 ? "play?plain" : "play";
    const page = this.wantedRoom === undefined ? location.href : roomUrl(this.wantedRoom);
    const socket = this.#socket = new WebSocket(new URL(path, page).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      const { id, players, resume, password, admin } = this.person;
      const hello = { type: "hello", protocol: 1, id, device: deviceId(), players, resume, password, admin, features };
      [this.#hasOpened, this.isResumed] = [true, !!resume];
      socket.send(`${JSON.stringify({ ...hello, updates_per_second: updatesPerSecond })}\n`);
    };
    socket.onmessage = ({ data }) => {
      for (const line of data.split("\n")) if (line && socket.onmessage) this.#hear(JSON.parse(line));
    };
    socket.onclose = () => this.#broke();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#silence = 0;
    if (message.type === "error" && message.fatal) {
      this.#refused(/** @type {Told} */ (message));
      return;
    }
    if (message.type === "welcome") {
      [this.person.resume, this.trouble] = [message.resume, null];
      this.#admit();
      // So that a reload, or the next dial, comes back to this room.
      if (message.room && !this.person.isPassing) {
        history.replaceState(null, "", roomUrl(message.room).pathname + location.search);
        this.wantedRoom = undefined;
      }
      if (!message.room) this.wantedRoom = undefined;
    }
    if (message.type === "welcome" || this.status === "late") this.#become("open");
    this.take(message);
  }

  /** @param {Told} error */
  #refused(error) {
    // Nobody expects a room to open by itself, long after it was refused.
    if (finalErrors.includes(String(error.code)) || (this.wantedRoom === "new" && error.code !== "bad_resume")) {
      this.#end(error);
    } else if (error.code === "bad_resume" && this.person.resume) {
      delete this.person.resume;
      this.#dial();
    } else {
      this.#retry(error.code === "timeout" ? null : error);
    }
  }

  #broke() {
    if (this.#hasOpened && this.#age < soundAfter) this.#shunsCompression = true;
    const unreachable = this.#failures > 0 ? { code: "unreachable" } : null;
    this.#retry(this.trouble?.code === "shutdown" ? this.trouble : unreachable);
  }

  /** @param {Told | null} trouble */
  #retry(trouble) {
    this.#failures = this.#age >= soundAfter ? 0 : this.#failures + 1;
    this.#hangUp();
    // The waits differ, so that a room full of phones does not come back in one instant.
    const longest = Math.min(longestWaitMs, firstWaitMs * 2 ** (this.#failures - 1));
    const waitMs = longest * (1 - Math.random() / 4);
    this.#dialAt = performance.now() + waitMs;
    this.#dialTimer = setTimeout(() => this.#yields() || this.#dial(), waitMs);
    this.trouble = trouble;
    this.#become(this.status === "connecting" ? "connecting" : "reconnecting");
  }

  #beat() {
    // Beats that piled up while the page stood still count as one.
    if (this.status === "ended" || performance.now() - this.#beatAt < 900) return;
    this.#beatAt = performance.now();
    if (this.#yields()) return;
    this.remember();
    if (!this.#socket) {
      if (this.#beatAt >= this.#dialAt) this.#dial();
      return;
    }
    ++this.#age;
    if (++this.#silence > brokenAfter) this.#broke();
    else if (this.send({ type: "ping", id: 0 }) && this.#silence > lateAfter) this.#become("late");
  }

  #hangUp() {
    clearTimeout(this.#dialTimer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#age, this.#silence, this.#hasOpened] = [null, 0, 0, false];
  }

  /** @param {Told | null} trouble */
  #end(trouble) {
    this.#hangUp();
    this.#metronome.terminate();
    clearInterval(this.#beatTimer);
    this.trouble = trouble;
    letGo(this.person);
    if (!this.person.isPassing) forgetTab();
    this.#become("ended");
  }

  /** @param {Link["status"]} status */
  #become(status) {
    this.status = status;
    this.changed();
  }
}
