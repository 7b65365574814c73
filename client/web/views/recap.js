// The play of the round and the download of its recording, whose code is loaded when it is first wanted.

import { tr } from "../words.js";
import { h } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @type {typeof import("../later/play.js") | null} */
let loaded = null;
let isAsked = false;

/** The final board stands in until the play has come, or if none does. @param {App} app @param {Match} match */
export function playOfRound(app, match) {
  if (!isAsked) {
    isAsked = true;
    import("../later/play.js").then(async (module) => {
      await module.styled;
      loaded = module;
      app.changed();
    }, () => {});
  }
  const board = h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }));
  return loaded?.playView(app, match, board) ?? board;
}

/** @param {App} app @param {Match} match */
export const downloadReplay = (app, match) =>
  import("../later/download.js").then(({ download }) => download(app, match), () => {});
