// A hall: where one stands in it, and how its host runs it.

import { nameOf, tr } from "../texts.js";
import { button, choice, h, toggle } from "./dom.js";
import { openShelf } from "./shelf.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

const tableSizes = [0, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 32, 64];
const pauses = [0, 10, 20, 30, 60];

/** @param {Hall} hall */
export const tableLabel = ({ table, top }) => (top ? tr("Top table") : tr("Table {}", table));

/** @param {Match} match @param {State} state @param {Hall} hall */
function standingLabel({ own }, { cup, phase }, { place, tables, players }) {
  if (place !== null && phase === "playing") return tr("Crew {} of {}", place, tables);
  const line = cup?.played && cup.standings.find(({ seat }) => seat === own[0]);
  return line && tr("You are {} of {}", line.place, Math.max(line.place, players));
}

/** @param {State} state */
function waitLabel({ hall, phase, next_in: nextIn }) {
  if (nextIn !== null) return tr("Next round in {} s", nextIn);
  if (!hall) return "";
  if (phase === "lobby" && hall.playing > 0) return tr("You play in the next round.");
  if (hall.ends_in !== null) return tr("Ends in {} s", hall.ends_in);
  return phase === "over" && hall.playing > 0
    && tr.plural("{} table still plays", "{} tables still play", hall.playing);
}

/** One's table, one's place, and what is being waited for. @param {Match} match @param {State} state */
export function hallNews(match, state) {
  const { hall } = state;
  const table = hall && (match.isVisiting ? tr("Watching table {}", hall.table) : tableLabel(hall));
  const parts = [table, hall && standingLabel(match, state, hall), waitLabel(state)].filter(Boolean);
  return parts.length > 0 && h("span.hall-news", { key: "news" }, parts.map((part) => h("span", {}, part)));
}

/** @param {Match} match */
export const namesAsked = ({ roster }) => roster.filter(({ asked }) => asked !== null);

/** For names or stages that wait for the host's word. @param {App} app @param {Match} match */
export function approvalButton(app, match) {
  const [names, stages] = [match.may("moderate") ? namesAsked(match).length : 0, match.offers.length];
  const label = names > 0
    ? tr.plural("{} name to approve", "{} names to approve", names)
    : tr.plural("{} stage is offered", "{} stages are offered", stages);
  return names + stages > 0
    && button(label, () => (names > 0 ? app.set({ sheet: "players" }) : openShelf(app, match)), { class: "approvals" });
}

/** @type {import("./sheets.js").Sheet} */
export function hallSheet(_app, match, state) {
  /** @type {Record<string, string>} */
  const namings = { own: tr("Their own"), approved: tr("Approved by me"), generated: tr("Made up") };
  /** @param {Tag} control @param {string} help */
  const explained = (control, help) => h("", {}, control, h("p.advice", {}, help));
  const tables = match.roster.reduce((all, { table, name }) => {
    (all[table] ??= []).push(nameOf(name));
    return all;
  }, /** @type {string[][]} */ ([]));
  return [tr("Hall"), h(".stack", {},
    h("fieldset.stack", { disabled: !match.may("configure") },
      explained(choice(tr("Tables"), state.hall?.size ?? 0, tableSizes,
        (size) => (size ? tr("Up to {}", size) : tr("One board")), (size) => match.send("set_tables", { size })),
      tr("Tables seat up to 512 from one code, under one cup.")),
      explained(choice(tr("Names"), state.names, Object.keys(namings), (key) => namings[key],
        (names) => match.send("set_names", { names })),
      tr("Guests go by a made-up name until theirs is approved."))),
    choice(tr("Next round"), state.auto_next, pauses,
      (seconds) => (seconds ? tr("After {} s", seconds) : tr("By hand")),
      (seconds) => match.send("set_auto_next", { seconds })),
    !!match.room && explained(
      toggle(tr("List this room"), state.listed, (listed) => match.send("set_listed", { listed })),
      tr("Anyone on this server can then join without the code.")),
    state.hall && tables.map((names, table) => h("p.advice", { key: table },
      h("b", {}, tr("Table {}", table)), " ", h("bdi", { translate: "no" }, names.join(", ")))))];
}
