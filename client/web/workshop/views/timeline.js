// When each crate comes, and when each ram first strikes.

import { clamp } from "../../draw/camera.js";
import { drawingUrl } from "../../draw/drawings.js";
import { kindOf } from "../../model/catalogue.js";
import { clockLabel, textOf, tr } from "../../texts.js";
import { button, h } from "../../views/dom.js";
import { lastSecond } from "../edits.js";
import { entryOf, falls, itemsOf, numbersFrom } from "../stage.js";

/** @import { Workshop } from "../workshop.js" */

/** The chips of two that come closer together than this would cover each other. */
const crowdedSeconds = 10;
/** A ram needs time to warn. */
export const firstBeat = 2;

/** @param {StageItem} item @returns {number} */
const secondOf = (item) => item.second ?? item.beat_at / 60;

/** In seconds. It stays as it is under a finger. */
let length = 0;

/** @param {Workshop} shop @param {StageItem} item @param {PointerEvent} event */
function grip(shop, item, { currentTarget, clientX: start, pointerId: pointer }) {
  const track = /** @type {Element} */ (currentTarget).parentElement?.clientWidth ?? 1;
  const move = (/** @type {PointerEvent} */ { clientX }) => shop.editor.change((_, own) => {
    const second = Math.round(secondOf(item) + (clientX - start) / track * length);
    if (falls(own)) own.second = clamp(second, 0, Math.min(length, lastSecond));
    else own.beat_at = 60 * clamp(second, firstBeat, length);
  }, move);
  shop.editor.select(item);
  shop.set({ tab: "thing", held: { pointer, move } });
}

/** @param {Workshop} shop */
export function timeline(shop) {
  const [{ editor }, { faulty }] = [shop, shop.check];
  const timed = itemsOf(editor.stage).filter((item) => secondOf(item) >= 0).sort((a, b) => secondOf(a) - secondOf(b));
  if (!shop.held) length = 30 * Math.ceil(Math.max(30, ...timed.map(secondOf)) / 30 + 1);
  const at = (/** @type {number} */ second) => ({ left: `${100 * Math.min(1, second / length)}%` });
  const limit = editor.stage.time_limit_ticks;
  let isLow = false;
  const chips = timed.map((item, index) => {
    const [name, second] = [entryOf(item)?.name, secondOf(item)];
    isLow = index > 0 && second - secondOf(timed[index - 1]) < crowdedSeconds && !isLow;
    return button(h("img", { src: drawingUrl(kindOf(item)), alt: "", draggable: "false" }),
      // A pointer has chosen it already, and may since have dragged another to its place.
      (/** @type {any} */ event = {}) => event.detail === 0 && editor.select(item), {
        "class": [isLow && "low", faulty.includes(item) && "faulty"].filter(Boolean).join(" "),
        "style": at(second),
        "aria-label": `${name ? textOf(name) : ""} ${clockLabel(60 * second)}`,
        "aria-pressed": String(item === editor.selected),
        "data-repeats": true,
        "onpointerdown": (/** @type {PointerEvent} */ event) => grip(shop, item, event),
      });
  });
  return h(".timeline", { "role": "group", "aria-label": tr("When things come") },
    h(".track", { style: { "--seconds": length } },
      h("", {}, numbersFrom(0, length / 30 + 1)
        .map((mark) => h("small", { style: at(30 * mark) }, clockLabel(30 * 60 * mark)))),
      !!limit && limit < 60 * length && h("i", { style: at(limit / 60), title: tr("Time limit") }),
      chips));
}
