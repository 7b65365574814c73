// The stages that people have made: those on the shelf, those that are offered, and the ways to bring one.

import { drawingUrl } from "../draw/drawings.js";
import { palette } from "../draw/sprites.js";
import { readStageFile } from "../model/stage_text.js";
import { nameOf, scoreLabel, stageText, tr } from "../texts.js";
import { button, h } from "./dom.js";
import { starsOf } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */
/** @import { Taker } from "../model/stage_text.js" */

const markColors
  = { "#": palette.ink, "o": palette.stone, "~": "#2f8fc4", "*": palette.wood, "=": palette.accent, "_": palette.good };

/** @param {{ picture: string[], harbour?: string }} card */
export function stagePicture({ picture, harbour }) {
  const cellsOf = (/** @type {string} */ mark) => picture
    .flatMap((text, row) => [...text].map((each, col) => (each === mark ? `M${col} ${row}h1v1h-1z` : ""))).join("");
  const style = { "background-image": `url("${drawingUrl(`${harbour}_sky`) ?? drawingUrl("dawn_sky")}")` };
  const viewBox = `0 0 ${picture[0].length} ${picture.length}`;
  return h("svg.picture", { style, viewBox, "preserveAspectRatio": "xMidYMax", "aria-hidden": "true" },
    Object.entries(markColors).map(([mark, fill]) => h("path", { d: cellsOf(mark), fill })));
}

export const workshopButton = () => button(tr("Make a stage in the workshop"), () => location.assign("workshop/"));

/** @param {App} app @param {Match} match */
export function openShelf(app, match) {
  match.followShelf();
  app.set({ sheet: "shelf" });
}

/** @param {App} app @param {Match} match */
export const shelfButton = (app, match) => button(tr("Our stages"), () => openShelf(app, match));

/** @param {Record<string, any>} field its attributes @param {string} label of the button @param {Taker} take */
function lineForm(field, label, take) {
  const onsubmit = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const text = String(new FormData(event.target).get("text")).trim();
    if (!field.value) event.target.reset();
    if (text) take(text);
  };
  return h("form.row", { onsubmit },
    h("input", { type: "text", name: "text", autocomplete: "off", ...field }), h("button", {}, label));
}

/** A phone can neither drop a file, nor paste outside a field. @param {Taker} take @param {Taker} refuse */
export function waysToBring(take, refuse) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.files?.[0]) readStageFile(target.files[0], take, refuse);
    target.value = "";
  };
  return [
    button(tr("Open a file"), () => document.getElementById("file")?.click()),
    h("input", { id: "file", type: "file", hidden: true, onchange }),
    lineForm({ "placeholder": tr("Paste a link"), "aria-label": tr("Paste a link") }, tr("Open"), take),
  ];
}

/** @param {StageCard} card @param {...Content} commands */
const stageCard = (card, ...commands) => h("li", { key: card.id }, stagePicture(card), h(".stack", {},
  h(".row", {}, h("bdi", { translate: "no" }, stageText(card.title)), !card.from && starsOf(card.stars)),
  card.from && h("b.offered", {}, tr("Offered by {}", nameOf(card.from))),
  h("bdi.advice", {}, stageText(card.hint)),
  h("ol", {}, card.scores.map(({ names, score }) => h("li.row", {},
    h("span.named", {}, h("bdi", {}, names.map(nameOf).join(", "))), h("b", {}, scoreLabel(score)))))),
h(".commands", {}, commands));

/** @type {import("./sheets.js").Sheet} */
export function shelfSheet(app, match) {
  /** @param {string} type @param {string} id */
  const takeUp = (type, id) => match.send(type, { id }) && match.offers.length <= 1 && app.back();
  /** @param {StageCard} card */
  const changes = ({ id, title }) => h("details", {}, h("summary", {}, tr("Rename or remove")),
    lineForm({ "value": stageText(title), "maxlength": 60, "aria-label": tr("Title") }, tr("Rename"),
      (text) => match.send("rename_stage", { id, title: text })),
    button(tr("Remove"), () => app.ask({
      text: tr("Take {} off the shelf?", stageText(title)), answer: tr("Remove"), right: "moderate",
      act: () => match.send("remove_stage", { id }) && openShelf(app, match),
    }), { class: "quiet" }));
  const { stages, faults } = match.shelf;
  return [tr("Our stages"),
    h("ul.shelf", {},
      match.offers.map((card) => stageCard(card,
        button(tr("Refuse"), () => match.send("answer_offer", { id: card.id, accepted: false })),
        button(tr("Accept"), () => takeUp("answer_offer", card.id), { class: "primary" }))),
      stages.map((card) => stageCard(card,
        card.may_change && match.may("moderate") && changes(card),
        match.may("configure") && button(tr("Choose"), () => takeUp("choose_stage", card.id), { class: "primary" })))),
    stages.length + match.offers.length === 0 && h("p", {}, tr("The shelf is empty.")),
    faults.map((fault) => h("p.trouble", {}, fault)),
    !app.isProjector && h(".bring", {}, workshopButton(),
      waysToBring((text) => app.offer(text), (why) => app.refuse(why)))];
}
