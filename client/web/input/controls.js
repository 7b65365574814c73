// Hands each key, gamepad and finger to a player or to the page.

import { forgetPress, guardAgainstDoubleTaps, isSecondPress } from "./double_taps.js";
import { watchGamepads } from "./gamepads.js";
import { bindingOf, isPress, layoutsFor, learnLabel, rebind, reservedKeys } from "./keys.js";
import { Repeater } from "./repeater.js";
import { watchFingers } from "./touch.js";
import { isField, isText } from "./typing.js";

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
    const wasStranded = app.typing.isStranded && !app.isChatting;
    app.typing.end();
    if (!event.repeat && !wasStranded) app.back();
    return true;
  }
  return false;
}

/**
 * A key is text while a field has the focus, while the chat is open, and for as long as typing goes on.
 * @param {App} app @param {KeyboardEvent} event @returns {"typed" | "dropped" | null} null if it is not text
 */
function takeAsText(app, event) {
  const { typing } = app;
  if (isField(event.target)) {
    if (event.key !== "Enter") return "typed";
    typing.end();
    return isSecondPress(event) ? "dropped" : "typed";
  }
  if (app.isChatting && !app.sheet) {
    // The key then goes to the field.
    if (isText(event) || event.key === "Enter") app.openChat();
    return "typed";
  }
  if (!typing.isUnderWay || /^(Shift|CapsLock)$/.test(event.key)) return null;
  if (isText(event)) typing.goOn();
  else typing.end();
  return isText(event) || event.key === "Enter" ? "dropped" : null;
}

/** @param {App} app @param {Repeater} repeater @param {KeyboardEvent} event @returns {boolean} if it was used */
function takeKey(app, repeater, event) {
  if (!isPress(event)) forgetPress();
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (takeForPage(app, event)) return true;
  // Whoever has tabbed to a button means to press it.
  const control = event.target instanceof Element && event.target.closest("button, summary, select, [role=switch]");
  if (control && isPress(event)) return isSecondPress(event);
  const text = takeAsText(app, event);
  if (text) return text === "dropped";
  return !app.sheet && !(control instanceof HTMLSelectElement) && takeForGame(app, repeater, event);
}

/** @param {App} app @param {Repeater} repeater @param {KeyboardEvent} event @returns {boolean} if it was used */
function takeForGame(app, repeater, event) {
  const { match } = app;
  if (!match?.state || match.link.status === "ended") return false;
  const binding = bindingOf(event.code, layoutsFor(match.own.length));
  // In the yard, Space and Enter start the round or say that one is ready.
  if (binding && (match.state.phase === "playing" || (match.yard && !isPress(event)))) {
    if (!event.repeat) repeater.press(event.code, binding.player, binding.action);
  } else if (event.key === "/" || event.code === "Slash") {
    app.openChat();
  } else if (isPress(event)) {
    if (!isSecondPress(event)) app.proceed();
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
      if (free === undefined && match.state.phase === "lobby" && match.may("sit")) match.send("sit", { name: "" });
      players.set(pad, free ?? count);
      if (!isPlaying) return;
    }
    if (input !== "start") repeater.press(source, players.get(pad) ?? 0, input);
    else if (isPlaying || app.sheet) app.back();
    else if (!isSecondPress({ code: source, timeStamp: performance.now() })) app.proceed();
  });
}

/** @param {App} app */
export function watchControls(app) {
  let phase = "";
  const repeater = new Repeater((player, action) => {
    // A finger on a button that has gone with its view may never be heard to lift.
    if (app.match?.state?.phase !== phase) repeater.releaseAll();
    phase = app.match?.state?.phase ?? "";
    app.act(player, action);
  });
  addEventListener("keydown", (event) => {
    learnLabel(event);
    if (takeKey(app, repeater, event)) event.preventDefault();
  });
  addEventListener("input", (event) => {
    if (!isField(event.target)) return;
    forgetPress();
    app.typing.goOn();
  });
  for (const type of ["pointerdown", "submit"]) addEventListener(type, () => app.typing.end());
  addEventListener("keyup", (event) => repeater.release(event.code));
  addEventListener("blur", () => repeater.releaseAll());
  guardAgainstDoubleTaps();
  watchFingers(repeater);
  dealGamepads(app, repeater);
}
