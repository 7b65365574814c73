// The settings behind the Custom card. Each control sends only its own, so that quick edits never undo each other.

import { catalogue } from "../model/catalogue.js";
import { clockLabel, textOf, tr } from "../texts.js";
import { choice, h, toggle } from "./dom.js";
import { stageButton } from "./stages.js";

/** @import { App } from "../app.js" */
/** @import { Match } from "../model/match.js" */

/** @param {Setting} setting @param {unknown} value which a file of rules may have set to none of its choices */
function valueLabel({ choices = [], unit }, value) {
  const offered = choices.find((each) => each.value === value);
  if (offered) return textOf(offered.label);
  if (typeof value !== "number") return tr("Custom");
  if (unit === "seconds") return tr("{} s", Number((value / 60).toFixed(2)));
  return unit === "clock" ? clockLabel(value) : String(value);
}

/** @param {App} app @param {Match} match @param {State} state @param {Setting} setting */
function control(app, match, state, setting) {
  const { key, type, label, help, choices = [] } = setting;
  const explained = [textOf(label), h("small", {}, textOf(help))];
  const change = (/** @type {unknown} */ value) => match.send("configure", { rules: { [key]: value } });
  if (type === "flag") return toggle(explained, state.rules[key], change);
  if (type === "stage") return stageButton(app, state);
  return choice(explained, state.rules[key], choices.map(({ value }) => value), (value) => valueLabel(setting, value),
    change);
}

/** @param {App} app @param {Match} match @param {State} state */
export function rulesForm(app, match, state) {
  const { mode, stage } = state.rules;
  const settings = catalogue.settings.filter((each) => each.modes.includes(mode) && !(each.set_by_stage && stage));
  return h("fieldset.rules", { disabled: !match.may("configure") },
    settings.map((setting) => h("", { key: setting.key }, control(app, match, state, setting))),
    toggle(tr("Only the host may start and pause"), state.host_only,
      (on) => match.send("set_host_only", { host_only: on })));
}
