// The ways on from the results. The main one is at the top, where no thumb was playing.

import { stageWonTo } from "../model/state.js";
import { tr } from "../texts.js";
import { button, h, icon } from "./dom.js";
import { menuButtons } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** Thumbs and keys are still playing when the results appear. */
const settlingMs = 1000;
/** The outcome, one's own place and the awards have all arrived by then. */
const storyMs = 3000;

/** How long there is no way on, so that nobody skips the results of others. @param {State} state */
export const tellingMs = ({ awards, seats }) =>
  (awards.length > 0 && seats.filter(({ bot }) => !bot).length > 1 ? storyMs : settlingMs);

/** The likeliest first. @param {Match} match @param {State} state @returns {[label: string, act: () => unknown][]} */
function hostsWays(match, state) {
  // Other tables are still in the round.
  if (!match.isHost || !match.may("reset") || state.hall?.playing) return [];
  const { cup, campaign } = state;
  const again = cup && (cup.played < cup.rounds ? tr("Next round") : tr("New cup"));
  /** @type {[string, () => unknown][]} */
  const ways = [[again ?? tr("Play again"), () => match.start()]];
  const next = campaign?.next;
  if (next) ways.splice(stageWonTo(state) ? 0 : 1, 0, [tr("Next stage"), () => match.start(next)]);
  return [...ways, [tr("To the lobby"), () => match.send("reset", { if_over: true })]];
}

/** @param {App} app @param {Match} match @param {State} state */
function mainButton(app, match, state) {
  const [way] = hostsWays(match, state);
  if (way) return button(...way, { class: "primary" });
  if (app.isProjector) return null;
  if (match.own.length === 0) {
    return match.may("sit") && button(tr("Take a seat"), () => app.sit(), { class: "primary" });
  }
  return match.may("ready") && button([match.isReady && icon("check"), tr("Ready")], () => match.toggleReady(),
    { "class": "ready primary", "aria-pressed": String(match.isReady) });
}

/** @param {App} app @param {Match} match @param {State} state */
export function onwardBar(app, match, state) {
  // A host starts the round, and so is not waited for.
  const guests = match.awaited.filter(({ seat }) => !match.isHost || !match.own.includes(seat));
  const ready = guests.filter((seat) => seat.ready).length;
  return h("header.onward", {},
    h("p", { role: "status" },
      !app.isTooSoon && !state.hall && guests.length > 0 && tr("{} of {} ready", ready, guests.length)),
    !app.isTooSoon && mainButton(app, match, state),
    menuButtons(app));
}

/** @param {App} app @param {Match} match @param {State} state */
export const otherWays = (app, match, state) => h(".other-ways", { class: app.isTooSoon && "too-soon" },
  hostsWays(match, state).slice(1).map((way) => button(...way)),
  match.isHost && !app.isProjector && match.own.length === 0 && match.may("sit")
  && button(tr("Take a seat"), () => app.sit()));
