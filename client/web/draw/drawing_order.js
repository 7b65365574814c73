// A slow phone takes half a second to read all the drawings, so the form and the yard wait only for their own.

import * as sources from "drawings";

import { loadDrawings } from "./drawings.js";
import { menuHarbour } from "./scenery.js";

/** @typedef {"form" | "yard" | "all"} Need */

/** What the yard never shows, or only once someone has moved. */
const later = new RegExp("_(sky|sun|skyline|sea|drift|rain)$|^(cog|glass|gold|powder|ram|gate|plate|bulb|crack|hook"
  + "|trolley|blast|shard|impact|rush|face_(?!calm))");
const [firstRestMs, restMs] = [1000, 30];

/** @param {string} name @returns {number} */
const turnOf = (name) => (name === "logo" || name.startsWith(`${menuHarbour}_`) ? 0 : 1 + Number(later.test(name)));
const names = Object.keys(sources).sort((a, b) => turnOf(a) - turnOf(b));
/** @param {Need} need */
const namesFor = (need) => names.filter((name) => turnOf(name) <= ["form", "yard", "all"].indexOf(need));

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();
/** @type {Set<Need>} */
const met = new Set();

/** @param {string} name */
function load(name) {
  if (!asked.has(name)) asked.set(name, loadDrawings({ [name]: Reflect.get(sources, name) }));
  return asked.get(name);
}

/** @param {Need} need */
export const hasDrawingsFor = (need) => met.has(need) || met.has("all");

/** @param {Need} need */
export async function loadDrawingsFor(need) {
  await Promise.all(namesFor(need).map(load));
  met.add(need);
}

/** One at a time, so that no frame is late for them. */
export async function loadOtherDrawings() {
  const rest = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await rest(firstRestMs);
  for (const name of names) if (!asked.has(name)) await Promise.all([load(name), rest(restMs)]);
  await loadDrawingsFor("all");
}
