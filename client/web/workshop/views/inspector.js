// All about the selected thing. It has a control for each key that the catalogue gives its kind.

import { drawingUrl } from "../../draw/drawings.js";
import { catalogue, kindOf } from "../../model/catalogue.js";
import { clockLabel, textOf, tr } from "../../texts.js";
import { button, choice, h, icon } from "../../views/dom.js";
import { actionLabel } from "../../views/parts.js";
import { copyOf, lastSecond, makeRoomFor, narrowestOf, nextSecond, remove } from "../edits.js";
import { areaOfCells, entryOf, falls, isFixture, shapeOf } from "../stage.js";
import { secondsLabel, stepper } from "./controls.js";
import { firstBeat } from "./timeline.js";

/** @import { Editor } from "../editor.js" */
/** @typedef {[label: string, scale: Parameters<typeof stepper>[2]]} Count */

/** These have a control of their own, or are set in the bay. */
const setElsewhere = ["kind", "row", "col", "dock", "shape", "rotation", "move", "wire", "hook_ticks"];

/** @param {Stage} stage @param {StageItem} item @returns {Record<string, Count | undefined>} */
const countsOf = (stage, item) => ({
  second: [tr("Comes at"), { least: 0, most: lastSecond, labelOf: (second) => clockLabel(60 * second) }],
  weight: [tr("Pushers"), { least: 2, most: 3 }],
  crew: [tr("Smallest crew"), { least: 1, most: stage.crew }],
  width: [tr("Width"), { least: 1, most: stage.width }],
  height: [tr("Height"), { least: 1, most: stage.height }],
  reach: [tr("Reach"), { least: 1, most: 20 }],
  beat_at: [tr("First strike"), { least: 60 * firstBeat, most: 60 * lastSecond, step: 60, labelOf: clockLabel }],
  ticks: "move" in item
    ? [tr("Strikes every"), { least: 60 * firstBeat, most: 3600, step: 60, labelOf: secondsLabel }]
    : [tr("Gate stays open"), { least: 0, most: 3600, step: 30, labelOf: secondsLabel }],
});

/** @param {Cell[]} cells */
function shapePicture(cells) {
  const { row, col, width, height } = areaOfCells(cells);
  return h("svg", { "viewBox": `${col + width / 2 - 2.5} ${row + height / 2 - 2.5} 5 5`, "aria-hidden": "true" },
    cells.map(([y, x]) => h("rect", { x, y, width: 0.92, height: 0.92 })));
}

/** @param {Editor} editor @param {StageItem} item */
function controlsOf(editor, item) {
  const { stage } = editor;
  /** @param {string} key @param {unknown} value undefined for the usual */
  const set = (key, value) => editor.change((copy, own) => {
    own[key] = value;
    if (value === undefined) delete own[key];
    makeRoomFor(copy, own);
  });
  const values = falls(item) && stage.crew > 1 ? { ...item, crew: item.crew ?? 1 } : item;
  const counts = Object.entries(values).filter(([key, value]) => !setElsewhere.includes(key) && value >= 0)
    .map(([key, value]) => {
      const [label, scale] = countsOf(stage, item)[key] ?? [key, { least: 0, most: Infinity }];
      return stepper(label, value, scale, (count) => set(key, count));
    });
  const rotation = item.rotation ?? 0;
  return [
    counts,
    item.dock && stepper(tr("Width of the ship"), item.dock.width, { least: narrowestOf(item), most: stage.width },
      (width) => set("dock", { ...item.dock, width })),
    item.move && choice(tr("Strikes"), item.move, ["left", "right", "up", "down"],
      (move) => ({ left: "←", right: "→", up: "↑", down: "↓" })[String(move)] ?? move, (move) => set("move", move)),
    falls(item) && choice(tr("Hangs for"), item.hook_ticks, [undefined, 0, 300, 600, 1200, 1800, 3600],
      (ticks) => (ticks === undefined ? tr("As usual") : secondsLabel(ticks)), (ticks) => set("hook_ticks", ticks)),
    !isFixture(item) && h(".shapes", { "role": "group", "aria-label": tr("Shape") },
      Object.entries(catalogue.crate_shapes).map(([name, rotations]) =>
        button(shapePicture(rotations[rotation]), () => set("shape", name),
          { "aria-label": name, "aria-pressed": String(name === shapeOf(item)) })),
      button(icon("cw"), () => set("rotation", (rotation + 1) % 4),
        { "aria-label": actionLabel("cw"), "title": actionLabel("cw"), "data-repeats": true })),
  ];
}

/** @param {{ editor: Editor }} shop */
export function thingPanel({ editor }) {
  const item = editor.selected;
  if (!item) {
    return h("ol.steps", {}, [tr("Hang a crate, and drag its ship to where it must go."),
      tr("Paint rock in its way."), tr("Add more, and slide them along the timeline."), tr("Try it, and share it."),
    ].map((step) => h("li", {}, step)));
  }
  /** @param {Stage} stage @param {StageItem} own */
  const repeat = (stage, own) => stage.crates[stage.crates.push({ ...copyOf(own), second: nextSecond(stage) }) - 1];
  const name = entryOf(item)?.name;
  return [
    h(".row.chosen-thing", {},
      h("img", { src: drawingUrl(kindOf(item)), alt: "" }), h("h2", {}, name && textOf(name)),
      falls(item) && button(tr("Repeat"), () => editor.change(repeat), { title: tr("The same again, later") }),
      button(tr("Remove"), () => editor.change(remove), { class: "quiet" })),
    controlsOf(editor, item),
  ];
}
