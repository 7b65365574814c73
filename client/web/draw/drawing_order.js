// A slow phone takes most of a second to read all the drawings. The form and the yard do not wait for that.

import * as sources from "drawings";

import { addDrawings, knowSources, readDrawing } from "./drawings.js";
import { menuHarbour } from "./scenery.js";

/** What the yard never shows, or only once someone has moved. */
const later = new RegExp("_(sky|sun|skyline|sea)$|^(cog|glass|gold|powder|ram|gate|plate|bulb|crack|hook"
  + "|trolley|blast|shard|impact|rush|face_(?!calm))");
/** The browser draws these by itself, from their `drawingUrl`. */
const neverPainted = /^(logo|island_)|_(drift|rain)$/;

knowSources(/** @type {any} */ (sources));

const names = Object.keys(sources).filter((name) => !neverPainted.test(name));
/** @param {string} name @returns {number} the backdrop, the yard, or the rest */
const turnOf = (name) => (name.startsWith(`${menuHarbour}_`) ? 0 : 1 + Number(later.test(name)));

let [hasAll, heldUntil] = [false, 0];
/** @type {(() => void) | null} Ends a rest. It is null once someone is waiting. */
let wake = () => {};

/** Leaves the processor to something that the user is waiting for. @param {number} ms */
export function holdDrawings(ms) {
  heldUntil = performance.now() + ms;
}

/** If not, the rest are read with no more delay. */
export function hasAllDrawings() {
  wake?.();
  wake = null;
  return hasAll;
}

async function rest() {
  do {
    await new Promise((resolve) => {
      wake &&= () => resolve(null);
      setTimeout(resolve, performance.now() < heldUntil ? 50 : 0);
    });
  } while (wake && performance.now() < heldUntil);
}

/** One at a time, so that no frame is late for them. @param {() => void} added is called after each turn */
export async function loadDrawings(added) {
  for (const turn of [0, 1, 2]) {
    const own = names.filter((name) => turnOf(name) === turn);
    const reading = [];
    for (const name of own) {
      if (wake) await rest();
      reading.push(readDrawing(name));
    }
    // Words are kept as pixels too.
    await document.fonts.load("bold 1em Display").catch(() => {});
    addDrawings((await Promise.all(reading)).map((image, index) => [own[index], image]));
    hasAll = turn === 2;
    added();
  }
}
