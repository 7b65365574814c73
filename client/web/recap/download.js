// Saves the latest round's recording, or a video of its play, as a file.

import { isInWeChat } from "../device/wechat.js";
import { tr } from "../texts.js";
import { button } from "../views/dom.js";
import { fetchText } from "./fetch.js";
import { film, filmFormat } from "./film.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** The browser may not have begun to save the file before then. */
const keptForMs = 60_000;

/** @type {Map<"replay" | "clip", number>} The percentage of each that is under way. */
const underWay = new Map();

/** @param {File} file */
export function handOut(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptForMs);
}

/**
 * @param {App} app
 * @param {"replay" | "clip"} what
 * @param {(progressed: (part: number) => void) => Promise<File | string>} make gives the file, or why there is none
 */
async function save(app, what, make) {
  if (underWay.has(what)) return;
  const progressed = (/** @type {number} */ part) => {
    if (underWay.get(what) !== Math.floor(100 * part)) app.changed();
    underWay.set(what, Math.floor(100 * part));
  };
  const made = isInWeChat()
    ? tr("WeChat cannot save files. Tap ··· at the top to open this page in your browser.")
    : await make(progressed);
  underWay.delete(what);
  app.changed();
  if (typeof made === "string") {
    app.refuse(made);
    return;
  }
  handOut(made);
  if (app.sheet === "menu") app.back();
}

/** Its label shows the progress. @param {App} app @param {Match} match */
export function downloadButton(app, match) {
  const { round, lines } = /** @type {Recap} */ (match.recap);
  const percent = underWay.get("replay");
  return button(percent === undefined ? tr("Download the replay") : tr("Fetching the replay: {}%", percent),
    () => save(app, "replay", async (progressed) => {
      const text = await fetchText(match, round, "recording", (fetched) => {
        progressed(fetched / lines);
        return true;
      });
      if (text === null) return tr("The server no longer has that replay.");
      return new File([text], `interlace-${round}.jsonl`, { type: "application/octet-stream" });
    }));
}

/** @param {App} app @param {{ round: string, lines: string, focus: Columns, caption: string }} play */
export function videoButton(app, { round, lines, focus, caption }) {
  const [type, percent] = [filmFormat()?.split(";")[0], underWay.get("clip")];
  return !!type && button(percent === undefined ? tr("Save as a video") : tr("Filming: {}%", percent),
    () => save(app, "clip", async (progressed) => {
      const video = await film(lines, focus, caption, progressed).catch(() => null);
      if (!video?.size) return tr("This browser could not make the video.");
      return new File([video], `interlace-${round}.${type.split("/")[1]}`, { type });
    }));
}
