// Between rounds: the yard, the game and the way into it. All else is one press away.

import { actions, isPress, keyFor, keyLabel, layoutsFor, spareKeyFor } from "../input/keys.js";
import { tr } from "../texts.js";
import { ticker } from "./chat.js";
import { roundLabel } from "./cup.js";
import { button, h, icon, title } from "./dom.js";
import { aboutGame, gameName } from "./games.js";
import { approvalButton, hallNews } from "./hall.js";
import { actionLabel, invitation, isAllowed, menuButtons, named } from "./parts.js";
import { playerList } from "./roster.js";
import { thumbs, touchProps } from "./thumbs.js";
import { yardBoard } from "./yard.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {App} app @param {Match} match @param {State} state */
const gameButton = (app, match, state) => button([
  h("strong", {}, gameName(state)),
  h("small", {}, match.may("configure") ? tr("Change") : tr("More"), icon("forward")),
  h("span", {}, state.cup && `${roundLabel(state)} · `, aboutGame(state)),
], () => app.set({ sheet: "games" }), { class: "next-game" });

/** A guest has just scanned it, and finds it in the menu. @param {App} app @param {Match} match */
const codeButton = (app, match) => match.isHost && match.urls.length > 0
  && button([invitation(app, match, false), h("strong", {}, tr("Scan to play"))],
    () => app.set({ sheet: "invite" }), { class: "code" });

/** @param {Match} match */
function errandOf({ own, isReady }) {
  if (own.length === 0) return tr("You are watching.");
  return isReady ? tr("Ready! Try the safe with a friend.") : tr("Push your crate to the ship to be ready.");
}

/** @param {App} app @param {Match} match @param {State} state @param {boolean} isAlone */
const waysOn = (app, match, state, isAlone) => h(".ways-on", {},
  approvalButton(app, match)
  || button(tr.plural("{} player", "{} players", state.hall?.players ?? state.seats.length), () =>
    app.set({ sheet: "roster" }), { class: "roster-button" }),
  match.own.length === 0 && match.may("sit")
  && button(tr("Take a seat"), () => app.sit(), { class: !match.isHost && "primary" }),
  match.may("ready") && !isAlone
  && button([match.isReady && icon("check"), tr("I am ready")], () => match.toggleReady(),
    { "class": match.isHost ? "ready" : "ready primary", "aria-pressed": String(match.isReady) }),
  match.isHost && button(tr("Start"), () => match.start(), { class: "primary", disabled: !match.may("start") }));

/** @param {string} label @param {string} code */
const keyEntry = (label, code) =>
  h("", {}, h("dt", {}, label), h("dd", {}, h("kbd", { translate: "no" }, keyLabel(code))));

/** Here Space and Enter lead on, and move no piece. @param {Match} match @param {State} board */
function keyCharts({ players, isHost }, board) {
  const layouts = layoutsFor(players.length);
  const entries = (/** @type {string} */ layout) => actions.map((action) => {
    const code = [keyFor(layout, action), spareKeyFor(layout, action)].find((each) => !isPress({ code: each }));
    return code && isAllowed(board, action) && keyEntry(actionLabel(action), code);
  });
  return h(".charts", {},
    players.slice(0, layouts.length).map((seat, player) =>
      h("", { key: seat.seat }, players.length > 1 && named(seat), h("dl.keys", {}, entries(layouts[player])))),
    players.length > 0 && h("dl.keys", {}, keyEntry(isHost ? tr("Start") : tr("Ready"), "Space")));
}

/** @param {App} app @param {Match} match @param {State} state */
export function lobbyView(app, match, state) {
  const { awaited } = match;
  const isAlone = match.isHost && awaited.length === match.own.length;
  const count = !isAlone && tr("Ready: {} of {}", awaited.filter((seat) => seat.ready).length, awaited.length);
  return h("main.lobby", { key: "lobby", ...touchProps(app, "") },
    h("header", {}, title([match.room && `${match.room} · `, h("bdi", {}, match.server)])),
    menuButtons(app),
    h(".notices", {}, gameButton(app, match, state), codeButton(app, match), playerList(state)),
    yardBoard(),
    h(".errand", {}, h("p", { role: "status", class: match.isReady && "done" }, errandOf(match)),
      ticker(match, hallNews(match, state) || count)),
    waysOn(app, match, state, isAlone),
    app.touch === "none" ? keyCharts(match, match.yard ?? state) : thumbs(app, match.yard ?? state));
}
