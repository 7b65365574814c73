// The play of the round and the download of its recording, whose code is loaded when it is first wanted.

import { tr } from "../words.js";
import { button, h } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const retryMs = 2000;

/** @type {typeof import("../later/play.js") | null} */
let loaded = null;
/** @type {Promise<void> | null} */
let loading = null;
let failures = 0;

/** A browser remembers an address that failed, so each try has its own. @param {App} app */
const load = (app) => (loading ??= import(`../later/play.js${failures ? `?${failures}` : ""}`).then(async (module) => {
  await module.styled;
  loaded = module;
  app.changed();
}).catch(() => {
  ++failures;
  setTimeout(() => {
    loading = null;
    app.changed();
  }, retryMs);
}));

/** The final board stands in until the play has come, or if none does. @param {App} app @param {Match} match */
export function playOfRound(app, match) {
  load(app);
  const board = h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }));
  return loaded?.playView(app, match, board) ?? board;
}

/** The menu stays open while its label shows the progress. @param {App} app @param {Match} match */
export const downloadItem = (app, match) => button(loaded?.downloadLabel() ?? tr("Download the replay"), async () => {
  await load(app);
  if (await loaded?.download(app, match) && app.sheet === "menu") app.back();
});
