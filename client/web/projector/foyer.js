// What the room sees while people arrive: the way in, the game, the yard and everyone's name.

import { tr } from "../texts.js";
import { roundLabel } from "../views/cup.js";
import { demoFigure } from "../views/demos.js";
import { h, icon, title } from "../views/dom.js";
import { aboutGame, gameName } from "../views/games.js";
import { invitation, menuButtons, named } from "../views/parts.js";
import { yardBoard } from "../views/yard.js";
import { crowd } from "./crowd.js";
import { isUpright, steering } from "./steering.js";
import { wall } from "./wall.js";

/** @import { View } from "./projector.js" */

const demoTurnMs = 12_000;
/** With more, the names need all the room, and a piece would be a speck. */
const mostInYard = 24;

/** @param {State} state @param {number} high their share of the screen */
function names({ seats, cup }, high) {
  const hasPoints = !!cup && cup.played > 0;
  const pointsOf = (/** @type {Seat} */ { seat }) => cup?.standings.find((each) => each.seat === seat)?.points ?? 0;
  const guests = [...seats].sort((a, b) => pointsOf(b) - pointsOf(a));
  const lines = guests.map((seat) => h("li.row", { key: seat.seat, class: seat.ready ? "ready" : seat.away && "away" },
    named(seat), seat.ready && icon("check", tr("Ready")), hasPoints && h("b", {}, pointsOf(seat))));
  const wide = isUpright() ? 0.9 : 0.68;
  return h(".names", { style: { height: `${100 * high}vh` } },
    crowd(guests, lines, { wide, high, beside: hasPoints ? 5.4 : 3.6, least: 7, line: 1.5, largest: 0.045 }));
}

/** @type {View} */
export function foyer(app, match, state) {
  const { seats, cup, game: { demos } } = state;
  const players = state.hall?.players ?? seats.length;
  const hasWall = !!state.hall && match.tables.length > 1;
  const hasYard = players <= mostInYard && !isUpright();
  const allRoom = isUpright() ? 0.3 : 0.72;
  const high = hasYard ? Math.min(0.28, 0.07 * Math.ceil(players / 4) + (hasWall ? 0.07 : 0)) : allRoom;
  const call = hasYard ? tr("Push your crate to the ship to be ready.") : "";
  return h("main.foyer", { key: "foyer" },
    h("section.way-in", {},
      h("h2", {}, tr("Scan to join")), invitation(app, match),
      demoFigure(demos[Math.floor(performance.now() / demoTurnMs) % demos.length])),
    h("section.guests", {},
      h("header", {},
        h("", {}, title(gameName(state)), h("p", {}, aboutGame(state))),
        h("p.room", {}, h("bdi", {}, match.server), cup && h("b.row", {}, icon("trophy"), roundLabel(state))),
        menuButtons(app)),
      hasYard && yardBoard(),
      hasWall
        ? h(".names", { style: { height: `${100 * high}vh` } }, wall(match, state, { wide: 0.68, high }))
        : names(state, high),
      h("footer", {},
        h("p", {}, players === 0
          ? h("b", {}, tr("Who is first?"))
          : [h("b", {}, tr.plural("{} player", "{} players", players)), call]),
        steering(app, match, state))));
}
