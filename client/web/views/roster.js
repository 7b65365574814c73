// Who is in the lobby: one's own name and side, the others, and the bots.

import { teams } from "../draw/sprites.js";
import { changeSettings } from "../storage/settings.js";
import { nameOf, teamLabel, tr } from "../texts.js";
import { button, h, icon, iconButton, tinted } from "./dom.js";
import { handicapsLabel } from "./moderation.js";
import { named, portrait } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @returns {Record<string, string>} */
const strengths = () => ({ easy: tr("Easy"), normal: tr("Normal"), hard: tr("Hard") });

/** @param {Match} match @param {number} seat @param {number | null} chosen */
const sides = (match, seat, chosen) => h(".choices", { "role": "group", "aria-label": tr("Team") },
  teams.map(({ mark }, team) => button([icon(mark), teamLabel(team)],
    () => match.send("set_team", { seat, team }), { "aria-pressed": String(team === chosen) })));

/** @param {App} app @param {Match} match @param {Seat} own @param {number} player */
function ownCard(app, match, own, player) {
  const { seat, name, team } = own;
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
  return h(".own", { key: seat, style: tinted(seat) },
    h(".row", {}, portrait(own),
      h("input", { ...field, "aria-label": tr("Your name"), oninput, onblur, onkeydown }),
      match.own.length > 1 && iconButton("cross", tr("Remove {}", nameOf(name)), () => match.send("stand", { seat }))),
    team !== null && sides(match, seat, team));
}

/** @param {State} state @param {(seat: Seat) => Content} [more] what else each line has */
export const playerList = (state, more) => h("ul.players", { "tabindex": 0, "aria-label": tr("Players") },
  state.seats.map((seat) => h("li.row", { key: `${seat.seat} ${seat.person}`, class: seat.away && "away" },
    named(seat),
    seat.muted && icon("muted", tr("Muted")),
    seat.seat === state.host && icon("crown", tr("Host")),
    seat.ready && icon("check", tr("Ready")),
    more?.(seat))));

/** @type {import("./sheets.js").Sheet} */
export function rosterSheet(app, match, state) {
  const mayAdd = app.touch === "none" && match.own.length === 1 && match.may("sit");
  const ofBot = (/** @type {Seat} */ { bot, strength, name, person }) => bot && [
    h("small", {}, strengths()[String(strength)]),
    match.may("moderate") && iconButton("cross", tr("Remove {}", nameOf(name)), () => match.send("kick", { person })),
  ];
  const bots = Object.entries(strengths())
    .map(([strength, label]) => button(label, () => match.send("add_bot", { strength })));
  return [tr("Players"), h(".stack", {},
    match.players.map((seat, player) => ownCard(app, match, seat, player)),
    mayAdd && button([icon("plus"), tr("Add a player here")], () => app.sit(), { key: "add", class: "quiet" }),
    match.may("moderate") && h(".bots", { "key": "bots", "role": "group", "aria-label": tr("Add a bot") },
      h("small", {}, tr("Add a bot")), bots),
    state.locked && h("p.advice", {}, tr("The room is locked")),
    playerList(state, ofBot),
    match.may("configure") && button(tr("Hall"), () => app.set({ sheet: "hall" }), { key: "hall", class: "quiet" }),
    match.may("configure") && state.game.rivals
    && button(handicapsLabel(state), () => app.set({ sheet: "handicaps" }), { class: "quiet" }))];
}
