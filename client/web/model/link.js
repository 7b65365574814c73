// The connection to the server, which mends itself.

import { keepIdentity } from "../storage.js";

const features = ["crates", "teams", "spectators", "recaps"];
const updatesPerSecond = 30;
// Seconds of silence. They are counted, not read off a clock, so that a phone's sleep is not among them.
const lateAfter = 3;
const brokenAfter = 6;
const giveUpAfter = 90;

/** @param {Message} first @param {(message: Message) => void} take */
function dial(first, take) {
  const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(`${JSON.stringify(first)}\n`);
  socket.onmessage = ({ data }) => {
    for (const line of data.split("\n")) if (line && socket.onmessage) take(JSON.parse(line));
  };
  return socket;
}

/** @param {(server: Message) => void} take is told the server's name, and whether it has a password */
export function discover(take) {
  dial({ type: "discover", protocol: 1 }, (message) => message.type === "server" && take(message));
}

export class Link {
  /** @type {"connecting" | "open" | "late" | "reconnecting" | "ended"} */
  status = "connecting";
  /** @type {Told | null} Why it ended. The code "unreachable" is the page's own. */
  trouble = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #silence = 0;
  #outage = 0;
  #beatAt = 0;
  #metronome = new Worker("model/metronome.js");

  /** @param {Identity} identity @param {(message: Message) => void} take @param {() => void} changed */
  constructor(identity, take, changed) {
    this.identity = identity;
    this.take = take;
    this.changed = changed;
    this.#metronome.onmessage = () => this.#beat();
    this.#connect();
  }

  get isOpen() {
    return this.status === "open" || this.status === "late";
  }

  /** @param {Message} message @returns {boolean} whether it went */
  send(message) {
    if (this.isOpen) this.#socket?.send(`${JSON.stringify(message)}\n`);
    return this.isOpen;
  }

  leave() {
    this.send({ type: "bye" });
    const { asked } = this.identity;
    Object.assign(this.identity, { resume: undefined, players: asked === null ? [] : [asked] });
    this.#end(null);
  }

  /** After a sleep or a change of network the socket may be dead without knowing it, so it gets less time. */
  doubt() {
    if (this.send({ type: "ping", id: 0 })) this.#silence = Math.max(this.#silence, brokenAfter - lateAfter);
    else if (this.status === "reconnecting") this.#connect();
  }

  #connect() {
    this.#hangUp();
    const { id, players, resume, password, admin } = this.identity;
    const hello = { type: "hello", protocol: 1, id, players, resume, password, admin, features };
    this.#socket = dial({ ...hello, updates_per_second: updatesPerSecond }, (message) => this.#hear(message));
    this.#socket.onclose = () => this.#broke();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#silence = 0;
    if (message.type === "error" && message.fatal) {
      this.#refused(/** @type {Told} */ (message));
      return;
    }
    if (message.type === "welcome") {
      this.identity.resume = message.resume;
      this.#outage = 0;
      keepIdentity(this.identity, "here");
    }
    if (message.type === "welcome" || this.status === "late") this.#become("open");
    this.take(message);
  }

  /** @param {Told} error */
  #refused(error) {
    if (error.code === "timeout") {
      this.#broke();
    } else if (error.code === "bad_resume") {
      delete this.identity.resume;
      this.#connect();
    } else {
      this.#end(error);
    }
  }

  #broke() {
    const wasOpen = this.isOpen;
    this.#hangUp();
    if (this.status === "connecting") this.#end({ code: "unreachable" });
    else this.#become("reconnecting");
    if (wasOpen) this.#connect();
  }

  #beat() {
    // Beats that piled up while the page stood still count as one.
    if (this.status === "ended" || performance.now() - this.#beatAt < 500) return;
    this.#beatAt = performance.now();
    keepIdentity(this.identity, "here");
    this.#silence += 1;
    if (this.status === "reconnecting" && ++this.#outage > giveUpAfter) this.#end({ code: "unreachable" });
    else if (!this.#socket) this.#connect();
    else if (this.#silence > brokenAfter) this.#broke();
    else if (this.send({ type: "ping", id: 0 }) && this.#silence > lateAfter) this.#become("late");
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#silence = 0;
  }

  /** @param {Told | null} trouble */
  #end(trouble) {
    this.#hangUp();
    this.#metronome.terminate();
    this.trouble = trouble;
    keepIdentity(this.identity, trouble?.code === "unreachable" ? "closed" : "left");
    this.#become("ended");
  }

  /** @param {Link["status"]} status */
  #become(status) {
    this.status = status;
    this.changed();
  }
}
