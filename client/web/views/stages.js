// Cargo's campaign: the stages of each harbour, with the stars that the server keeps.

import { drawingUrl } from "../draw/drawings.js";
import { catalogue } from "../model/catalogue.js";
import { widthOf } from "../model/state.js";
import { stageText, textOf, tr } from "../texts.js";
import { button, h, icon, toggle } from "./dom.js";
import { starsOf } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {State} state @returns {number} -1 unless the stage is one of the campaign's */
const placeOf = ({ rules }) => catalogue.stages.findIndex(({ name }) => name === rules.stage?.name);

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
  const kinds = [...stage.crates, ...stage.things ?? []].map(({ kind, weight }) => (weight > 1 ? "safe" : kind));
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

/** @param {App} app @param {Match} match @param {State} state @returns {[heading: string, ...Content[]]} */
export function stagesSheet(app, match, state) {
  const { stars, open, all_open: isAllOpen } = /** @type {Campaign} */ (state.campaign);
  const mayChoose = match.may("configure");
  /** @param {Content} label @param {string | null} stage @param {boolean} isOpen */
  const offer = (label, stage, isOpen) => button(label, () => {
    match.send("configure", { rules: { stage } });
    app.set({ sheet: null });
  }, {
    "class": isOpen ? "" : "locked",
    "disabled": !isOpen || !mayChoose,
    "aria-pressed": String(stage === (state.rules.stage ? state.rules.stage.name : null)),
  });
  const stagesOf = (/** @type {string} */ key) => catalogue.stages.flatMap(({ name, title, harbour }, place) => {
    const isOpen = open.includes(place);
    const mark = isOpen
      ? starsOf(stars[place])
      : icon("lock", tr("Win a star on the stage before it, or open every stage."));
    const label = [h("small", {}, place + 1), h("span", {}, stageText(title)), mark];
    return harbour === key ? offer(label, name, isOpen) : [];
  });
  return [tr("Stages"),
    h(".campaign", {},
      h("b.row", {}, icon("star"), tr("Stars: {} of {}", stars.reduce((sum, each) => sum + each, 0), 3 * stars.length)),
      mayChoose && offer(tr("Endless Cargo"), null, true),
      mayChoose && toggle(tr("Open every stage"), isAllOpen, (on) => match.send("set_stages_open", { open: on }))),
    h(".harbours", {},
      catalogue.harbours.map(({ key, name }) => h("section", {}, h("h2", {}, textOf(name)), stagesOf(key))))];
}
