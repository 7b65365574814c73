// The stage as a whole: its words, its harbour, its size and its pace.

import { drawingUrl } from "../../draw/drawings.js";
import { catalogue } from "../../model/catalogue.js";
import { clockLabel, stageText, textOf, tr } from "../../texts.js";
import { button, choice, h } from "../../views/dom.js";
import { resize } from "../edits.js";
import { secondsLabel, stepper, textField } from "./controls.js";

/** @import { Editor } from "../editor.js" */

/** @param {Editor} editor */
export const titleField = (editor) =>
  textField(tr("Title"), "input", { type: "text", maxlength: 60, value: stageText(editor.stage.title) },
    (text) => editor.change((stage) => (stage.title = text.trim() || tr("My stage")), "title"));

/** @param {{ editor: Editor }} shop */
export function stagePanel({ editor }) {
  const { stage } = editor;
  /** @param {keyof Stage} key */
  const setter = (key) => (/** @type {unknown} */ value) => editor.change((copy) => Reflect.set(copy, key, value));
  /** @param {string} text */
  const setHint = (text) => editor.change((copy) => {
    copy.hint = text.replace(/\s+/g, " ").trim();
    if (!copy.hint) delete copy.hint;
  }, "hint");
  const limits = [null, ...[1, 2, 3, 4, 5, 10].map((minutes) => 3600 * minutes)];
  return [
    titleField(editor),
    textField(tr("Hint"), "textarea", { rows: 2, maxlength: 400, value: stageText(stage.hint ?? "") }, setHint),
    h(".harbour-choice", { "role": "group", "aria-label": tr("Harbour") }, catalogue.harbours.map(({ key, name }) =>
      button(textOf(name), () => setter("harbour")(key), {
        "aria-pressed": String(key === stage.harbour),
        "style": { "background-image": `url("${drawingUrl(`${key}_sky`)}")` },
      }))),
    stepper(tr("Width"), stage.width, { least: 10, most: 80, step: 10 },
      (width) => editor.change((copy) => resize(copy, width, copy.height))),
    stepper(tr("Height"), stage.height, { least: 10, most: 60 },
      (height) => editor.change((copy) => resize(copy, copy.width, height))),
    stepper(tr("Players in a bay"), stage.crew, { least: 1, most: 4 }, setter("crew")),
    choice(tr("A row's fall takes"), stage.gravity_ticks, [15, 30, 45, 70, 110, 180], secondsLabel,
      setter("gravity_ticks")),
    choice(tr("Crates hang for"), stage.hook_ticks, [null, 300, 600, 900, 1500, 2400, 3600],
      (ticks) => secondsLabel(ticks ?? 0), setter("hook_ticks")),
    choice(tr("Time limit"), stage.time_limit_ticks, limits, (ticks) => (ticks ? clockLabel(ticks) : tr("Automatic")),
      setter("time_limit_ticks")),
  ];
}
