// The play of the round in the results, from the states that the server has worked out.

import { badge, button, h, iconButton } from "../views/dom.js";
import { nameOf, tr } from "../texts.js";
import { downloadButton, videoButton } from "./download.js";
import { fetchText } from "./fetch.js";
import { Loop } from "./loop.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @type {{ recap: Recap, lines?: string, loop?: Loop } | null} */
let showing = null;
let frame = 0;

/** @param {Highlight} play */
function captionOf({ kind, name, other, count }) {
  const [who, whom] = [nameOf(name), nameOf(other)];
  return {
    chain: count > 1 ? tr("{} pushed {} pieces at once", who, count) : tr("{} gave a push", who),
    clear: count > 1 ? tr("{} cleared {} rows at once", who, count) : tr("{} cleared a row", who),
    steal: tr("{} stole from {}", who, whom),
    assist: tr("{} set up {}", who, whom),
    delivery: count > 1 ? tr("{} and crew delivered", who) : tr("{} delivered a crate", who),
    knockout: tr("{} got knocked out", who),
    lead: tr("{} took the lead for good", who),
    ending: tr("How it ended"),
  }[kind];
}

function drawFrame() {
  const [canvas, bar] = [document.querySelector("canvas.replay"), document.querySelector(".play .progress")];
  frame = 0;
  if (!(canvas instanceof HTMLCanvasElement && bar instanceof HTMLElement && showing?.loop)) return;
  bar.style.setProperty("--passed", String(showing.loop.draw(canvas)));
  frame = requestAnimationFrame(drawFrame);
}

/** @param {App} app @param {Match} match @param {Recap} recap */
async function begin(app, match, recap) {
  /** @type {NonNullable<typeof showing>} */
  const mine = showing = { recap };
  const text = recap.play && await fetchText(match, recap.round, "play", () => recap.current);
  if (text && recap.play) [mine.lines, mine.loop] = [text, new Loop(text, recap.play.columns)];
  app.changed();
}

/** For as long as the page has the latest round's play, also in the next lobby. @param {App} app */
export function clipButton(app) {
  const { recap, lines } = showing ?? {};
  return !!lines && !!recap?.play && recap === app.match?.recap
    && videoButton(app, { round: recap.round, lines, focus: recap.play.columns, caption: captionOf(recap.play) });
}

/** The final board stands in until the play has come, or if none does. @param {App} app @param {Match} match */
export function playOfRound(app, match) {
  const finalBoard = h(".board", {}, h("canvas", { "role": "img", "aria-label": tr("The board") }));
  const { recap } = match;
  if (!recap?.current) return finalBoard;
  if (showing?.recap !== recap) begin(app, match, recap);
  const mine = /** @type {NonNullable<typeof showing>} */ (showing);
  const play = mine.loop && recap.play;
  if (play && !frame) frame = requestAnimationFrame(drawFrame);
  return h("section.play", { class: app.isPlayLarge && "large" },
    play && h("header", {},
      h("", {}, h("h2", {}, tr("Play of the round")),
        h("p.row", {}, play.seat !== null && badge(play.seat), h("bdi", {}, captionOf(play)))),
      app.isPlayLarge && iconButton("cross", tr("Close"), () => app.back())),
    play
      ? h(".board", { key: "play" }, h("canvas.replay", { "role": "img", "aria-label": captionOf(play) }))
      : finalBoard,
    play && h(".progress"),
    !app.isProjector && h(".offers", {},
      play && !app.isPlayLarge && button(tr("Watch it large"), () => app.set({ isPlayLarge: true })),
      clipButton(app),
      recap.lines > 0 && downloadButton(app, match)));
}
