// Between rounds: who is here, what will be played, and how others join.

import { teams } from "../draw/sprites.js";
import { layoutsFor } from "../input/keys.js";
import { changeSettings } from "../storage/settings.js";
import { nameOf, teamLabel, tr } from "../texts.js";
import { cupPanel } from "./cup.js";
import { badge, button, h, icon, iconButton, panel, tinted, title } from "./dom.js";
import { gamePanel } from "./games.js";
import { handicapsLabel } from "./moderation.js";
import { invitation, keyChart, menuButtons, named, nextRound } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @returns {Record<string, string>} */
const strengths = () => ({ easy: tr("Easy"), normal: tr("Normal"), hard: tr("Hard") });

export const howToPlay = () =>
  tr("Fill rows to clear them. Move into another piece to push it: the whole chain moves, or none of it does.");

/** @param {Match} match @param {number} seat @param {number | null} chosen */
const sides = (match, seat, chosen) => h(".choices", { "role": "group", "aria-label": tr("Team") },
  teams.map(({ mark }, team) => button([icon(mark), teamLabel(team)],
    () => match.send("set_team", { seat, team }), { "aria-pressed": String(team === chosen) })));

/** @param {App} app @param {Match} match @param {State} state @param {Seat} seat @param {number} player */
function ownCard(app, match, state, { seat, name, team }, player) {
  // The name goes as it is typed, since the round may start at any moment.
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    match.send("rename", { seat, name: target.value });
    if (player === 0) changeSettings({ name: target.value });
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onblur = ({ target }) => {
    target.value = nameOf(name);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.isComposing) app.focusView();
  };
  const disabled = !match.may("rename");
  const field = { type: "text", value: nameOf(name), maxlength: 32, disabled, enterkeyhint: "done" };
  return h(".panel.own", { key: seat, style: tinted(seat) },
    h(".row", {}, badge(seat), h("input", { ...field, "aria-label": tr("Your name"), oninput, onblur, onkeydown }),
      match.own.length > 1 && iconButton("cross", tr("Remove {}", nameOf(name)), () => match.send("stand", { seat }))),
    team !== null && sides(match, seat, team),
    app.touch === "none" && keyChart(state, layoutsFor(match.own.length)[player]));
}

/** @param {State} state @param {Seat} seat */
const marksOf = (state, seat) => [
  seat.muted && icon("muted", tr("Muted")),
  seat.seat === state.host && icon("crown", tr("Host")),
  seat.ready && icon("check", tr("Ready")),
];

/** @param {App} app @param {Match} match @param {State} state */
function playersPanel(app, match, state) {
  const lines = state.seats.map((seat) => h("li.row",
    { key: `${seat.seat} ${seat.person}`, class: seat.away && "away" },
    named(seat), marksOf(state, seat),
    seat.bot && h("small", {}, strengths()[String(seat.strength)]),
    seat.bot && match.may("moderate")
    && iconButton("cross", tr("Remove {}", nameOf(seat.name)),
      () => match.send("kick", { person: seat.person }))));
  const bots = Object.entries(strengths())
    .map(([strength, label]) => button(label, () => match.send("add_bot", { strength })));
  return panel("players", tr.plural("{} player", "{} players", state.seats.length),
    state.locked && h("p.advice", {}, tr("The room is locked")),
    h("ul", { "tabindex": 0, "aria-label": tr("Players") }, lines),
    match.may("moderate") && h(".bots", { "role": "group", "aria-label": tr("Add a bot") },
      h("small", {}, tr("Add a bot")), bots),
    match.may("configure") && state.game.rivals
    && button(handicapsLabel(state), () => app.set({ sheet: "handicaps" }), { class: "quiet" }));
}

/** @param {App} app @param {Match} match @param {State} state @param {Content} [back] a way out */
export function lobbyView(app, match, state, back) {
  const mayAdd = app.touch === "none" && match.own.length === 1 && match.may("sit");
  return h("main.lobby", { key: "lobby" },
    h("header", {}, back, title(h("bdi", {}, match.server)), menuButtons(app)),
    h(".scroll", {}, h(".columns", {},
      h(".column", { class: match.isHost && "wide" }, gamePanel(app, match, state), cupPanel(match, state)),
      h(".column", {},
        h(".owns", {},
          match.players.map((seat, player) => ownCard(app, match, state, seat, player)),
          mayAdd && button([icon("plus"), tr("Add a player here")], () => app.sit(), { class: "quiet" })),
        playersPanel(app, match, state)),
      h(".column", {},
        match.urls.length > 0 && panel("invite", tr("Scan to join"), invitation(app, match)),
        panel("how", tr("How to play"), h("p", {}, howToPlay()))))),
    nextRound(app, match, state));
}
