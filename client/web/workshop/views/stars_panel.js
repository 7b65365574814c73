// What the stars ask for, and what bots earn.

import { tr } from "../../texts.js";
import { button, h, icon } from "../../views/dom.js";
import { starsOf } from "../../views/parts.js";
import { stepper } from "./controls.js";

/** @import { Workshop } from "../workshop.js" */

const crews = [1, 2, 4];

/** All that decides what a round delivers. @param {Stage} stage */
const courseOf = ({ name, title, hint, harbour, stars, ...course }) => JSON.stringify(course);

/** @param {Workshop} shop @param {BotRuns} trial */
function runsView(shop, { runs, suggested, done }) {
  const { stars } = shop.editor.stage;
  /** The stars may have changed since. @param {BotRuns["runs"][0]} run */
  const earnedBy = (run) => (stars.some(({ rows }) => rows > 0)
    ? run.stars
    : [...stars, { percent: Infinity }].findIndex(({ percent }) => run.percent < percent));
  const adopt = () => shop.editor.change((stage) => {
    stage.stars.forEach((star, index) => (star.percent = suggested[index]));
  });
  const isAdopted = suggested.every((percent, index) => percent === stars[index].percent);
  return [
    h("ul.runs", {}, crews.map((bots, index) => h("li.row", {},
      h("span", {}, tr.plural("{} bot", "{} bots", bots)),
      runs[index] ? [h("b", {}, `${runs[index].percent}%`), starsOf(earnedBy(runs[index]))] : h("b", {}, "…"),
      button(tr("Watch"), () => shop.tryIt({ plays: false, bots }))))),
    runs.some(({ finished }) => !finished) && h("p.advice", {}, tr("The stage is long, so they were stopped early.")),
    done && (suggested.length > 0
      ? button([isAdopted && icon("check"), tr("Use these stars: {}", `${suggested.join("/")}%`)],
          adopt, { disabled: isAdopted })
      : h("p.advice", {}, tr("They delivered nothing. Watch them, or show that it can be done."))),
  ];
}

/** @param {Workshop} shop */
export function starsPanel(shop) {
  const { editor, bench: { trial } } = shop;
  const { stars } = editor.stage;
  const isTried = !!trial && courseOf(trial.stage) === courseOf(editor.stage);
  /** @param {"percent" | "rows"} key @param {Parameters<typeof stepper>[2]} scale */
  const steppers = (key, scale) => stars.map((star, index) =>
    stepper(tr.plural("{} star", "{} stars", index + 1), star[key], scale,
      (value) => editor.change((stage) => (stage.stars[index][key] = value))));
  return h(".stack", {},
    isTried
      ? runsView(shop, trial)
      : button([icon("bot"), tr("Let bots try")], () => shop.letBotsTry(), { disabled: trial?.done === false }),
    h("", {}, h("h2", {}, tr("Crates to deliver")),
      steppers("percent", { least: 1, most: 100, step: 5, labelOf: (percent) => `${percent}%` })),
    h("details", { open: stars.some(({ rows }) => rows > 0) || undefined },
      h("summary", {}, tr("Rows to clear")), steppers("rows", { least: 0, most: 1000 })));
}
