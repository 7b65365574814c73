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

/** @param {string | false} text @param {boolean} isCalm */
export const notice = (text, isCalm) => h(".notice", { key: "notice", role: "alert", class: isCalm && "calm" }, text);

/** @param {App} app */
const refusalOf = ({ refusal }) => !!refusal && performance.now() - refusal.at < freshForMs && sentenceOf(refusal.told);

/** @param {App} app */
export const refusalView = (app) => notice(refusalOf(app), !app.refusal?.told.code);

/** @param {App} app @param {Match} match @param {State} state */
export function noticeView(app, match, state) {
  const delay = delayOf(match.link);
  if (!delay && refusalOf(app)) return refusalView(app);
  const isStranded = state.phase === "playing" && app.typing.isStranded && !app.isChatting && !app.hasFingers;
  return notice(delay || (isStranded && tr("The round has begun. Press Enter to play.")), true);
}
