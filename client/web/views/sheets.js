// What opens over the page: the menu, the settings, the host's lists, and questions.

import { actions, keyFor, keyLabel, layoutsFor } from "../input/keys.js";
import { downloadButton } from "../recap/download.js";
import { clipButton } from "../recap/play.js";
import { allowSound, musicVolume, play } from "../sound/sounds.js";
import { changeSettings, settings } from "../storage/settings.js";
import { languages, loadLanguage, nameOf, tr } from "../texts.js";
import { button, choice, h, iconButton, title, toggle } from "./dom.js";
import { gamesSheet, howToPlaySheet } from "./games.js";
import { hallSheet } from "./hall.js";
import { handicapsSheet, playersSheet } from "./moderation.js";
import { actionLabel, invitation, laterSettings } from "./parts.js";
import { rosterSheet } from "./roster.js";
import { rulesForm } from "./rules.js";
import { shelfButton, shelfSheet } from "./shelf.js";
import { stagesSheet } from "./stages.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {(app: App, match: Match, state: State) => [heading: string, ...Content[]]} Sheet */

/** @type {Sheet} */
function menu(app, match, state) {
  const isPlaying = state.phase === "playing";
  /** @param {string} label @param {() => unknown} act @param {string} [look] */
  const item = (label, act, look) => button(label, () => {
    app.set({ sheet: null });
    act();
  }, { class: look });
  /** @param {string} label @param {App["sheet"]} sheet */
  const opens = (label, sheet) => button(label, () => app.set({ sheet }));
  const end = () => app.ask({
    text: tr("End the round for everyone?"), answer: tr("End the round"), act: () => match.send("end"), right: "end",
  });
  const leave = () => app.ask({ text: tr("Give up your seat?"), answer: tr("Leave"), act: () => app.leave() });
  const page = document.documentElement;
  const flip = () => (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen());
  return [tr("Menu"),
    isPlaying && !state.paused && h("p", {}, tr("The round goes on.")),
    h(".items", {},
      !state.paused && match.may("pause") && item(tr("Pause"), () => match.send("pause", { paused: true })),
      match.may("resume") && item(tr("Resume"), () => match.send("pause", { paused: false }), "primary"),
      isPlaying && match.own.length === 0 && !app.isProjector && match.may("sit")
      && item(tr("Take a seat"), () => app.sit()),
      !app.isProjector && item(tr("Chat"), () => app.openChat()),
      !isPlaying && !app.isProjector && clipButton(app),
      !!match.recap?.lines && !app.isProjector && downloadButton(app, match),
      opens(tr("How to play"), "how"),
      !isPlaying && shelfButton(app, match),
      opens(tr("Settings"), "settings"),
      document.fullscreenEnabled && item(tr("Full screen"), () => flip().catch(() => {})),
      match.urls.length > 0 && opens(tr("Invite"), "invite"),
      match.may("moderate") && opens(tr("Manage players"), "players"),
      match.may("moderate") && opens(tr("Hall"), "hall"),
      match.may("end") && button(tr("End the round"), end),
      button(tr("Leave"), isPlaying && match.own.length > 0 ? leave : () => app.leave()))];
}

/** @param {App} app @param {string} layout @param {string} heading */
function keyButtons(app, layout, heading) {
  const buttons = actions.map((action) => {
    const isWaiting = app.rebinding?.layout === layout && app.rebinding.action === action;
    return button([h("small", {}, actionLabel(action)), isWaiting ? "…" : keyLabel(keyFor(layout, action))],
      () => app.set({ rebinding: { layout, action } }), { "aria-pressed": String(isWaiting) });
  });
  return h(".bindings", { "role": "group", "aria-label": heading }, h("h2", {}, heading), buttons);
}

/** @type {Sheet} */
function settingsSheet(app, match) {
  /** @param {Partial<typeof settings>} changes */
  const change = async (changes) => {
    changeSettings(changes);
    if (changes.language) await loadLanguage(changes.language);
    app.changed();
    await allowSound(app);
    if (changes.volume) play("drop");
  };
  /** @type {Record<string, string>} */
  const touches = {
    auto: tr("Automatic"), buttons: tr("Buttons"), swipes: tr("Swipes"), pad: tr("Buttons, no board"), none: tr("None"),
  };
  const languageName = (/** @type {string} */ code) => {
    const tag = code.replace("_", "-");
    if (!languages().includes(code)) return tr("Automatic");
    return String(new Intl.DisplayNames([tag], { type: "language" }).of(tag));
  };
  const milliseconds = (/** @type {number} */ time) => tr("{} ms", time);
  const [volumes, percent] = [[0, 20, 40, 60, 80, 100], (/** @type {number} */ share) => `${share}%`];
  const layouts = layoutsFor(match.own.length);
  return [tr("Settings"),
    laterSettings(),
    choice(tr("Touch controls"), settings.touch, Object.keys(touches), (key) => touches[key],
      (touch) => change({ touch })),
    app.touch !== "none" && toggle(tr("Mirror the buttons"), settings.mirrored, (mirrored) => change({ mirrored })),
    choice(tr("Language"), settings.language, ["auto", ...languages()], languageName,
      (language) => change({ language })),
    choice(tr("Effects"), settings.volume, volumes, percent, (volume) => change({ volume })),
    choice(tr("Music"), musicVolume(app), volumes, percent, (volume) => change({ music_volume: volume })),
    "vibrate" in navigator && toggle(tr("Vibration"), settings.vibration, (vibration) => change({ vibration })),
    choice(tr("Repeat after"), settings.repeat_delay_ms, [100, 133, 167, 200, 250, 350], milliseconds,
      (time) => change({ repeat_delay_ms: time })),
    choice(tr("Then repeat every"), settings.repeat_interval_ms, [17, 33, 50, 80, 120], milliseconds,
      (time) => change({ repeat_interval_ms: time })),
    h("details", { open: app.touch === "none" },
      h("summary", {}, tr("Keys and buttons")),
      h("p", { role: "status" }, app.rebinding
        ? tr("Press the new key. Esc cancels.")
        : tr("Choose an action, then press its new key.")),
      layouts.map((layout, player) =>
        keyButtons(app, layout, nameOf(match.players[player]?.name ?? tr("Keyboard alone")))),
      button(tr("Restore the usual keys"), () => change({ keys: {} })))];
}

/** @type {Record<string, Sheet>} */
const sheets = {
  menu,
  games: gamesSheet,
  roster: rosterSheet,
  how: howToPlaySheet,
  settings: settingsSheet,
  players: playersSheet,
  hall: hallSheet,
  handicaps: handicapsSheet,
  stages: stagesSheet,
  shelf: shelfSheet,
  rules: (app, match, state) =>
    [match.may("configure") ? tr("Custom") : tr("Rules, chosen by the host"), rulesForm(app, match, state)],
  invite: (app, match) => [tr("Scan to play"), invitation(app, match)],
  question: (app) => [app.question.text, h(".items", {},
    button(tr("Back"), () => app.back()),
    button(app.question.answer, () => {
      app.back();
      app.question.act();
    }, { class: "danger" }))],
};

/** @param {App} app */
export function mayStayOpen({ sheet, question, match }) {
  if (["games", "roster", "rules", "stages"].includes(String(sheet))) return match?.state?.phase === "lobby";
  /** @type {Record<string, Right | undefined>} */
  const rights = { handicaps: "configure", players: "moderate", hall: "moderate", question: question.right };
  const right = rights[String(sheet)];
  return !right || match?.may(right);
}

/** @param {string} key @param {ReturnType<Sheet>} parts @param {(() => void) | null} close */
export function sheetFrame(key, [heading, ...content], close) {
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close?.();
  return h(".veil", { key, onclick },
    h(".sheet", { "role": "dialog", "aria-modal": "true", "aria-label": heading },
      h(".row", {}, title(heading), close && iconButton("cross", tr("Close"), close)),
      h(".scroll", { tabindex: ["how", "rules", "stages"].includes(key) && 0 }, content)));
}

/** @param {App} app @param {Match} match @param {State} state */
export const sheetView = (app, match, state) =>
  app.sheet && sheetFrame(app.sheet, sheets[app.sheet](app, match, state), () => app.back());
