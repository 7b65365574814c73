// Before there is a game to show: the name, the password, and whatever went wrong.

import { changeSettings, settings } from "../storage.js";
import { sentenceOf, tr } from "../words.js";
import { button, h, title } from "./dom.js";

/** @import { App } from "../app.js" */

/** @param {Told} trouble @returns {[headline: string, detail: string]} */
function explain(trouble) {
  if (trouble.code === "unreachable") {
    return [tr("The game does not answer"),
      tr("Check that you are on the same network as the host, and that the game is still open.")];
  }
  /** @type {Record<string, string>} */
  const headlines = {
    bad_password: "",
    full: tr("The server is full"),
    kicked: tr("You were removed"),
    shutdown: tr("The server has closed"),
    bad_protocol: tr("The versions differ"),
  };
  return [headlines[String(trouble.code)] ?? tr("The server ended the connection"), sentenceOf(trouble)];
}

/** @param {string} label @param {Record<string, any>} props */
const field = (label, props) => h("label.field", {}, h("span", {}, label),
  h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go", ...props }));

/** @param {App} app */
export function joinView(app) {
  const link = app.match?.link;
  const isBusy = link !== undefined && link.status !== "ended";
  const [headline, detail] = link?.trouble ? explain(link.trouble) : [];
  /** @param {boolean} watches */
  const join = (watches) => {
    const form = new FormData(document.forms[0]);
    const [name, password, admin] = ["name", "password", "admin"].map((key) => String(form.get(key) ?? ""));
    if (!watches) changeSettings({ name });
    app.join(watches ? null : name, { password: password || undefined, admin: admin || undefined });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!isBusy) join(app.isProjector);
  };
  const name = link?.identity.asked ?? settings.name;
  return h("main.join", { key: "join" },
    h("header", {},
      h("img", { src: "icon.svg", alt: "" }),
      title("Interlace"),
      h("p", {}, tr("One board. Everyone pushes."))),
    h("form.panel", { onsubmit },
      h("h2", {}, h("bdi", {}, app.server.name || tr("Join a game"))),
      h(".trouble", { role: "alert" }, headline && h("strong", {}, headline), detail),
      !app.isProjector && field(tr("Your name"),
        { name: "name", type: "text", value: name, maxlength: 32, autocapitalize: "words" }),
      app.server.password && field(tr("Password"),
        { name: "password", type: "password", placeholder: tr("Ask the host for it") }),
      h("button.primary", { "aria-disabled": String(isBusy) }, isBusy ? tr("Connecting…") : tr("Join")),
      h("details", {},
        h("summary", {}, tr("More ways to join")),
        field(tr("Admin password, only if you run this server"), { name: "admin", type: "password" }),
        !app.isProjector && button(tr("Only watch"), () => join(true), { disabled: isBusy }))));
}
