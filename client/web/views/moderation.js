// The host's lists. Each command names the person whose line was pressed, so it cannot hit whoever has the seat next.

import { isHere, seatOf } from "../model/state.js";
import { nameOf, teamLabel, tr } from "../texts.js";
import { button, choice, h, toggle } from "./dom.js";
import { namesAsked } from "./hall.js";
import { handicapLabel, named } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @import { Sheet } from "./sheets.js" */

/** @param {string} name */
const plainName = (name) => h("span.named", {}, h("bdi", { translate: "no" }, name));

/** @param {string} name @param {...Content} controls */
const controlsOf = (name, ...controls) => h(".row", { "role": "group", "aria-label": name }, controls);

/** @param {App} app @param {Match} match @param {string} name @param {{ person: number, muted: boolean }} whom */
const sanctions = (app, match, name, { person, muted }) => [
  button(muted ? tr("Unmute") : tr("Mute"), () => match.send("mute", { person, muted: !muted })),
  button(tr("Kick"), () => match.send("kick", { person })),
  button(tr("Ban"), () => app.ask({
    text: tr("Ban {}?", name), answer: tr("Ban"), right: "moderate",
    act: () => match.send("kick", { person, ban: true }),
  })),
];

/**
 * @param {App} app @param {Match} match @param {Tag} label
 * @param {{ key: string, person: number, name: string, muted: boolean, bot?: boolean, isPresent: boolean }} whom
 */
function playerLine(app, match, label, whom) {
  const [{ person }, name] = [whom, nameOf(whom.name)];
  const crown = () => app.ask({
    text: tr("Make {} the host?", name), answer: tr("Make host"), right: "set_host",
    act: () => match.send("set_host", { person }),
  });
  return h("li", { key: whom.key }, label, whom.bot
    ? button(tr("Remove"), () => match.send("kick", { person }))
    : controlsOf(name, sanctions(app, match, name, whom),
        whom.isPresent && match.may("set_host") && button(tr("Make host"), crown)));
}

/** @param {App} app @param {Match} match @param {State} state */
function playerLines(app, match, { seats, hall }) {
  if (!hall) {
    return seats.filter(({ person }) => person !== match.person).map((seat) =>
      playerLine(app, match, named(seat), { ...seat, key: `${seat.seat} ${seat.person}`, isPresent: isHere(seat) }));
  }
  return match.roster.filter(({ person }) => person !== match.person).map((entry) =>
    playerLine(app, match, plainName(`${nameOf(entry.name)} · ${tr("Table {}", entry.table)}`),
      { ...entry, key: `line ${entry.line}`, isPresent: !entry.away }));
}

/** @param {Match} match */
const approvalLines = (match) => namesAsked(match).map(({ line, asked }) => {
  const name = String(asked);
  const answer = (/** @type {boolean} */ approved) => match.send("approve", { line, name, approved });
  return h("li", { key: `${line} ${name}` }, plainName(name),
    controlsOf(name, button(tr("Approve"), () => answer(true)), button(tr("Refuse"), () => answer(false))));
});

/** @param {App} app @param {Match} match @param {Match["spectators"][0]} spectator */
function spectatorLine(app, match, { spectator: person, muted }) {
  const name = tr.as("name", "Spectator {}", person);
  return h("li", { key: person }, plainName(name), controlsOf(name, sanctions(app, match, name, { person, muted })));
}

/**
 * The cup's lines of those who are away, for a guest who is back on another device.
 * @param {App} app @param {Match} match @param {State} state
 */
function absentLines(app, match, state) {
  const heirs = state.seats.filter((seat) => !seat.bot && isHere(seat));
  const absent = (state.cup?.standings ?? []).filter((standing) => {
    const seat = seatOf(state, standing.seat);
    return seat ? !isHere(seat) : !match.roster.some(({ line, away }) => line === standing.line && !away);
  });
  return absent.map(({ line, name, points }) => {
    const handOver = (/** @type {Seat | null} */ heir) => heir && app.ask({
      text: tr("Give the points of {} to {}?", nameOf(name), nameOf(heir.name)), answer: tr("Hand over"),
      right: "moderate", act: () => match.send("hand_over", { line, seat: heir.seat, person: heir.person }),
    });
    return h("li", { key: line }, plainName(nameOf(name)), h("b", {}, tr.plural("{} point", "{} points", points)),
      controlsOf(nameOf(name),
        choice(tr("Hand over to"), null, [null, ...heirs], (heir) => (heir ? nameOf(heir.name) : "…"), handOver)));
  });
}

/** @param {string} heading @param {Tag[]} lines */
const section = (heading, lines) => lines.length > 0 && h(".part", {}, h("h2", {}, heading), h("ul.people", {}, lines));

/** @type {Sheet} */
export function playersSheet(app, match, state) {
  const lines = [
    ...playerLines(app, match, state),
    ...match.spectators.map((spectator) => spectatorLine(app, match, spectator)),
  ];
  const banned = match.bans.map(({ person, name }) => h("li", { key: person }, plainName(nameOf(name)),
    button(tr("Unban"), () => match.send("unban", { person }))));
  return [tr("Manage players"),
    section(tr("Names to approve"), approvalLines(match)),
    toggle(tr("Lock the room"), state.locked, (locked) => match.send("set_locked", { locked })),
    toggle(tr("Chat for everyone"), state.chat, (enabled) => match.send("set_chat", { enabled })),
    lines.length === 0 && h("p", {}, tr("Nobody else has joined yet.")),
    h("ul.people", {}, lines),
    section(tr("Away, with points in the cup"), absentLines(app, match, state)),
    section(tr("Banned"), banned)];
}

/** @param {State} state */
export const handicapsLabel = ({ game }) => (game.teams ? tr("Teams and handicaps") : tr("Handicaps"));

/** @type {Sheet} */
export function handicapsSheet(app, match, state) {
  const lines = state.seats.map((each) => {
    const { seat, person } = each;
    return h("li", { key: `${seat} ${person}` }, named(each), controlsOf(nameOf(each.name),
      each.team !== null
      && choice(tr("Team"), each.team, [0, 1], teamLabel, (team) => match.send("set_team", { seat, person, team })),
      choice(tr("Handicap"), each.handicap, [0, 1, 2, 3, 4, 5], handicapLabel,
        (handicap) => match.send("set_handicap", { seat, person, handicap }))));
  });
  return [handicapsLabel(state),
    h("p", {}, tr("A handicap multiplies a player's points, and rivals push that player more slowly.")),
    h("ul.people", {}, lines)];
}
