// The chat. It lies outside the other views, so that a line being typed outlives the start or end of a round.

import { nameOf, sentenceOf, tr } from "../words.js";
import { h, icon, iconButton, tinted } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

export const freshForMs = 6000;

/** @param {Told} line */
function speakerOf({ from = "", seat, spectator, reason }) {
  if (reason) return null;
  if (typeof seat === "number") return h("bdi.speaker", { style: tinted(seat) }, nameOf(from));
  return h("bdi.speaker", {}, spectator === undefined
    ? tr.as("name", "Spectator")
    : tr.as("name", "Spectator {}", spectator));
}

/** @param {App} app @param {Match} match */
export function chatView(app, match) {
  const onsubmit = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const text = String(new FormData(event.target).get("text")).trim();
    // While the connection is down, the line stays in the field.
    if (text && !match.send("chat", { text })) return;
    event.target.reset();
    if (!text || match.state?.phase === "playing") app.closeChat();
  };
  // Beside the lobby it is always in sight, and must not follow into the round unless it is in use.
  const onblur = (/** @type {{ target: HTMLInputElement, relatedTarget: Element | null }} */ event) => {
    const isInUse = event.target.value || event.relatedTarget?.closest(".chat") || !document.hasFocus();
    if (!isInUse && !app.hasFingers) app.set({ isChatting: false });
  };
  const lines = match.chat.map((line, index) => {
    const isFresh = performance.now() - line.at < freshForMs && index >= match.chat.length - 3;
    return h("p", { key: line.number, class: isFresh && "fresh" }, speakerOf(line), h("bdi", {}, sentenceOf(line)));
  });
  return h("aside.chat", { "key": "chat", "class": app.isChatting && "open", "aria-label": tr("Chat") },
    h("header", {}, h("h2", {}, tr("Chat")), iconButton("cross", tr("Close"), () => app.closeChat())),
    h(".lines", { "role": "log", "tabindex": app.isChatting ? 0 : undefined, "aria-label": tr("Chat") },
      h("", {}, lines)),
    h("form.row", { onsubmit },
      h("input", {
        "id": "chat", "name": "text", "type": "text", "maxlength": 200, "autocomplete": "off", "enterkeyhint": "send",
        "aria-label": tr("Say something"), "placeholder": tr("Say something"),
        "onfocus": () => app.set({ isChatting: true }),
        "onblur": onblur,
      }),
      h("button.square", { "aria-label": tr("Send") }, icon("right"))));
}
