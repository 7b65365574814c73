// The buttons of a projector that is the host, or at which people sit.

import { stageWonTo } from "../model/state.js";
import { tr } from "../texts.js";
import { button, h } from "../views/dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** Whether those who sit here have asked for the players' lobby. */
export let isArranging = false;

export const isUpright = () => innerWidth < innerHeight;

export function stopArranging() {
  isArranging = false;
}

/** @param {App} app @param {boolean} isWanted */
export function arrange(app, isWanted) {
  isArranging = isWanted;
  if (app.match?.state?.phase === "over") app.match.send("reset", { if_over: true });
  app.changed();
}

/** For those who sit here. @param {App} app @param {Match} match @param {State} state */
export function steering(app, match, state) {
  const [isLobby, next] = [state.phase === "lobby", stageWonTo(state)];
  return (match.isHost || (isLobby && match.own.length > 0)) && h(".steering", {},
    button(match.isHost ? tr("Choose the game") : tr("Players and settings"), () => arrange(app, true)),
    match.isHost && next && button(tr("Next stage"), () => match.start(next), { class: "primary" }),
    match.isHost && match.may("start") && button(tr("Start"), () => match.start(), { class: "primary" }));
}
