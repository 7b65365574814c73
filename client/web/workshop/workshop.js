// What the workshop is showing: the editor, a sheet over it, or a trial in its place.

import { BackButton } from "../device/back_button.js";
import { isField } from "../input/typing.js";
import { linkMark, storedOffer, watchHandedStages } from "../model/stage_text.js";
import { steps } from "../model/state.js";
import { personOfTab } from "../storage/people.js";
import { tr } from "../texts.js";
import { redraw } from "../views/dom.js";
import { Bay } from "./bay.js";
import { Bench } from "./bench.js";
import { Check } from "./check.js";
import { allDrafts, newDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { moveTo, remove } from "./edits.js";
import { Gesture } from "./gestures.js";
import { Trial } from "./trial.js";
import { deskView } from "./views/desk.js";

const noticeMs = 4000;
/** In CSS pixels. */
const fingerSlack = 10;

export class Workshop {
  root = Object.assign(document.createElement("div"), { id: "app" });
  /** @type {Editor} */
  editor = new Editor(() => this.#edited(), (why) => this.tell(why));
  bench = new Bench(personOfTab()?.password, () => this.changed());
  check = new Check(this.editor, this.bench, () => this.changed());
  trial = new Trial((why) => this.#return(why));
  bay = new Bay();
  /** A thing's kind, or one of the palette's own. */
  tool = this.editor.crate ? "move" : "crate";
  /** @type {"thing" | "stage" | "stars"} */
  tab = "thing";
  /** @type {"open" | "share" | "forget" | "unread" | null} */
  sheet = null;
  /** @type {import("./drafts.js").Draft | null} The one that the sheet "forget" asks about. */
  doomed = null;
  /** Why what was brought could not be opened. */
  fault = "";
  notice = { text: "", isCalm: false };
  /** @type {{ pointer: number, move: (event: PointerEvent) => unknown } | null} */
  held = null;
  #backButton = new BackButton(() => this.back());
  /** @type {Tag[]} */
  #drawn = [];
  #frame = 0;
  #noticeTimer = 0;

  constructor() {
    watchHandedStages((text) => this.open({ text }), (why) => this.tell(why));
    addEventListener("resize", () => this.changed());
    addEventListener("keydown", (event) => this.#takeKey(event) && event.preventDefault());
    addEventListener("pointermove", (event) => event.pointerId === this.held?.pointer && this.held.move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => pointerId === this.held?.pointer && this.set({ held: null }));
    }
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    this.root.addEventListener("touchmove", (event) => this.held && event.preventDefault(), { passive: false });
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => this.bench.link.doubt());
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("beforeunload", (event) => this.editor.isKept || event.preventDefault());
    this.#openLink();
    this.check.renew();
  }

  /** @param {Partial<Workshop>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  changed() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#drawFrame());
  }

  /** @param {string} text */
  tell(text, isCalm = false) {
    this.set({ notice: { text, isCalm } });
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.set({ notice: { text: "", isCalm } }), noticeMs);
  }

  back() {
    this.trial.back();
    this.set({ sheet: null });
  }

  /** @param {{ text: string } | { id: string }} source */
  async open(source) {
    const { stage, fault, line } = await this.bench.open(source);
    const same = allDrafts().find((draft) => JSON.stringify(draft.stage) === JSON.stringify(stage));
    if (stage) this.edit(same ?? newDraft(stage));
    else this.set({ sheet: "unread", fault: line ? tr("Line {}: {}", line, fault) : String(fault) });
  }

  /** @param {import("./drafts.js").Draft} draft */
  edit(draft) {
    this.editor.open(draft);
    this.trial.back();
    this.set({ sheet: null, tool: this.editor.crate ? "move" : "crate" });
  }

  /** @param {{ plays: boolean, bots: number }} crew */
  async tryIt(crew) {
    const stage = await this.#readable();
    if (!stage || this.trial.match) return;
    this.set({ notice: { text: "", isCalm: false } });
    this.root.replaceWith(this.trial.root);
    this.trial.begin(stage, crew, this.bench.link.person.password);
  }

  async letBotsTry() {
    const stage = await this.#readable();
    const why = stage && this.bench.trial?.done !== false && await this.bench.tryBots(stage);
    if (why) this.tell(why);
  }

  async share() {
    if (await this.#readable()) this.set({ sheet: "share" });
  }

  /** The game's page offers it, as whoever this tab is there. @param {string} link */
  playInRoom(link) {
    if (storedOffer.write({ text: link })) location.assign("..");
    else this.tell(tr("Copy the link, and paste it in the game."));
  }

  /** @param {PointerEvent} event on the canvas */
  press(event) {
    const canvas = /** @type {Element} */ (event.currentTarget);
    /** @param {PointerEvent} at */
    const pointOf = ({ clientX, clientY }, { x, y } = canvas.getBoundingClientRect()) =>
      this.bay.pointAt(clientX - x, clientY - y);
    if (event.button !== 0 || !event.isPrimary) return;
    const gesture = new Gesture(this.editor, this.tool, pointOf(event), fingerSlack / this.bay.cell);
    if (this.editor.selected) this.tab = "thing";
    this.set({ held: { pointer: event.pointerId, move: (moved) => gesture.drag(pointOf(moved)) } });
  }

  #edited() {
    this.check.renew();
    this.changed();
  }

  /** Says why, if the server cannot read it. @returns {Promise<Stage | null>} */
  async #readable() {
    const { stage } = this.editor;
    const why = await this.check.obstacle();
    if (why) this.tell(why);
    return why || stage !== this.editor.stage ? null : stage;
  }

  /** @param {string} why */
  #return(why) {
    this.trial.root.replaceWith(this.root);
    if (why) this.tell(why);
    this.changed();
  }

  async #openLink() {
    if (!location.hash.startsWith(linkMark)) return;
    await this.open({ text: location.hash });
    // Or a reload would open it again, in place of what has been made of it.
    history.replaceState(null, "", location.pathname);
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether it was used */
  #takeKey({ key, ctrlKey, metaKey, shiftKey, target }) {
    const { editor } = this;
    if (key === "Escape" && this.sheet) this.back();
    if (this.trial.match || this.sheet || isField(target) || target instanceof HTMLSelectElement) return false;
    const step = key.startsWith("Arrow") && steps[/** @type {Action} */ (key.slice("Arrow".length).toLowerCase())];
    if ((ctrlKey || metaKey) && /^[yz]$/i.test(key)) {
      editor[shiftKey || /y/i.test(key) ? "redo" : "undo"]();
    } else if (editor.selected && step) {
      editor.change((stage, item) => moveTo(stage, item, [(item.row ?? 0) + step[0], item.col + step[1]]));
    } else if (editor.selected && (key === "Delete" || key === "Backspace")) {
      editor.change(remove);
    } else {
      return false;
    }
    return true;
  }

  #drawFrame() {
    this.#frame = 0;
    this.#backButton.follow(!!this.sheet || !!this.trial.match);
    if (!this.root.isConnected) return;
    const former = this.root.querySelector(".sheet h1");
    document.title = `${tr("Workshop")} · Interlace`;
    this.#drawn = redraw(this.root, deskView(this), this.#drawn);
    const [heading, canvas] = [this.root.querySelector(".sheet h1"), this.root.querySelector("canvas")];
    if (heading instanceof HTMLElement && heading !== former) heading.focus();
    this.root.className = `workshop ${heading ? `veiled behind-${this.sheet}` : ""}`;
    if (canvas && this.bay.draw(canvas, this.editor, this.check.faulty)) this.changed();
  }
}
