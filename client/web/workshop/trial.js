// A round of the draft, in a room that is this tab's alone. It is the game, with every way out leading to the editor.

import { App } from "../app.js";
import { newPerson } from "../storage/people.js";
import { settings } from "../storage/settings.js";
import { sentenceOf, tr } from "../texts.js";
import { button, h, iconButton, title } from "../views/dom.js";
import { roundView } from "../views/round.js";
import { roundStory } from "../views/story.js";
import { trialRoom } from "./bench.js";

/** @type {import("../app.js").Views} */
const views = {
  lobby: () => h("main", { key: "lobby" }, title(tr("Connecting…"), "unseen")),
  playing: (app, match, state) =>
    roundView(app, match, state, h(".tools", {}, iconButton("cross", tr("Back to the editor"), () => app.back()))),
  over: (app, match, state) => h("main.results", { key: "results" },
    h("header.onward", { class: app.isTooSoon && "too-soon" },
      button(tr("Play again"), () => match.start()),
      button(tr("Back to the editor"), () => app.back(), { class: "primary" })),
    h(".scroll", { tabindex: 0 }, roundStory(match, state))),
};

export class Trial extends App {
  /** @type {{ stage: Stage, bots: number } | null} Until the room has been told. */
  #plan = null;

  /** @param {(why: string) => void} ended with a reason, unless the author has ended it */
  constructor(ended) {
    super({ views });
    this.ended = ended;
  }

  /** @param {Stage} stage @param {{ plays: boolean, bots: number }} crew @param {string | undefined} password */
  begin(stage, { plays, bots }, password) {
    this.#plan = { stage, bots };
    this.join({ ...newPerson(plays ? settings.name : null), password, isPassing: true }, trialRoom);
  }

  changed() {
    super.changed();
    const { match } = this;
    if (!match) return;
    const { trouble, status } = match.link;
    if (trouble || status === "reconnecting") {
      this.#end((trouble && sentenceOf(trouble)) || tr("The game does not answer"));
    } else if (match.hasArrived && this.#plan) {
      match.send("configure", { rules: { stage: this.#plan.stage } });
      for (let bot = 0; bot < this.#plan.bots; ++bot) match.send("add_bot");
      match.send("start");
      this.#plan = null;
    }
  }

  back() {
    this.#end("");
  }

  leave() {
    this.back();
  }

  proceed() {
    if (this.match?.state?.phase === "over" && !this.isTooSoon) this.back();
  }

  /** Nobody would hear. */
  openChat() {}

  /** @param {string} why */
  #end(why) {
    const { match } = this;
    if (!match) return;
    this.match = null;
    match.link.leave();
    this.ended(why);
  }
}
