// What the server finds wrong with the draft, and to which of its items that belongs.

import { textOf, tr } from "../texts.js";
import { areaOf } from "./stage.js";

/** @import { Bench } from "./bench.js" */
/** @import { Editor } from "./editor.js" */
/** @typedef {{ text: string, item?: StageItem }} Finding */

/** A drag changes the stage many times, and only the last matters. */
const restMs = 200;

/** @param {Stage} stage */
const lacksCargo = ({ crates }) => !crates.some(({ dock, crew = 1 }) => dock && crew === 1);

export class Check {
  /** @type {Partial<StageReport>} */
  report = {};
  /** @type {Stage | null} The one that the report is about. */
  #stage = null;
  /** @type {{ stage: Stage, answered: Promise<void> } | null} */
  #asked = null;
  #timer = 0;

  /** @param {Editor} editor @param {Bench} bench @param {() => void} changed */
  constructor(editor, bench, changed) {
    this.editor = editor;
    this.bench = bench;
    this.changed = changed;
  }

  get isCurrent() {
    return this.#stage === this.editor.stage;
  }

  /** @returns {Finding[]} those of the last stage that was checked, with no items unless that is still the draft */
  get findings() {
    const [{ stage }, { fault, problems = [] }] = [this.editor, this.report];
    if (stage.crates.length === 0) return [{ text: tr("Add a crate.") }];
    if (lacksCargo(stage)) return [{ text: tr("One crate with a ship must come for any crew.") }];
    if (fault) return [{ text: fault }];
    /** @param {StageProblem} problem */
    const itemOf = ({ crate, row, col }) => (crate === null
      ? stage.things.find((thing) => areaOf(thing).row === row && thing.col === col)
      : stage.crates[crate]);
    return problems.map((it) => ({ text: textOf(it.text), item: this.isCurrent ? itemOf(it) : undefined }));
  }

  get faulty() {
    return this.findings.flatMap(({ item }) => item ?? []);
  }

  /** Soon, if the draft has changed. */
  renew() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), restMs);
  }

  /** @returns {Promise<string>} why the draft cannot be played or shared now, or else nothing */
  async obstacle() {
    if (lacksCargo(this.editor.stage)) return this.findings[0].text;
    if (!this.bench.link.isOpen) return tr("The game does not answer");
    if (this.isCurrent && this.report.fault) this.#asked = null;
    await this.#ask();
    return this.report.fault ?? "";
  }

  async #ask() {
    // One at a time, or they would pile up while the server is out of reach.
    while (this.#asked && this.#asked.stage !== this.#stage) await this.#asked.answered;
    const { stage } = this.editor;
    if (this.#asked?.stage === stage) return;
    const asking = lacksCargo(stage) ? Promise.resolve({}) : this.bench.open({ text: JSON.stringify(stage) });
    const answered = asking.then((report) => {
      [this.report, this.#stage] = [report, stage];
      this.changed();
    });
    this.#asked = { stage, answered };
    await answered;
  }
}
