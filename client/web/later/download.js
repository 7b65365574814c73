// Saves the latest round's recording as a file.

import { tr } from "../words.js";
import { fetchText } from "./fetch.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** The browser may not have begun to save the file before then. */
const keptForMs = 60_000;

/** @type {number | null} Of the download that is under way. */
let percent = null;

export const downloadLabel = () =>
  (percent === null ? tr("Download the replay") : tr("Fetching the replay: {}%", percent));

/** @param {App} app @param {Match} match @returns {Promise<boolean>} whether one began, and has now ended */
export async function download(app, match) {
  if (!match.recap || percent !== null) return false;
  const { round, lines } = match.recap;
  const text = await fetchText(match, round, "recording", (fetched) => {
    percent = Math.floor(100 * fetched / lines);
    app.changed();
    return true;
  });
  percent = null;
  app.changed();
  if (text === null) {
    match.audience.told({ code: "gone", message: tr("The server no longer has that replay.") });
    return true;
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `interlace-${round}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptForMs);
  return true;
}
