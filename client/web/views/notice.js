// The one line that lies over a view when something is amiss.

import { sentenceOf, tr } from "../texts.js";
import { freshForMs } from "./chat.js";
import { h } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {Match["link"]} link */
function delayOf({ status, trouble }) {
  if (status === "late") return tr("Waiting for the server…");
  if (status !== "reconnecting") return "";
  if (trouble?.code === "shutdown") return tr("The server has stopped. Waiting for it to come back…");
  if (!trouble || trouble.code === "unreachable") return tr("The connection broke. Reconnecting…");
  return `${sentenceOf(trouble)} ${tr("This page keeps trying.")}`;
}

/** @param {App} app @param {Match} match @param {State} state */
export function noticeView({ refusal, typing, isChatting, hasFingers }, match, state) {
  const refused = refusal && performance.now() - refusal.at < freshForMs && sentenceOf(refusal.told);
  const isStranded = state.phase === "playing" && typing.isStranded && !isChatting && !hasFingers;
  const text = delayOf(match.link) || refused || (isStranded && tr("The round has begun. Press Enter to play."));
  return h(".notice", { key: "notice", role: "alert", class: text !== refused && "calm" }, text);
}
