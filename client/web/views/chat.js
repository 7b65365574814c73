// The chat. It lies outside the other views, so that a line being typed outlives the start or end of a round.

import { nameOf, sentenceOf, tr } from "../texts.js";
import { h, icon, iconButton, tinted } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

export const freshForMs = 6000;

/** @param {Told} line */
function speakerOf({ from = "", seat, spectator, reason }) {
  if (reason) return null;
  if (typeof seat === "number") return h("bdi.speaker", { style: tinted(seat), translate: "no" }, nameOf(from));
  return h("bdi.speaker", {}, spectator === undefined
    ? tr.as("name", "Spectator")
    : tr.as("name", "Spectator {}", spectator));
}

/**
 * The latest line, in a place of its own beside a board. A screen reader has it from the chat's log.
 * @param {Match} match @param {Content} [otherwise]
 */
export function ticker({ chat }, otherwise) {
  const line = chat[chat.length - 1];
  if (!line || performance.now() - line.at >= freshForMs) return h("p.ticker", {}, otherwise);
  return h("p.ticker.fresh", { "aria-hidden": "true" }, speakerOf(line), h("bdi", {}, sentenceOf(line)));
}

/** @param {App} app @param {Match} match @param {State} state */
export function chatView(app, match, state) {
  const onsubmit = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const text = String(new FormData(event.target).get("text")).trim();
    // While the connection is down, the line stays in the field.
    if (text && !match.send("chat", { text })) return;
    event.target.reset();
    if (!text || match.state?.phase === "playing") app.closeChat();
    else document.getElementById("chat")?.focus();
  };
  // Beside the results it is always in sight, and is open only while it is in use.
  const onblur = (/** @type {{ currentTarget: Element, relatedTarget: Element | null }} */ event) => {
    const isInUse = event.currentTarget.closest(".chat")?.querySelector("input")?.value
      || event.relatedTarget?.closest(".chat") || !document.hasFocus();
    if (!isInUse && !app.hasFingers) app.set({ isChatting: false });
  };
  const silence = state.chat ? tr("You are muted") : tr("The chat is off");
  const mayChat = match.may("chat");
  const lines = match.chat.map((line, index) => {
    const isFresh = performance.now() - line.at < freshForMs && index >= match.chat.length - 3;
    return h("p", { key: line.number, class: isFresh && "fresh" }, speakerOf(line), h("bdi", {}, sentenceOf(line)));
  });
  // It can take the focus, so that a click anywhere in it leaves it open.
  const frame = { "key": "chat", "class": app.isChatting && "open", "tabindex": -1, "aria-label": tr("Chat") };
  return h("aside.chat", { ...frame, onblur },
    h("header", {}, h("h2", {}, tr("Chat")), iconButton("cross", tr("Close"), () => app.closeChat())),
    h(".lines", { "role": "log", "tabindex": app.isChatting ? 0 : undefined, "aria-label": tr("Chat"), onblur },
      h("", {}, lines)),
    h("form.row", { onsubmit },
      h("input", {
        "id": "chat", "name": "text", "type": "text", "maxlength": 200, "autocomplete": "off", "enterkeyhint": "send",
        "aria-label": tr("Say something"),
        "placeholder": mayChat ? tr("Say something") : silence, "readonly": !mayChat,
        "onfocus": () => app.set({ isChatting: true }),
        "onblur": onblur,
      }),
      h("button.square", { "aria-label": tr("Send"), "disabled": !mayChat }, icon("right"))));
}
