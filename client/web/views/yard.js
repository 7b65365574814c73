// The lobby's live board.

import { tr } from "../texts.js";
import { h } from "./dom.js";

/** The app draws the yard on it. */
export const yardBoard = () => h(".board", {}, h("canvas.yard", { "role": "img", "aria-label": tr("The board") }));
