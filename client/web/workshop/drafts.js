// The drafts that this browser keeps. Each has a key of its own, so that no tab's writing undoes another's.

import { randomId } from "../storage/people.js";
import { namesFrom, Stored } from "../storage/stored.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {Stage} stage
 * @property {boolean} isOwn whether it has been changed here. If not, it is kept only while it is open.
 * @property {number} [saved]
 */

const storedChoice = new Stored("sessionStorage", "workshop", 1);
/** @param {string} id */
const storedDraft = (id) => new Stored("localStorage", `draft.${id}`, 1);

/** @param {string} id @returns {Draft | undefined} */
function draftNamed(id) {
  const { stage, isOwn, saved } = storedDraft(id).read() ?? {};
  const isStage = [stage?.rows, stage?.things, stage?.crates, stage?.stars].every(Array.isArray);
  return isStage ? { id, stage, isOwn, saved } : undefined;
}

/** @returns {Draft[]} the latest first */
export const allDrafts = () => namesFrom("draft.").flatMap((name) => draftNamed(name.slice("draft.".length)) ?? [])
  .sort((a, b) => Number(b.saved) - Number(a.saved));

/** @returns {Draft | undefined} the one that this tab had open, or else the latest */
export const lastDraft = () => draftNamed(String(storedChoice.read()?.draft)) ?? allDrafts()[0];

/** @param {Stage} stage @returns {Draft} */
export const newDraft = (stage) => ({ id: randomId(), stage, isOwn: false });

/** @param {Draft} draft @returns {boolean} whether it is now stored */
export function keepDraft({ id, stage, isOwn }) {
  storedChoice.write({ draft: id });
  return storedDraft(id).write({ stage, isOwn, saved: Date.now() });
}

/** @param {Draft} draft */
export const forgetDraft = ({ id }) => storedDraft(id).remove();

/** @param {(draft: Draft) => void} changed is called with each that another tab stores */
export function watchDrafts(changed) {
  addEventListener("storage", ({ key }) => {
    const draft = allDrafts().find(({ id }) => storedDraft(id).key === key);
    if (draft) changed(draft);
  });
}
