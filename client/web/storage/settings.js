// The settings, which all tabs share.

import { Stored } from "./stored.js";

const stored = new Stored("localStorage", "settings", 1);

export const settings = {
  name: "",
  language: "auto",
  volume: 60,
  /** -1 until it is chosen. */
  music_volume: -1,
  vibration: true,
  /** "auto", "buttons", "swipes", "pad" or "none" */
  touch: "auto",
  mirrored: false,
  repeat_delay_ms: 167,
  repeat_interval_ms: 33,
  /** @type {Record<string, string>} The codes that differ from the usual, by "LAYOUT.ACTION". */
  keys: {},
  /** @type {Record<string, boolean>} The demos and hints that have been shown, by name. */
  met: {},
};

/** Whether storage has refused a change, and so holds older settings than these. */
let isAhead = false;

export const areSettingsLater = () => stored.isLater;

/** Takes in what other tabs have changed. A value of the wrong type is passed over. */
export function readSettings() {
  const found = (!isAhead && stored.read()) || {};
  for (const [key, usual] of Object.entries(settings)) {
    if (found[key] !== null && typeof found[key] === typeof usual) Reflect.set(settings, key, found[key]);
  }
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  readSettings();
  isAhead = !stored.write(Object.assign(settings, changes));
}

/** @param {() => void} changed is called when another tab has changed them */
export function watchSettings(changed) {
  readSettings();
  addEventListener("storage", ({ key }) => {
    if (key !== stored.key) return;
    readSettings();
    changed();
  });
}
