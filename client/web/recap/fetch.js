// Fetches the play of a round, or its recording, over the game's own connection.

/** @import { Match } from "../model/match.js" */

/** An answer may be lost with a connection. */
const patienceMs = 4000;
const mostCharacters = 32_000_000;

/** The server keeps one question for each connection, so they take turns. @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @param {Match} match @param {Record<string, string | number>} question @returns {Promise<Message | null>} */
const partFor = (match, question) => new Promise((resolve) => {
  let timer = 0;
  const ask = () => {
    if (match.link.status === "ended") return resolve(null);
    match.send("fetch", question);
    timer = setTimeout(ask, patienceMs);
    return undefined;
  };
  match.takePart = (part) => {
    if (Object.keys(question).some((key) => part[key] !== question[key])) return;
    clearTimeout(timer);
    resolve(part);
  };
  ask();
});

/**
 * @param {Match} match
 * @param {string} round
 * @param {"play" | "recording"} item
 * @param {(lines: number) => boolean} goesOn is told how many lines have come
 * @returns {Promise<string | null>} null if the server no longer has it
 */
export async function fetchText(match, round, item, goesOn) {
  let text = "";
  for (let from = 0; goesOn(from) && text.length < mostCharacters;) {
    const question = { round, item, from };
    const answer = turn.then(() => partFor(match, question));
    turn = answer;
    const part = await answer;
    if (typeof part?.text !== "string") break;
    text += part.text;
    if (part.next === null) return text;
    from = part.next;
  }
  return null;
}
