// The room's screen: the views of `?watch`, to be read from the back with nobody at the keys.

import { arena } from "./arena.js";
import { ceremony } from "./ceremony.js";
import { foyer } from "./foyer.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {(app: App, match: Match, state: State) => Tag} View */

export const projectorViews = { lobby: foyer, playing: arena, over: ceremony };
