// Hands each key, gamepad and finger to a player or to the page.

import { watchGamepads } from "./gamepads.js";
import { bindingOf, layoutsFor, learnLabel, rebind, reservedKeys } from "./keys.js";
import { Repeater } from "./repeater.js";
import { watchFingers } from "./touch.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {KeyboardEvent} event @returns {boolean} whether the key was for the page itself */
function takeForPage(app, event) {
  if (app.rebinding) {
    if (event.repeat) return true;
    if (!reservedKeys.test(event.code)) rebind(app.rebinding.layout, app.rebinding.action, event.code);
    app.set({ rebinding: null });
    return event.code !== "Tab";
  }
  if (event.code === "Escape") {
    if (!event.repeat) app.back();
    return true;
  }
  return false;
}

/** @param {App} app @param {Repeater} repeater @param {KeyboardEvent} event @returns {boolean} if it was used */
function takeKey(app, repeater, event) {
  const { match } = app;
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (takeForPage(app, event)) return true;
  const focus = event.target instanceof Element ? event.target : document.body;
  if (!match?.state || app.sheet || focus.matches("input, select")) return false;
  const binding = bindingOf(event.code, layoutsFor(match.own.length));
  const isPress = event.code === "Space" || event.code === "Enter";
  // Whoever has tabbed to a button means to press it.
  if (isPress && focus.matches("button, summary, a")) return false;
  if (binding && match.state.phase === "playing") {
    if (!event.repeat) repeater.press(event.code, binding.player, binding.action);
  } else if (event.key === "/" || event.code === "Slash") {
    app.openChat();
  } else if (isPress) {
    if (!event.repeat) app.proceed();
  } else {
    return false;
  }
  return true;
}

/** @param {App} app @param {Repeater} repeater */
function dealGamepads(app, repeater) {
  /** @type {Map<number, number>} The player of each gamepad. */
  const players = new Map();
  addEventListener("gamepaddisconnected", ({ gamepad }) => players.delete(gamepad.index));
  watchGamepads((pad, input, isDown) => {
    const [match, source] = [app.match, `pad ${pad} ${input}`];
    if (!isDown) repeater.release(source);
    if (!isDown || !match?.state) return;
    const [count, isPlaying] = [match.own.length, match.state.phase === "playing"];
    if ((players.get(pad) ?? count) >= count) {
      // The last player who has none gets it, which leaves the keyboard to the first.
      players.delete(pad);
      const free = [...match.own.keys()].filter((player) => ![...players.values()].includes(player)).pop();
      if (free === undefined && match.state.phase === "lobby") match.send("sit", { name: "" });
      players.set(pad, free ?? count);
      if (!isPlaying) return;
    }
    if (input !== "start") repeater.press(source, players.get(pad) ?? 0, input);
    else if (isPlaying || app.sheet) app.back();
    else app.proceed();
  });
}

/** @param {App} app */
export function watchControls(app) {
  const repeater = new Repeater((player, action) => {
    // A finger on a button that has gone with its round may never be heard to lift.
    if (app.match?.state?.phase === "playing") app.act(player, action);
    else repeater.releaseAll();
  });
  addEventListener("keydown", (event) => {
    learnLabel(event);
    if (takeKey(app, repeater, event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => repeater.release(event.code));
  addEventListener("blur", () => repeater.releaseAll());
  watchFingers(repeater);
  dealGamepads(app, repeater);
}
