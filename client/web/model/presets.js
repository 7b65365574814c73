// What each preset sets, so that the lobby can tell a game as it comes from a custom one. See docs/rules.md.

const standard = {
  mode: "coop", width: null, height: 30, section_width: 20, pieces: "tetromino", randomizer: "bag", previews: 3,
  gravity_ticks: 30, speed_up: true, lock_delay_ticks: 30, push: true, kicks: true, hard_drop: true, hold: true,
  revive: true, max_lifts: 10, time_limit_ticks: null,
};
const party = { section_width: 10, steals_and_assists: true };
const contest = { ...party, time_limit_ticks: 10800, shove_ticks: 6, knockout_ticks: 300 };

/** @type {Record<string, object>} */
const presets = {
  cargo: { ...party, mode: "cargo", knockout_ticks: 180 },
  tug: { ...contest, mode: "tug", speed_up: false },
  versus: { ...contest, mode: "versus", lane_ticks: 900 },
  original: {
    section_width: null, pieces: "original", randomizer: "uniform", previews: 1, speed_up: false, lock_delay_ticks: 0,
    kicks: false, hard_drop: false, hold: false, revive: false, max_lifts: null,
  },
  sprint: { width: 10, height: 22, previews: 5, gravity_ticks: 60, speed_up: false, goal_rows: 40 },
};

/** @param {State["rules"]} rules @returns {string} the preset, or "custom". A stage sets its own height and speed. */
export function cardOf({ preset, stage, ...settings }) {
  /** @type {State["rules"]} */
  const usual = { ...standard, ...presets[preset] };
  const isUsual = (/** @type {string} */ key) =>
    settings[key] === usual[key] || (stage && (key === "height" || key === "gravity_ticks"));
  return Object.keys({ ...usual, ...settings }).every(isUsual) ? preset : "custom";
}
