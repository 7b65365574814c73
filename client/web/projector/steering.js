// The buttons of a projector that is the host, or at which people sit.

import { stageWonTo } from "../model/state.js";
import { tr } from "../texts.js";
import { button, h } from "../views/dom.js";
import { approvalButton } from "../views/hall.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

export const isUpright = () => innerWidth < innerHeight;

/** @param {Match} match @param {State} state */
function wayOn(match, state) {
  const [{ phase, cup }, next] = [state, stageWonTo(state)];
  const inCup = cup && (cup.played < cup.rounds ? tr("Next round") : tr("New cup"));
  const again = next ? tr("Next stage") : inCup ?? tr("Play again");
  const disabled = !match.may(phase === "lobby" ? "start" : "reset");
  return button(phase === "lobby" ? tr("Start") : again, () => match.start(next), { class: "primary", disabled });
}

/** @param {App} app @param {Match} match @param {State} state */
export function steering(app, match, state) {
  const [isLobby, { isHost }] = [state.phase === "lobby", match];
  return (isHost || (isLobby && match.own.length > 0)) && h(".steering", {},
    isLobby && (approvalButton(app, match) || button(tr("Players"), () => app.set({ sheet: "roster" }))),
    isLobby && isHost && button(tr("Choose the game"), () => app.set({ sheet: "games" })),
    !isLobby && !state.hall?.playing && button(tr("To the lobby"), () => match.send("reset", { if_over: true })),
    isHost && !state.hall?.playing && wayOn(match, state));
}
