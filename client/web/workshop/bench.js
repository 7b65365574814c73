// The server's side of the workshop: it reads stages, checks them, and lets bots try them, one request at a time.

import { Link } from "../model/link.js";
import { sendStage } from "../model/stage_text.js";
import { newPerson } from "../storage/people.js";
import { sentenceOf } from "../texts.js";

export const trialRoom = "try";

export class Bench {
  /** @type {Shelf} */
  shelf = { stages: [], faults: [] };
  /** @type {(BotRuns & { stage: Stage }) | null} The latest, and the stage that they played. */
  trial = null;
  /** @type {{ send: () => unknown, answer: (message: any) => void }[]} The first is under way. */
  #requests = [];

  /** @param {string | undefined} password @param {() => void} changed */
  constructor(password, changed) {
    this.changed = changed;
    this.link = this.#dial(password);
  }

  /** After the server has refused another. @param {string} password */
  logIn(password) {
    if (this.link.status === "ended") this.link = this.#dial(password);
  }

  /**
   * It waits for as long as the server is out of reach.
   * @param {{ text: string } | { id: string }} source @returns {Promise<Partial<StageReport>>}
   */
  async open(source) {
    const answer = await this.#ask(() => ("id" in source
      ? this.link.send({ type: "open_stage", ...source })
      : sendStage(this.link, "open_stage", source.text)));
    return answer.type === "stage" ? answer : { fault: sentenceOf(answer) };
  }

  /** @param {Stage} stage which can be read @returns {Promise<string>} why they cannot, if so */
  async tryBots(stage) {
    const answer = await this.#ask(() => {
      this.trial = { runs: [], suggested: [], done: false, stage };
      this.link.send({ type: "configure", rules: { stage } });
      this.link.send({ type: "try_bots" });
      this.changed();
    });
    if (answer.type === "bot_runs") return "";
    this.trial = null;
    return sentenceOf(answer);
  }

  /** @param {string | undefined} password */
  #dial(password) {
    const person = { ...newPerson(null), password, isPassing: true };
    return new Link(person, trialRoom, (message) => this.#take(message), this.changed);
  }

  /** @param {() => unknown} send @returns {Promise<any>} */
  #ask(send) {
    return new Promise((answer) => {
      if (this.#requests.push({ send, answer }) === 1) send();
    });
  }

  /** @param {Message} message */
  #take({ type, ...keys }) {
    if (type === "welcome") {
      // The room in which they were trying has gone with the last connection.
      if (!this.trial?.done) this.trial = null;
      this.link.send({ type: "list_shelf" });
      this.#requests[0]?.send();
    }
    if (type === "shelf") this.shelf = /** @type {Shelf} */ (keys);
    if (type === "bot_runs" && this.trial) Object.assign(this.trial, keys);
    if (type === "stage" || type === "error" || (type === "bot_runs" && keys.runs.length === 1)) {
      this.#requests.shift()?.answer({ type, ...keys });
      this.#requests[0]?.send();
    }
    if (type !== "pong") this.changed();
  }
}
