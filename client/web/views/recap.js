// The play of the round, in the results.

import { tr } from "../words.js";
import { h } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @type {(app: App, match: Match) => Content} */
export const playOfRound = () => h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }));
