// The settings behind the Custom card. Each control sends only its own, so that quick edits never undo each other.

import { clockLabel, tr } from "../words.js";
import { choice, h, toggle } from "./dom.js";

/** @import { Match } from "../model/match.js" */

const seconds = (/** @type {number} */ ticks) => tr("{} s", Number((ticks / 60).toPrecision(2)));

/** @param {Match} match @param {State} state */
function controlsFor(match, { rules }) {
  /** @param {string} key */
  const change = (key) => (/** @type {unknown} */ value) => match.send("configure", { rules: { [key]: value } });
  return {
    /** @type {(key: string, label: string, about: string) => Tag} */
    flag: (key, label, about) => toggle(explained(label, about), !!rules[key], change(key)),
    /** @type {(key: string, label: string, about: string, names: Record<string, string>) => Tag} */
    word: (key, label, about, names) => choice(explained(label, about), String(rules[key]), Object.keys(names),
      (value) => names[value] ?? tr.as("shapes", "Custom"), (value) => value in names && change(key)(value)),
    /**
     * The first stop stands for a setting that is left out of the rules.
     * @type {(key: string, label: string, about: string, stops: (number | null)[], show?: (n: number) => string,
     *   none?: string) => Tag}
     */
    number: (key, label, about, stops, show = String, none = "") => choice(explained(label, about),
      rules[key] === undefined ? stops[0] : rules[key], stops, (value) => (value === null ? none : show(Number(value))),
      change(key)),
  };
}

/** @param {string} label @param {string} about */
const explained = (label, about) => [label, h("small", {}, about)];

/** @param {ReturnType<typeof controlsFor>} controls @param {State["rules"]} rules */
const gameLines = ({ flag, word, number }, { mode, stage }) => [
  word("mode", tr("Mode"), tr("Who plays with whom, and what wins."),
    { cargo: tr("Cargo"), tug: tr("Tug"), versus: tr("Versus"), coop: tr("Co-op") }),
  word("pieces", tr("Shapes"), tr("The pieces that fall."), {
    original: tr.as("shapes", "Original"), large: tr.as("shapes", "Large"), tetromino: tr.as("shapes", "Four cells"),
  }),
  mode === "cargo" && number("lives", tr("Lives"), tr("How many crates may be lost."), [null, 1, 3, 5, 10, 20, 50, 99],
    String, stage ? tr("No limit") : tr("Automatic")),
  (mode === "cargo" || mode === "tug") && !stage && number("crate_ticks", tr("A crate every"),
    tr("The time between crates."), [null, 180, 300, 420, 600, 900, 1800], seconds, tr("Automatic")),
  mode === "coop" && number("goal_rows", tr("Rows to finish"),
    tr("Clearing this many ends the round, against the clock."), [null, 10, 20, 40, 100], String, tr("No limit")),
  flag("push", tr("Pushing"), tr("Moving into a piece pushes it.")),
  !stage && number("gravity_ticks", tr("A row falls in"), tr("How fast pieces fall at first."),
    [6, 12, 18, 30, 45, 60, 120], seconds),
  flag("speed_up", tr("Speed up"), tr("Pieces fall faster at each level.")),
  number("time_limit_ticks", tr("Time limit"), tr("The round ends when this is up."),
    [null, ...[1, 2, 3, 5, 10, 20].map((minutes) => minutes * 3600)], clockLabel, tr("No limit")),
  !stage && number("width", tr("Width"), tr("Columns. Automatic grows with the players."),
    [null, 10, 15, 20, 30, 40, 60, 100, 160, 320], String, tr("Automatic")),
  !stage && number("height", tr("Height"), tr("Rows from the top to the floor."), [15, 20, 25, 30, 40, 60]),
  number("section_width", tr("Section width"), tr("A row clears once it is full for this width."),
    [null, 5, 10, 15, 20, 30, 40], String, tr("Whole board")),
];

/** @param {ReturnType<typeof controlsFor>} controls */
const playerLines = ({ flag, number }) => [
  flag("revive", tr("Revive"), tr("Those who are out come back.")),
  number("knockout_ticks", tr("A knockout lasts"), tr("How long one who builds to the top sits out."),
    [null, 60, 180, 300, 600, 1200], seconds, tr("Off")),
  number("shove_ticks", tr("Shove delay"), tr("The wait between one sideways push and the next."), [0, 3, 6, 12, 30],
    (ticks) => (ticks ? seconds(ticks) : tr("Off"))),
  number("lane_ticks", tr("Lanes move every"), tr("Everyone moves over, so nobody keeps the best place."),
    [null, 600, 900, 1800, 3600], seconds, tr("Off")),
  flag("steals_and_assists", tr("Steals and assists"), tr("Count the pushes that spoil or make a clear.")),
  number("previews", tr("Previews"), tr("How many of your next pieces you see."), [1, 2, 3, 4, 5]),
  number("lock_delay_ticks", tr("Lock delay"), tr("How long a piece can still slide once it lands."),
    [0, 15, 30, 60, 120], seconds),
  number("max_lifts", tr("Lifts for each piece"), tr("How often a piece may move up."), [null, 0, 3, 10, 30], String,
    tr("No limit")),
  flag("hard_drop", tr.as("rule", "Drop"), tr("One key sends a piece straight down.")),
  flag("hold", tr.as("rule", "Hold"), tr("Put a piece aside for later.")),
  flag("kicks", tr("Wall kicks"), tr("A piece with no room to turn hops aside.")),
];

/** @param {Match} match @param {State} state */
export function rulesForm(match, state) {
  const controls = controlsFor(match, state);
  return h("fieldset.rules", { disabled: !match.isHost }, gameLines(controls, state.rules), playerLines(controls),
    toggle(tr("Only the host may start and pause"), state.host_only,
      (on) => match.send("set_host_only", { host_only: on })));
}
