// The buttons under the thumbs, which are the same in the yard and in a round.

import { calloutOf } from "../draw/callouts.js";
import { paintOfSeat } from "../draw/sprites.js";
import { settings } from "../storage/settings.js";
import { tr } from "../texts.js";
import { h, icon } from "./dom.js";
import { actionLabel, isAllowed } from "./parts.js";

/** @import { App } from "../app.js" */

/** Each list is a column. A button whose neighbour the rules forbid takes its room, so that none moves away. */
const [steering, handling] = /** @type {Action[][][]} */ ([
  [["left"], ["right"]],
  [["ccw", "hold"], ["up", "down"], ["cw", "drop"]],
]);

/** @param {Action} action @param {string | undefined} urged the mark of a hint, which may be this button's */
const padButton = (action, urged) => h("button",
  { "key": action, "data-action": action, "class": action === urged && "urged" },
  icon(action), h("span", {}, actionLabel(action)));

/** What a view that has `thumbs` says of itself. @param {App} app @param {string} look its other classes */
export const touchProps = ({ touch }, look) =>
  ({ "class": `touch-${touch} ${settings.mirrored ? "mirrored" : ""} ${look}`, "data-swipes": touch === "swipes" });

/** @param {App} app @param {State} state */
export function thumbs(app, state) {
  if (app.touch === "none") return null;
  const { hint } = app.lessons;
  const urged = hint ? calloutOf(state, hint)?.mark : undefined;
  const style = { "--seat": paintOfSeat(state, app.match?.own[0] ?? 0).color };
  /** @param {string} name @param {Action[][]} columns */
  const pad = (name, columns) => h(`.pad.${name}`, { key: name, style },
    columns.map((column) => h("", {}, column.map((action) => isAllowed(state, action) && padButton(action, urged)))));
  if (app.touch !== "swipes") return [pad("steering-pad", steering), pad("handling-pad", handling)];
  const advice = tr("Drag to move or lift. Tap the left or right half to turn. Flick down to drop.");
  return [h("p.pad.steering-pad", { key: "advice" }, advice), pad("handling-pad", [["hold"]])];
}
