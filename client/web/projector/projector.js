// The room's screen: the views of `?watch`, to be read from the back with nobody at the keys.

import { ranking, stageWonTo, widthOf } from "../model/state.js";
import { playOfRound } from "../recap/play.js";
import { scoreLabel, tr } from "../texts.js";
import { awardsOf, medal } from "../views/awards.js";
import { isCupOver, placed, podium, roundLabel, standingLine } from "../views/cup.js";
import { button, h, icon, title } from "../views/dom.js";
import { figures } from "../views/figures.js";
import { chosenGame } from "../views/games.js";
import { howToPlay, lobbyView } from "../views/lobby.js";
import { invitation, menuButtons, named } from "../views/parts.js";
import { resultsView } from "../views/results.js";
import { board, card, plightOf, roundView, standings } from "../views/round.js";
import { briefing } from "../views/stages.js";
import { cupVerdict, roundVerdict } from "../views/verdict.js";
import { crowd } from "./crowd.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @typedef {(app: App, match: Match, state: State) => Tag} View */

const listedScores = 12;
const pinnedScores = 3;
const scorePageMs = 5000;
const resultPageMs = 8000;
/** Up to so many, the cup's standings fit beside the round's. */
const few = 12;
/** With more, a line is too small for an award and a score at once, so they take turns. */
const many = 24;
const awardMs = 5000;

/** Whether those who sit here with gamepads have asked for the players' lobby. */
let isArranging = false;

const isUpright = () => innerWidth < innerHeight;

/** @param {App} app @param {boolean} isWanted */
function arrange(app, isWanted) {
  isArranging = isWanted;
  if (app.match?.state?.phase === "over") app.match.send("reset", { if_over: true });
  app.changed();
}

/** For those who sit here. @param {App} app @param {Match} match @param {State} state */
function steering(app, match, state) {
  const [isLobby, next] = [state.phase === "lobby", stageWonTo(state)];
  return (match.isHost || (isLobby && match.own.length > 0)) && h(".steering", {},
    button(match.isHost ? tr("Choose the game") : tr("Players and settings"), () => arrange(app, true)),
    match.isHost && next && button(tr("Next stage"), () => match.start(next), { class: "primary" }),
    match.isHost && match.may("start") && button(tr("Start"), () => match.start(), { class: "primary" }));
}

/** @type {View} */
function foyer(app, match, state) {
  if (isArranging) {
    return lobbyView(app, match, state, h(".steering", {}, button(tr("Back"), () => arrange(app, false))));
  }
  const { seats, cup } = state;
  const hasPoints = !!cup && cup.played > 0;
  const pointsOf = (/** @type {Seat} */ { seat }) => cup?.standings.find((each) => each.seat === seat)?.points ?? 0;
  const guests = [...seats].sort((a, b) => pointsOf(b) - pointsOf(a));
  const lines = guests.map((seat) => h("li.row", { key: seat.seat, class: seat.away && "away" },
    named(seat), seat.ready && icon("check", tr("Ready")), hasPoints && h("b", {}, pointsOf(seat))));
  const isRoomy = seats.length <= few;
  const [wide, high] = isUpright() ? [0.9, 0.3] : [0.62, isRoomy ? 0.55 : 0.74];
  return h("main.foyer", { key: "foyer" },
    h("section", {}, title(h("bdi", {}, match.server)), h("h2", {}, tr("Scan to join")), invitation(app, match)),
    h("section.guests", {},
      h("header", {}, chosenGame(state), steering(app, match, state), menuButtons(app)),
      isRoomy && briefing(state),
      h("h2.row", {}, tr.plural("{} player", "{} players", seats.length), cup && [icon("trophy"), roundLabel(state)]),
      crowd(guests, lines, { wide, high, beside: hasPoints ? 5.4 : 3.6, line: 1.6, largest: 0.07 }),
      isRoomy && !state.rules.stage && h("p.how", {}, howToPlay())));
}

/** The best stay, and the rest take turns. @param {Ranked} ranked */
function scorePage(ranked) {
  const size = listedScores - pinnedScores;
  const pages = Math.max(1, Math.ceil((ranked.length - pinnedScores) / size));
  const first = pinnedScores + Math.floor(performance.now() / scorePageMs) % pages * size;
  const last = Math.min(ranked.length, first + size);
  return [...ranked.slice(0, pinnedScores), ...ranked.slice(Math.max(pinnedScores, last - size), last)];
}

/** Of those who sit here. A plight is told on its card, and not over everyone's board. @type {View} */
const cards = (app, match, state) => h(".cards", {}, match.players.map((seat) => {
  const plight = plightOf(state, seat, match.tick);
  return h(".seat", { key: seat.seat }, card(app, state, seat), plight && h("p", { role: "status" }, plight));
}));

/** @type {View} */
function arena(app, match, state) {
  isArranging = false;
  if (isUpright()) return roundView(app, match, state);
  const ranked = ranking(state);
  // A narrow board leaves room on both sides, and a very wide one, folded in two, below it.
  const breadth = widthOf(state) / state.rows.length / (innerWidth / innerHeight);
  return h("main.arena", { key: "arena", class: (breadth < 0.6 && "narrow") || (breadth > 4.3 && "broad") },
    title(tr("Playing"), "unseen"),
    figures(match, state, ranked, []),
    h("header", {}, h("h2", {}, roundLabel(state)), menuButtons(app)),
    h(".court", {}, board(app, match, state), match.own.length > 0 && cards(app, match, state)),
    standings(match, state, scorePage(ranked)),
    app.feed.view(),
    invitation(app, match, false));
}

/** @param {string} key @param {number} wide its share of the screen @param {...Content} content */
const column = (key, wide, ...content) => h("section", { key, style: { width: `${100 * wide}vw` } }, content);

/** Everyone's place, score and award. @param {Match} match @param {State} state @param {number} wide */
function honours(match, state, wide) {
  const ranked = ranking(state);
  const [isFew, isMany] = [ranked.length <= few, ranked.length > many];
  const awards = isMany && (performance.now() - match.phaseAt) % resultPageMs >= awardMs ? [] : awardsOf(state);
  const mostAwards = Math.max(1, Math.floor(4 / ranked.length));
  const lines = ranked.map((seat, index) => {
    const won = awards.filter((award) => award.seat === seat.seat).slice(0, mostAwards);
    const score = h("b", {}, scoreLabel(seat.score));
    const look = `place-${seat.place} ${isMany ? "brief" : ""}`;
    return h("li.honour", { key: seat.seat, class: look, style: { "--turn": index / ranked.length } },
      h(".row", {}, h("small", {}, seat.place), named(seat), seat.ready && icon("check", tr("Ready")), isFew && score),
      won.map((award) => h("p.row", {}, medal(award), h("strong", {}, award.title),
        isFew ? h("span", {}, award.deed) : !isMany && score)),
      won.length === 0 && !isFew && h("p.row", {}, h("strong"), score));
  });
  const [beside, least] = isFew ? [8, 16] : [4.6, 10.8];
  return column("honours", wide,
    crowd(ranked, lines, { wide, high: 0.77, beside, least, line: 1.5 + mostAwards, largest: 0.058 }));
}

/** @param {State} state @param {Cup} cup @param {number} wide */
function table(state, cup, wide) {
  const isFinal = isCupOver(state);
  const lines = placed(cup).map((standing) => standingLine(state, isFinal ? { ...standing, gained: 0 } : standing, []));
  const beside = 4.2 + 0.7 * String(cup.standings[0]?.points).length + (isFinal ? 0 : 2.5);
  return column("cup", wide, h("h2.row", {}, icon("trophy"), isFinal ? tr("Standings") : roundLabel(state)),
    crowd(cup.standings, lines, { wide, high: 0.72, beside, line: 1.55, largest: 0.055 }));
}

/** Every page has everyone on it. @type {View} */
function results(app, match, state) {
  if (isUpright()) return resultsView(app, match, state);
  const { cup } = state;
  const turn = Math.floor((performance.now() - match.phaseAt) / resultPageMs);
  /** @param {Tag} verdict @param {...Content} columns */
  const page = (verdict, ...columns) => h("main.results.ceremony", { key: "results" },
    h("header", { class: match.isHost && "hosted" },
      verdict, invitation(app, match, false), steering(app, match, state), menuButtons(app)),
    h(".stage", { class: (cup?.standings.length ?? 0) > few && "throng" }, columns));
  if (cup && isCupOver(state) && turn % 3 < 2) {
    return page(cupVerdict(state, cup), podium(cup), table(state, cup, cup.standings.length <= few ? 0.42 : 0.68));
  }
  const wide = state.seats.length <= few ? 0.62 : 0.76;
  const [verdict, play] = [roundVerdict(match, state), h("aside", { key: "play" }, playOfRound(app, match))];
  if (!cup || isCupOver(state)) return page(verdict, honours(match, state, wide), play);
  if (cup.standings.length <= few) return page(verdict, honours(match, state, 0.5), table(state, cup, 0.23), play);
  return turn % 2 === 0 ? page(verdict, honours(match, state, wide), play) : page(verdict, table(state, cup, 0.95));
}

export const projectorViews = { lobby: foyer, playing: arena, over: results };
