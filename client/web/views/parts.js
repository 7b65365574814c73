// What several views show.

import { isInWeChat } from "../device/wechat.js";
import { portraitUrl } from "../draw/dockhands.js";
import { teams } from "../draw/sprites.js";
import { actions, keyFor, keyLabel, spareKeyFor } from "../input/keys.js";
import { areSettingsLater } from "../storage/settings.js";
import { language, nameOf, teamLabel, tr } from "../texts.js";
import { badge, button, h, icon, iconButton } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {Action} action */
export const actionLabel = (action) => ({
  left: tr.as("action", "Left"),
  right: tr.as("action", "Right"),
  down: tr.as("action", "Down"),
  drop: tr.as("action", "Drop"),
  cw: tr.as("action", "Turn"),
  ccw: tr.as("action", "Turn back"),
  up: tr.as("action", "Lift"),
  hold: tr.as("action", "Hold"),
})[action];

/** @param {State} state @param {Action} action */
export const isAllowed = ({ rules }, action) =>
  !{ drop: !rules.hard_drop, hold: !rules.hold, up: rules.max_lifts === 0 }[String(action)];

/** @param {State} state @param {string | undefined} layout */
export const keyChart = (state, layout) => layout && h("dl.keys", {}, actions
  .filter((action) => isAllowed(state, action))
  .map((action) => h("", {}, h("dt", {}, actionLabel(action)), h("dd", {},
    [keyFor(layout, action), spareKeyFor(layout, action)]
      .map((code) => code && h("kbd", { translate: "no" }, keyLabel(code)))))));

/** @param {number} handicap */
export const handicapLabel = (handicap) => `×${handicap + 1}`;

/** @param {Seat} seat */
export const named = ({ seat, name, bot, team, handicap }) => h("span.named", {},
  badge(seat),
  team !== null && icon(teams[team].mark, teamLabel(team)),
  h("bdi", { translate: "no" }, nameOf(name)),
  bot && icon("bot", tr("Bot")),
  handicap > 0 && h("small.handicap", { title: tr("Handicap") }, handicapLabel(handicap)));

/** @param {Seat} seat */
export const portrait = ({ seat, team }) => h("img.portrait", { src: portraitUrl(seat, "calm", team), alt: "" });

/** @param {number} earned */
export const starsOf = (earned) => h("span.stars", { "role": "img", "aria-label": `${earned} / 3` },
  [1, 2, 3].map((star) => h("span", { class: star <= earned && "earned" }, icon("star"))));

export const laterSettings = () => areSettingsLater()
  && h("p.advice", {}, tr("This browser's settings are from a later version. Changes last only for this visit."));

/** @param {App} app */
export const menuButtons = (app) => h(".tools", {},
  iconButton("chat", tr("Chat"), () => app.openChat()),
  iconButton("menu", tr("Menu"), () => app.set({ sheet: "menu" })));

/** The page's address and its QR code. @param {App} app @param {Match} match @param {boolean} [maySwitch] */
export function invitation(app, { urls, room }, maySwitch = true) {
  if (urls.length === 0) return null;
  // The address by which this page came is known to work.
  const reached = urls.findIndex((url) => url.startsWith(`${location.origin}/`));
  const index = (Math.max(0, reached) + app.addressTurns) % urls.length;
  const turn = () => app.set({ addressTurns: app.addressTurns + 1 });
  return h(".invitation", {},
    h("img", { src: `qr.svg?url=${index}`, alt: tr("QR code of the address") }),
    h("p.url", { translate: "no" }, urls[index].replace(/^http:\/\/|\/$/g, "").split(/(?=\/r\/)/)
      .map((part) => [part, h("wbr")])),
    room && maySwitch && h("p.room-code", {}, tr("Room code"), " ", h("b", { translate: "no" }, room)),
    (language.startsWith("zh") || isInWeChat())
    && h("p.advice", {}, tr("If WeChat warns you, choose to continue, or scan with the camera.")),
    maySwitch && urls.length > 1 && button(tr("Another address"), turn, { class: "quiet" }));
}
