// The draft that is open, what is chosen in it, and the way back through its changes.

import { catalogue } from "../model/catalogue.js";
import { forgetDraft, keepDraft, lastDraft, newDraft, watchDrafts } from "./drafts.js";
import { copyOf, tidy } from "./edits.js";
import { blankStage, falls, itemsOf, misfitOf } from "./stage.js";

/** @import { Draft } from "./drafts.js" */
/**
 * Changes a copy of the stage, in which the selected item is `item`. It may return another to select.
 * @typedef {(stage: Stage, item: StageItem) => StageItem | unknown} Edit
 */

const mostUndos = 200;

export class Editor {
  /** @type {Draft} */
  draft = lastDraft() ?? newDraft(blankStage());
  /** @type {StageItem | undefined} */
  selected;
  /** @type {StageItem | undefined} The one that is shown with its ship. They seldom all hang at once. */
  crate = this.stage.crates[0];
  /** Whether the browser has stored the draft as it is. */
  isKept = true;
  /** @type {Stage[]} */
  past = [];
  /** @type {Stage[]} */
  future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {() => void} changed @param {(why: string) => void} refused */
  constructor(changed, refused) {
    this.changed = changed;
    this.refused = refused;
    watchDrafts(({ id, stage }) => {
      if (id !== this.draft.id || JSON.stringify(stage) === JSON.stringify(this.stage)) return;
      this.past.push(this.stage);
      this.draft.isOwn = true;
      this.#show(stage);
      changed();
    });
  }

  get stage() {
    return this.draft.stage;
  }

  /** @param {Draft} draft */
  open(draft) {
    if (!this.draft.isOwn) forgetDraft(this.draft);
    Object.assign(this, { draft, past: [], future: [], selected: undefined, crate: draft.stage.crates[0] });
    this.#keep();
  }

  /** @param {StageItem | undefined} item */
  select(item) {
    this.selected = item;
    if (item && falls(item)) this.crate = item;
    this.changed();
  }

  /**
   * @param {Edit} edit
   * @param {unknown} [gesture] Changes in a row that have the same one are undone as one.
   * @returns {boolean} false if something would not fit, and so nothing has changed
   */
  change(edit, gesture) {
    const [before, stage] = [this.stage, copyOf(this.stage)];
    /** @param {StageItem | undefined} item */
    const twinOf = (item) => itemsOf(stage)[itemsOf(before).findIndex((each) => each === item)];
    const [selected, crate] = [twinOf(this.selected), twinOf(this.crate)];
    const returned = edit(stage, selected);
    const why = misfitOf(stage);
    if (why) {
      this.refused(why);
      return false;
    }
    tidy(stage, before);
    if (JSON.stringify(stage) === JSON.stringify(before)) return true;
    // A copy that has been changed must not pass for the campaign's.
    if (catalogue.stages.some(({ name }) => name === stage.name)) stage.name = "";
    if (!gesture || gesture !== this.#gesture) this.past = [...this.past, before].slice(-mostUndos);
    [this.future, this.#gesture] = [[], gesture];
    Object.assign(this.draft, { stage, isOwn: true });
    this.crate = stage.crates.includes(crate) ? crate : stage.crates[stage.crates.length - 1];
    this.select(itemsOf(stage).find((item) => item === returned) ?? itemsOf(stage).find((item) => item === selected));
    this.#keep();
    return true;
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** @param {Stage[]} from @param {Stage[]} to */
  #step(from, to) {
    const stage = from.pop();
    if (!stage) return;
    to.push(this.stage);
    this.#show(stage);
    this.#keep();
  }

  /** Selects what differs, so that it is seen. @param {Stage} stage */
  #show(stage) {
    const known = itemsOf(this.stage).map((item) => JSON.stringify(item));
    const place = this.stage.crates.findIndex((crate) => crate === this.crate);
    [this.draft.stage, this.#gesture] = [stage, undefined];
    this.crate = stage.crates[place] ?? stage.crates[stage.crates.length - 1];
    this.select(itemsOf(stage).find((item) => !known.includes(JSON.stringify(item))));
  }

  #keep() {
    this.isKept = keepDraft(this.draft);
    this.changed();
  }
}
