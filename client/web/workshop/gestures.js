// What a finger or a mouse does to the bay, with the tool in hand.

import { clamp } from "../draw/camera.js";
import { catalogue } from "../model/catalogue.js";
import { boxSize } from "../model/state.js";
import { cratesInSight, handlesOf } from "./bay.js";
import { add, berth, canBeWired, moveTo, narrowestOf, paint, remove, wire } from "./edits.js";
import { air, areaOf, cellsOfItem, isFixture, rock, rubble, shipAreaOf, water } from "./stage.js";

/** @import { Handle, Point } from "./bay.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Area } from "./stage.js" */
/** @typedef {(to: Point) => void} Drag */

/** @type {Record<string, string | undefined>} */
const brushes = { rock, water, rubble };

/** @param {Area} area @param {Point} point @returns {number} 0 inside it */
const distanceTo = ({ row, col, width, height }, point) =>
  Math.max(0, row - point.row, point.row - row - height, col - point.col, point.col - col - width);

/** @param {StageItem[]} items @param {Point} point @param {number} slack */
function nearest(items, point, slack) {
  const distanceOf = (/** @type {StageItem} */ item) =>
    Math.min(...cellsOfItem(item).map(([row, col]) => distanceTo({ row, col, width: 1, height: 1 }, point)));
  return items.filter((item) => distanceOf(item) <= slack).sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** One press, until it lifts. All that it changes is undone as one. */
export class Gesture {
  /** @type {Drag} */
  drag = () => {};

  /** @param {Editor} editor @param {string} tool @param {Point} start @param {number} slack how far it may miss */
  constructor(editor, tool, start, slack) {
    this.editor = editor;
    this.start = start;
    this.slack = slack;
    const [mark, model] = [brushes[tool], catalogue.things.find(({ kind }) => kind === tool)?.new];
    if (mark) this.drag = this.#paint(mark);
    else if (tool === "erase") this.drag = this.#erase();
    else if (tool === "wire") this.drag = this.#wire();
    else this.drag = this.#grip(!model) ?? this.#place(model);
  }

  /** @param {import("./editor.js").Edit} edit */
  #change(edit) {
    return this.editor.change(edit, this);
  }

  /** @param {Point} to @returns {number[]} the whole rows and columns that it has come */
  #travel({ row, col }) {
    return [Math.round(row - this.start.row), Math.round(col - this.start.col)];
  }

  /** @param {string} mark @returns {Drag} */
  #paint(mark) {
    let from = this.start;
    /** @type {Drag} */
    const stroke = (to) => {
      const steps = Math.ceil(Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col)));
      for (let step = 1; step <= steps; ++step) {
        /** @param {"row" | "col"} axis */
        const along = (axis) => Math.floor(from[axis] + (to[axis] - from[axis]) * step / steps);
        this.#change((stage) => paint(stage, [along("row"), along("col")], mark));
      }
      from = to;
    };
    stroke(from);
    return stroke;
  }

  /** @returns {Drag} */
  #erase() {
    const { editor } = this;
    const item = nearest([...editor.stage.things, ...cratesInSight(editor)], this.start, 0);
    if (!item) return this.#paint(air);
    editor.select(item);
    this.#change(remove);
    return () => {};
  }

  /** By a drag from one end to the other, or by a tap on each. @returns {Drag} */
  #wire() {
    const { editor } = this;
    const endAt = (/** @type {Point} */ point) =>
      nearest(editor.stage.things.filter((thing) => "wire" in thing), point, this.slack);
    /** @param {StageItem | undefined} end */
    const reach = (end) => {
      if (!end || !editor.selected || !canBeWired(editor.selected, end)) return false;
      const place = editor.stage.things.indexOf(end);
      this.#change((stage, item) => wire(stage, [item, stage.things[place]]));
      editor.select(undefined);
      return true;
    };
    if (!reach(endAt(this.start))) editor.select(endAt(this.start));
    return (to) => reach(endAt(to));
  }

  /** @param {boolean} takesAny If not, a faint crate is only a place for another. @returns {Drag | undefined} */
  #grip(takesAny) {
    const { editor, start, slack } = this;
    const crates = cratesInSight(editor).slice(0, takesAny ? undefined : 1);
    const items = [...editor.stage.things, ...crates];
    const handle = handlesOf(editor).find((at) => Math.hypot(at.row - start.row, at.col - start.col) <= 2 * slack);
    if (handle) return this.#stretch(handle);
    const item = nearest(items, start, takesAny ? slack : 0);
    const owner = [...crates, ...takesAny ? editor.stage.crates : []]
      .find(({ dock }) => dock && distanceTo(shipAreaOf(editor.stage, dock), start) === 0);
    // A gate is often built close over a ship.
    if (!item && !(owner && (takesAny || owner === editor.selected))) return undefined;
    editor.select(item ?? owner);
    return item ? this.#carry() : this.#steer();
  }

  /** @returns {Drag} */
  #carry() {
    const { row, col } = areaOf(/** @type {StageItem} */ (this.editor.selected));
    return (to) => {
      const [down, across] = this.#travel(to);
      this.#change((stage, item) => moveTo(stage, item, [row + down, col + across]));
    };
  }

  /** @returns {Drag} */
  #steer() {
    const ship = shipAreaOf(this.editor.stage, /** @type {Dock} */ (this.editor.selected?.dock));
    return (to) => this.#change((stage, { dock }) => {
      const [down, across] = this.#travel(to);
      if (!dock) return;
      dock.col = clamp(ship.col + across, 0, stage.width - dock.width);
      berth(stage, dock, Math.max(0, ship.row + 1 + down));
    });
  }

  /** @param {Handle} handle @returns {Drag} */
  #stretch({ part }) {
    const was = /** @type {StageItem} */ (this.editor.selected);
    return (to) => this.#change((stage, item) => {
      const [[down, across], { dock }] = [this.#travel(to), item];
      if (!dock || !was.dock) {
        item.width = clamp(was.width + across, 1, stage.width - item.col);
        if ("height" in item) item.height = clamp(was.height + down, 1, stage.height - Number(item.row));
        return;
      }
      const [left, right, least] = [was.dock.col, was.dock.col + was.dock.width, narrowestOf(item)];
      dock.col = part === "left" ? clamp(left + across, 0, right - least) : left;
      dock.width = (part === "left" ? right : clamp(right + across, left + least, stage.width)) - dock.col;
    });
  }

  /** A plate or a gate is drawn out from where it began. @param {StageItem | undefined} model @returns {Drag} */
  #place(model) {
    const { editor, start } = this;
    const isInBay = distanceTo({ row: 0, col: 0, ...editor.stage }, start) <= this.slack;
    if (!model || !isInBay || !this.#change((stage) => add(stage, model, [start.row, start.col]))) {
      editor.select(undefined);
      return () => {};
    }
    if (!isFixture(model)) return this.#carry();
    return (to) => this.#travel(to).some(Boolean) && this.#change((stage, item) => {
      const columns = [start.col, to.col].map((col) => clamp(Math.floor(col), 0, stage.width - 1));
      const rows = [start.row, to.row].map((row) => clamp(Math.floor(row), boxSize, stage.height - 1));
      Object.assign(item, { col: Math.min(...columns), width: Math.abs(columns[0] - columns[1]) + 1 });
      if ("height" in item) Object.assign(item, { row: Math.min(...rows), height: Math.abs(rows[0] - rows[1]) + 1 });
    });
  }
}
