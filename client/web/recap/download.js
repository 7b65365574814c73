// Saves the latest round's recording as a file.

import { isInWeChat } from "../device/wechat.js";
import { tr } from "../texts.js";
import { button } from "../views/dom.js";
import { fetchText } from "./fetch.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** The browser may not have begun to save the file before then. */
const keptForMs = 60_000;

/** @type {number | null} Of the download that is under way. */
let percent = null;

/** @param {App} app @param {Match} match */
async function download(app, match) {
  if (!match.recap || percent !== null) return;
  if (isInWeChat()) {
    const message = tr("WeChat cannot save files. Tap ··· at the top to open this page in your browser.");
    match.audience.told({ code: "wechat", message });
    return;
  }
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
    return;
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `interlace-${round}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptForMs);
  if (app.sheet === "menu") app.back();
}

/** Its label shows the progress. @param {App} app @param {Match} match */
export const downloadButton = (app, match) =>
  button(percent === null ? tr("Download the replay") : tr("Fetching the replay: {}%", percent),
    () => download(app, match));
