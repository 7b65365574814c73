// What opens over the page: the menu, the settings, the host's list of players, and questions.

import { actions, keyFor, keyLabel, layoutsFor } from "../input/keys.js";
import { allowSound, musicVolume, play } from "../sounds.js";
import { changeSettings, settings } from "../storage.js";
import { languages, loadLanguage, nameOf, teamLabel, tr } from "../words.js";
import { button, choice, h, iconButton, title, toggle } from "./dom.js";
import { actionLabel, handicapLabel, invitation, named } from "./parts.js";
import { downloadItem } from "./recap.js";
import { rulesForm } from "./rules.js";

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
  const end = () => app.ask(tr("End the round for everyone?"), tr("End the round"), () => match.send("end"));
  const leave = () => app.ask(tr("Give up your seat?"), tr("Leave"), () => app.leave());
  const page = document.documentElement;
  const flip = () => (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen());
  return [tr("Menu"),
    isPlaying && !state.paused && h("p", {}, tr("The round goes on.")),
    h(".items", {},
      isPlaying && !state.paused && match.mayPause && item(tr("Pause"), () => match.send("pause", { paused: true })),
      state.paused && match.mayResume && item(tr("Resume"), () => match.send("pause", { paused: false }), "primary"),
      isPlaying && match.own.length === 0 && !app.isProjector && item(tr("Take a seat"), () => app.sit()),
      !app.isProjector && item(tr("Chat"), () => app.openChat()),
      !!match.recap?.lines && !app.isProjector && downloadItem(app, match),
      opens(tr("Settings"), "settings"),
      document.fullscreenEnabled && item(tr("Full screen"), () => flip().catch(() => {})),
      match.urls.length > 0 && opens(tr("Invite"), "invite"),
      match.isHost && opens(tr("Manage players"), "players"),
      isPlaying && match.isHost && button(tr("End the round"), end),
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
    if (!languages.includes(code)) return tr("Automatic");
    return String(new Intl.DisplayNames([tag], { type: "language" }).of(tag));
  };
  const milliseconds = (/** @type {number} */ time) => tr("{} ms", time);
  const [volumes, percent] = [[0, 20, 40, 60, 80, 100], (/** @type {number} */ share) => `${share}%`];
  const layouts = layoutsFor(match.own.length);
  return [tr("Settings"),
    choice(tr("Touch controls"), settings.touch, Object.keys(touches), (key) => touches[key],
      (touch) => change({ touch })),
    choice(tr("Language"), settings.language, ["auto", ...languages], languageName, (language) => change({ language })),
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

/** @type {Sheet} */
function players(app, match, state) {
  /** @param {Content} label @param {string} name @param {object} whom @param {boolean} muted @param {Content} [more] */
  const person = (label, name, whom, muted, more) => h("li", { key: JSON.stringify(whom) }, label,
    h(".row", { "role": "group", "aria-label": name },
      button(muted ? tr("Unmute") : tr("Mute"), () => match.send("mute", { ...whom, muted: !muted })),
      button(tr("Kick"), () => match.send("kick", whom)),
      button(tr("Ban"), () =>
        app.ask(tr("Ban {}?", name), tr("Ban"), () => match.send("kick", { ...whom, ban: true }))),
      more));
  const seated = state.seats.filter(({ seat }) => !match.own.includes(seat)).map((each) => {
    const [{ seat }, name] = [each, nameOf(each.name)];
    if (each.bot) return h("li", { key: seat }, named(each), button(tr("Remove"), () => match.send("kick", { seat })));
    const crown = () => app.ask(tr("Make {} the host?", name), tr("Make host"), () => match.send("set_host", { seat }));
    return person(named(each), name, { seat }, each.muted, (!each.away || each.idle) && button(tr("Make host"), crown));
  });
  const watching = match.spectators.map(({ spectator, muted }) => {
    const name = tr.as("name", "Spectator {}", spectator);
    return person(h("span.named", {}, name), name, { spectator }, muted);
  });
  return [tr("Manage players"),
    seated.length + watching.length === 0 && h("p", {}, tr("Nobody else has joined yet.")),
    h("ul.people", {}, seated, watching)];
}

/** @type {Sheet} */
function handicaps(app, match, state) {
  const hasTeams = state.rules.mode === "tug";
  const lines = state.seats.map((each) => {
    const { seat } = each;
    return h("li", { key: seat }, named(each), h(".row", { "role": "group", "aria-label": nameOf(each.name) },
      hasTeams && choice(tr("Team"), each.team ?? 0, [0, 1], teamLabel,
        (team) => match.send("set_team", { seat, team })),
      choice(tr("Handicap"), each.handicap, [0, 1, 2, 3, 4, 5], handicapLabel,
        (handicap) => match.send("set_handicap", { seat, handicap }))));
  });
  return [hasTeams ? tr("Teams and handicaps") : tr("Handicaps"),
    h("p", {}, tr("A handicap multiplies a player's points, and rivals push that player more slowly.")),
    h("ul.people", {}, lines)];
}

/** @type {Record<string, Sheet>} */
const sheets = {
  menu,
  settings: settingsSheet,
  players,
  handicaps,
  rules: (app, match, state) =>
    [match.isHost ? tr("Custom") : tr("Rules, chosen by the host"), rulesForm(match, state)],
  invite: (app, match) => [tr("Scan to join"), invitation(app, match)],
  question: (app) => [app.question.text, h(".items", {},
    button(tr("Back"), () => app.back()),
    button(app.question.answer, () => {
      app.back();
      app.question.act();
    }, { class: "danger" }))],
};

/** @param {App["sheet"]} sheet @param {Match} match */
export function mayStayOpen(sheet, { isHost, state }) {
  if (sheet === "rules") return state?.phase === "lobby";
  if (sheet === "handicaps") return isHost && state?.phase === "lobby";
  return sheet !== "players" || isHost;
}

/** @param {App} app @param {Match} match @param {State} state */
export function sheetView(app, match, state) {
  if (!app.sheet) return null;
  const [heading, ...content] = sheets[app.sheet](app, match, state);
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && app.back();
  return h(".veil", { key: app.sheet, onclick },
    h(".sheet", { "role": "dialog", "aria-modal": "true", "aria-label": heading },
      h(".row", {}, title(heading), iconButton("cross", tr("Close"), () => app.back())),
      h(".scroll", { tabindex: app.sheet === "rules" && 0 }, content)));
}
