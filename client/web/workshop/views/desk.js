// The editor's page: its bar, the palette, the bay, and what is wrong in it.

import { drawingUrl } from "../../draw/drawings.js";
import { catalogue } from "../../model/catalogue.js";
import { sentenceOf, stageText, textOf, tr } from "../../texts.js";
import { button, h, icon, title } from "../../views/dom.js";
import { notice } from "../../views/notice.js";
import { areaOf } from "../stage.js";
import { repeatingButton } from "./controls.js";
import { thingPanel } from "./inspector.js";
import { sheetView } from "./sheets.js";
import { stagePanel } from "./stage_panel.js";
import { starsPanel } from "./stars_panel.js";
import { timeline } from "./timeline.js";

/** @import { Workshop } from "../workshop.js" */

/** @param {string} name of a drawing */
const drawing = (name) => h("img", { src: drawingUrl(name), alt: "", draggable: "false" });

/** @returns {[key: string, picture: Content, name: string, help: string][]} */
const tools = () => [
  ["move", icon("move"), tr.as("tool", "Move"), tr("Drag a crate, its ship or any other thing.")],
  ["erase", icon("erase"), tr("Erase"), tr("Rub out ground, or tap a thing to remove it.")],
  ["rock", drawing("rock"), tr("Rock"), tr("Paint rock. Nothing gets through it.")],
  ["water", drawing("water"), tr("Water"), tr("Paint water. Pieces sink in it, so nothing piles up.")],
  ["rubble", h("i.rubble"), tr("Rubble"), tr("Paint rubble. Powder blows it away.")],
  ...catalogue.things.map(({ kind, name, help }) => /** @type {[string, Tag, string, string]} */ (
    [kind, drawing(kind), textOf(name), `${tr("Tap the bay to place one.")} ${textOf(help)}`])),
  ["wire", icon("bolt"), tr("Wire"), tr("Tap a plate or a cog, and then the gate that it opens.")],
];

/** @param {string} name of an icon @param {string} label @param {() => unknown} act @param {string} look */
const barButton = (name, label, act, look) =>
  button([icon(name), h("span", {}, label)], act, { "class": look, "aria-label": label, "title": label });

/** @param {Workshop} shop */
function bar(shop) {
  const { editor } = shop;
  return h("header", {},
    barButton("folder", tr("Stages"), () => shop.set({ sheet: "open" }), "brief"),
    title(h("bdi", { translate: "no" }, stageText(editor.stage.title))),
    repeatingButton("undo", tr("Undo"), () => editor.undo(), editor.past.length > 0),
    repeatingButton("redo", tr("Redo"), () => editor.redo(), editor.future.length > 0),
    barButton("link", tr("Share"), () => shop.share(), "brief"),
    barButton("bot", tr("Try it with a bot"), () => shop.tryIt({ plays: true, bots: 1 }), "brief"),
    barButton("play", tr("Try it"), () => shop.tryIt({ plays: true, bots: 0 }), "primary"));
}

/** How many there are, and the words of one at its place. @param {Workshop} shop */
function findings(shop) {
  const { editor, check: { findings: all, isCurrent, report } } = shop;
  // A notice lies in the same place, and with no server nothing is checked.
  if (shop.notice.text || (!isCurrent && !shop.bench.link.isOpen)) return null;
  if (all.length === 0) return report.can_be_won && h("p.verdict-mark.fine", {}, icon("check"), tr("No problems"));
  const placed = all.filter(({ item }) => item);
  const shown = all.find(({ item }) => item && item === editor.selected) ?? all[0];
  const next = () => editor.select(placed[(placed.indexOf(shown) + 1) % placed.length]?.item);
  const area = shown.item && areaOf(shown.item);
  const [x, y] = area ? shop.bay.placeOf({ row: area.row, col: area.col + area.width / 2 }) : [];
  const style = { "--x": area ? `${x}px` : "50%", "--y": `${y ?? 0}px` };
  return [
    editor.crate && button([icon("alert"), tr.plural("{} problem", "{} problems", all.length)], next,
      { "class": "verdict-mark", "data-repeats": true }),
    isCurrent && !shop.held
    && h("p.finding", { role: "status", class: area ? "placed" : !editor.crate && "first", style }, shown.text),
  ];
}

/** @param {Workshop} shop */
function panel(shop) {
  const tabs = /** @type {const} */ ([
    ["thing", tr("Thing"), thingPanel], ["stage", tr("Stage"), stagePanel], ["stars", tr("Stars"), starsPanel],
  ]);
  const open = (/** @type {Workshop["tab"]} */ tab) => {
    shop.set({ tab });
    // On a small phone it lies below the screen's edge.
    document.querySelector(".desk > .panel")?.scrollIntoView({ block: "nearest" });
  };
  return h("section.panel", {},
    h(".tabs", {}, tabs.map(([tab, label]) =>
      button(label, () => open(tab), { "aria-pressed": String(tab === shop.tab) }))),
    h(".scroll", { key: shop.tab }, tabs.map(([tab, , view]) => tab === shop.tab && view(shop))));
}

/** @param {Workshop} shop */
function lastingTrouble({ editor, bench: { link: { status, trouble } } }) {
  if (!editor.isKept) return tr("This browser cannot keep the draft. Share it as a file before you go.");
  if (status !== "reconnecting" && !trouble) return "";
  const refusal = trouble && trouble.code !== "shutdown" && sentenceOf(trouble);
  return refusal || tr("The game does not answer. Your draft is kept, and you can go on.");
}

/** @param {Workshop} shop */
export function deskView(shop) {
  const [all, trouble] = [tools(), lastingTrouble(shop)];
  return [
    h("main.desk", { key: "desk" },
      bar(shop),
      h(".palette", { "role": "toolbar", "aria-label": tr("Tools") }, all.map(([key, picture, name]) =>
        button([picture, h("span", {}, name)], () => shop.set({ tool: key }),
          { "data-tool": key, "aria-pressed": String(key === shop.tool), "data-repeats": true }))),
      h(".board", {},
        h("canvas", { "role": "img", "aria-label": tr("The board"), "onpointerdown": shop.press.bind(shop) }),
        findings(shop)),
      h("p.help", { class: !!trouble && "troubled" }, trouble || all.find(([key]) => key === shop.tool)?.[3]),
      timeline(shop),
      panel(shop)),
    notice(shop.notice.text, shop.notice.isCalm),
    sheetView(shop),
  ];
}
