// Cargo's campaign: a map of each harbour's stages, with the stars that the server keeps.

import { drawingUrl } from "../draw/drawings.js";
import { catalogue, kindOf } from "../model/catalogue.js";
import { widthOf } from "../model/state.js";
import { stageText, textOf, tr } from "../texts.js";
import { button, h, icon, toggle } from "./dom.js";
import { starsOf } from "./parts.js";
import { shelfButton } from "./shelf.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {State} state @returns {number} -1 unless the stage is one of the campaign's */
const placeOf = ({ rules: { stage } }) =>
  catalogue.stages.findIndex(({ name, title }) => name === stage?.name && title === stage.title);

/** @param {State} state @returns {Content} what each star asks for */
function starGoals(state) {
  const { stage } = state.rules;
  /** @type {{ percent: number, rows: number }[]} */
  const stars = stage.stars;
  return h("ul.goals", {}, stars.map(({ percent, rows }, index) => h("li.row", {}, starsOf(index + 1),
    tr("{}% of the crates", percent),
    rows > 0 && ` · ${tr.plural("{} row", "{} rows", rows * widthOf(state) / stage.width)}`)));
}

/** @param {State} state @returns {Content} all but plain crates, so that each is known when it comes */
function thingsIn({ rules: { stage } }) {
  const kinds = [...stage.crates, ...stage.things ?? []].map(kindOf);
  const things = catalogue.things.filter(({ kind }) => kind !== "crate" && kinds.includes(kind));
  return h("ul.things", {}, things.map(({ kind, name, help }) => h("li.row", {},
    h("img", { src: drawingUrl(kind), alt: "" }), h("p", {}, h("strong", {}, textOf(name)), " ", textOf(help)))));
}

/** @param {State} state */
export const briefing = (state) => !!state.rules.stage && h(".briefing", {}, starGoals(state), thingsIn(state));

/** Names the stage, and opens the list. @param {App} app @param {State} state */
export function stageButton(app, state) {
  const [{ stage }, place] = [state.rules, placeOf(state)];
  const name = stage ? `${place < 0 ? "" : `${place + 1}. `}${stageText(stage.title)}` : tr("Endless");
  const stars = state.campaign?.stars[place];
  return button([h("small", {}, tr("Stage")), h("span", {}, name), stars !== undefined && starsOf(stars), icon("menu")],
    () => app.set({ sheet: "stages" }), { class: "stage-button" });
}

/** In percent of an island. The road zigzags from left to right. @param {number} index @param {number} count */
const spotOf = (index, count) => [count > 1 ? 16 + 68 * index / (count - 1) : 50, index % 2 === 0 ? 37 : 63];

/** @param {App} app @param {Match} match @param {State} state @returns {[heading: string, ...Content[]]} */
export function stagesSheet(app, match, state) {
  const { stars, open, all_open: isAllOpen } = /** @type {Campaign} */ (state.campaign);
  const mayChoose = match.may("configure");
  /** @param {Content} label @param {string | null} stage @param {Record<string, any>} [props] */
  const offer = (label, stage, props) => button(label, () => {
    match.send("configure", { rules: { stage } });
    app.set({ sheet: null });
  }, { "aria-pressed": String(stage === (state.rules.stage ? state.rules.stage.name : null)), ...props });

  /** @param {Catalogue["harbours"][0]} harbour */
  function island({ key, name }) {
    const places = catalogue.stages.flatMap(({ harbour }, place) => (harbour === key ? place : []));
    const spots = places.map((_, index) => spotOf(index, places.length));
    const stops = places.map((place, index) => {
      const [stage, isOpen, [x, y]] = [catalogue.stages[place], open.includes(place), spots[index]];
      const disc = isOpen
        ? [place + 1, starsOf(stars[place])]
        : icon("lock", tr("Win a star on the stage before it, or open every stage."));
      const looks = ["stop", index % 2 === 0 && "high", !isOpen && "locked", isOpen && stars[place] > 0 && "won"];
      const style = { left: `${x}%`, top: `${y}%` };
      return offer([h("b", {}, disc), h("span", {}, stageText(stage.title))], stage.name,
        { class: looks.filter(Boolean).join(" "), disabled: !isOpen || !mayChoose, style });
    });
    const drawing = drawingUrl(`island_${key}`);
    return h("section", {},
      drawing && h("img", { src: drawing, alt: "" }),
      h("svg.road", { "viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria-hidden": "true" },
        spots.slice(1).map((spot, leg) =>
          h("path", { d: `M${spots[leg]}L${spot}`, class: open.includes(places[leg + 1]) && "open" }))),
      h("h2", {}, textOf(name)),
      stops);
  }

  return [tr("Stages"),
    h(".campaign", {},
      h("b.row", {}, icon("star"), tr("Stars: {} of {}", stars.reduce((sum, each) => sum + each, 0), 3 * stars.length)),
      mayChoose && offer(tr("Endless Cargo"), null),
      shelfButton(app, match),
      mayChoose && toggle(tr("Open every stage"), isAllOpen, (on) => match.send("set_stages_open", { open: on }))),
    h(".harbours", {}, catalogue.harbours.map(island))];
}
