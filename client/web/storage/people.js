// The people who have played in this browser, and which tab each of them is in.

import { namesFrom, Stored } from "./stored.js";

/**
 * Each has a key of its own, so that no tab's writing undoes another's.
 * @typedef {object} Known
 * @property {string} id
 * @property {string[]} players
 * @property {string | null} asked
 * @property {string} [resume]
 * @property {boolean} [isProjector]
 * @property {string} [tab] the one that holds the person, until it lets go
 * @property {number} seen when that last showed a sign of life
 */

/** A tab that has been silent for this long is closed or frozen. */
const silentAfterMs = 4000;
/** As long as the server knows them. */
const eveningMs = 12 * 3600_000;
const mostKnown = 16;

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
/** New with each load, since a duplicated tab gets a copy of all that is stored. */
const thisTab = randomId();

export const storedTab = new Stored("sessionStorage", "tab", 2);
/** @param {string} id */
export const storedPerson = (id) => new Stored("localStorage", `person.${id}`, 2);

/** @param {Record<string, any> | undefined} value @returns {any} it, if it can stand for a person */
export const asPerson = (value) => (typeof value?.id === "string" && Array.isArray(value.players)
  && value.players.every((name) => typeof name === "string")
  ? value
  : undefined);

/** @param {string} id @returns {Known | undefined} */
const knownAs = (id) => asPerson(storedPerson(id).read());

/** @returns {Known[]} the latest first */
const everyone = () => namesFrom("person.").flatMap((name) => knownAs(name.slice("person.".length)) ?? [])
  .sort((a, b) => b.seen - a.seen);

/** @param {Known | undefined} known */
const isInAnotherTab = (known) =>
  !!known?.tab && known.tab !== thisTab && Math.abs(Date.now() - known.seen) < silentAfterMs;

/** @param {Known} known @returns {Person} */
const personOf = ({ id, players, asked, resume }) => ({ id, players, asked, resume });

/** What all tabs of this browser have in common. */
export function deviceId() {
  const stored = new Stored("localStorage", "device", 2);
  if (typeof stored.read()?.id !== "string") stored.write({ id: randomId() });
  return stored.read()?.id ?? thisTab;
}

/** @param {string | null} name null to watch @returns {Person} */
export const newPerson = (name) => ({ id: randomId(), players: name === null ? [] : [name], asked: name });

/** @returns {Person[]} those whom a tab may continue as, the latest first */
export const recentPeople = () => everyone()
  .filter(({ players, isProjector, seen }) => players.length > 0 && !isProjector && Date.now() - seen < eveningMs)
  .map(personOf);

/** @param {unknown} own @param {string} name */
const isSameName = (own, name) => typeof own === "string" && own.trim().toLowerCase() === name.trim().toLowerCase();

/** @param {Person} person @param {string} name */
export const answersTo = ({ players, asked }, name) => isSameName(players[0], name) || isSameName(asked, name);

/** @param {Person} person */
export const isElsewhere = ({ id }) => isInAnotherTab(knownAs(id));

/** Whoever played under that name in a tab that is gone, or else someone new. @param {string} name */
export function personNamed(name) {
  const named = name.trim() ? recentPeople().filter((each) => answersTo(each, name) && !isElsewhere(each)) : [];
  return named.find(({ players }) => isSameName(players[0], name)) ?? named[0] ?? newPerson(name);
}

/** @returns {Person | undefined} who this tab was before it was loaded again, or the tab that it is a copy of */
export function personOfTab() {
  const own = asPerson(storedTab.read());
  if (!own) return undefined;
  const { password, admin, isProjector } = own;
  return { ...personOf(knownAs(own.id) ?? own), password, admin, isProjector };
}

/**
 * A tab that crashed, or went without a word, looks like an open one for a few seconds.
 * @param {Person} person @returns {Promise<boolean>} after those, whether their tab has shown no sign of life
 */
export async function provesGone({ id }) {
  const before = knownAs(id)?.seen;
  await new Promise((resolve) => setTimeout(resolve, silentAfterMs));
  return knownAs(id)?.seen === before;
}

/** Passwords stay in this tab. @param {Person} person @param {string | undefined} tab */
function note(person, tab) {
  const { password, admin, ...known } = person;
  storedPerson(person.id).write({ ...known, tab, seen: Date.now() });
}

/** Marks the person as this tab's. It lasts a few seconds, unless it is renewed. @param {Person} person */
export function hold(person) {
  if (person.isPassing) return;
  storedTab.write({ ...person, tab: thisTab });
  note(person, thisTab);
}

/** Lets another tab, or this one after a reload, take the person up at once. @param {Person} person */
export function letGo(person) {
  if (knownAs(person.id)?.tab === thisTab) note(person, undefined);
}

export const forgetTab = () => storedTab.remove();

export function forgetOldPeople() {
  const old = everyone().filter((known, index) =>
    !isInAnotherTab(known) && (index >= mostKnown || !(Date.now() - known.seen < eveningMs)));
  for (const { id } of old) storedPerson(id).remove();
}
