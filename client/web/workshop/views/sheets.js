// What opens over the editor: the stages to start from, the ways to share, and questions.

import { catalogue } from "../../model/catalogue.js";
import { roomUrl } from "../../model/room_url.js";
import { handOut } from "../../recap/download.js";
import { sentenceOf, stageText, textOf, tr } from "../../texts.js";
import { button, h } from "../../views/dom.js";
import { sheetFrame } from "../../views/sheets.js";
import { stagePicture, waysToBring } from "../../views/shelf.js";
import { allDrafts, forgetDraft, newDraft } from "../drafts.js";
import { blankStage, falls, fileTextOf, rowsWith } from "../stage.js";
import { titleField } from "./stage_panel.js";

/** @import { Workshop } from "../workshop.js" */
/** @typedef {(shop: Workshop) => [heading: string, ...Content[]]} Sheet */

/** @param {{ title: StageWords, picture: string[], harbour?: string }} card @param {() => unknown} open */
const tile = (card, open, isOpen = false) =>
  button([stagePicture(card), h("bdi", { translate: "no" }, stageText(card.title))], open,
    { "class": "tile", "aria-pressed": String(isOpen) });

/** @type {Sheet} */
function openSheet(shop) {
  const { editor, bench: { shelf } } = shop;
  const drafts = allDrafts().filter(({ isOwn }) => isOwn).map((draft) => {
    const picture = rowsWith(draft.stage, (item) => (falls(item) ? "*" : "="));
    return h("", { key: draft.id },
      tile({ ...draft.stage, picture }, () => shop.edit(draft), draft.id === editor.draft.id),
      button(tr("Delete"), () => shop.set({ sheet: "forget", doomed: draft }), { class: "quiet" }));
  });
  return [tr("Stages"),
    h(".bring", {},
      button(tr("A blank bay"), () => shop.edit(newDraft(blankStage())), { class: "primary" }),
      waysToBring((text) => shop.open({ text }), (why) => shop.tell(why))),
    drafts.length > 0 && [h("h2", {}, tr("Your drafts")), h(".tiles", {}, drafts)],
    shelf.stages.length > 0 && [h("h2", {}, tr("Our stages")),
      h(".tiles", {}, shelf.stages.map((card) => tile(card, () => shop.open({ id: card.id }))))],
    catalogue.harbours.map(({ key, name }) => [h("h2", {}, textOf(name)),
      h(".tiles", {}, catalogue.stages.filter(({ harbour }) => harbour === key)
        .map((stage) => button(stageText(stage.title), () => shop.open({ id: stage.name }))))]),
    button(tr("Back to the game"), () => location.assign(".."), { class: "quiet way-out" })];
}

/** @type {Sheet} */
function shareSheet(shop) {
  const { editor: { stage }, check: { report, isCurrent } } = shop;
  const link = `${roomUrl(null)}workshop/${report.link ?? ""}`;
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
    // The clipboard's own interface is only for secure pages, which those on a LAN are not.
    shop.tell(document.execCommand("copy") ? tr("The link is copied.") : tr("Copy the link by hand."), true);
  };
  const name = stageText(stage.title).match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "stage";
  const save = () => handOut(new File([fileTextOf(stage)], `${name}.json`, { type: "application/json" }));
  const isReady = isCurrent && !!report.link;
  return [tr("Share"), h(".stack", {},
    titleField(shop.editor),
    !report.can_be_won && h("p.trouble", {}, shop.check.findings[0]?.text),
    button(tr("Play it in the room"), () => shop.playInRoom(link),
      { class: "primary", disabled: !isReady || !report.can_be_won }),
    h(".row", {},
      h("input", { "id": "link", "type": "url", "readonly": true, "value": link, "aria-label": tr("Link") }),
      button(tr("Copy the link"), copy, { disabled: !isReady })),
    button(tr("Save as a file"), save),
    h("p.advice", {}, tr("The link and the file hold the whole stage. Paste or drop one on any Interlace.")))];
}

/** @type {Sheet} */
function passwordSheet({ bench }) {
  const onsubmit = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    bench.logIn(String(new FormData(event.target).get("password")));
  };
  return [tr("Password"), h("form.stack", { onsubmit },
    !!bench.link.person.password && bench.link.trouble && h("p.trouble", {}, sentenceOf(bench.link.trouble)),
    h("input", { "name": "password", "type": "password", "aria-label": tr("Password") }),
    h("p.advice", {}, tr("Ask the host for it")),
    h("button.primary", {}, tr("Open")))];
}

/** @type {Sheet} */
function forgetSheet(shop) {
  const draft = /** @type {import("../drafts.js").Draft} */ (shop.doomed);
  const forget = () => {
    if (draft.id === shop.editor.draft.id) shop.edit(newDraft(blankStage()));
    forgetDraft(draft);
    shop.set({ sheet: "open" });
  };
  return [tr("Delete {}?", stageText(draft.stage.title)), h(".items", {},
    button(tr("Back"), () => shop.set({ sheet: "open" })), button(tr("Delete"), forget, { class: "danger" }))];
}

/** @type {Record<string, Sheet>} */
const sheets = {
  open: openSheet,
  share: shareSheet,
  password: passwordSheet,
  forget: forgetSheet,
  unread: ({ fault }) => [tr("That stage cannot be read"), h("p.trouble", {}, fault)],
};

/** @param {Workshop} shop */
export function sheetView(shop) {
  const name = shop.bench.link.trouble?.code === "bad_password" ? "password" : shop.sheet;
  return name && sheetFrame(name, sheets[name](shop), name === "password" ? null : () => shop.back());
}
