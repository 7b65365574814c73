// Before there is a game to show: who joins, the password, and whatever went wrong.

import { isInWeChat } from "../device/wechat.js";
import { drawingUrl } from "../draw/drawings.js";
import { roomOfPage, roomUrl } from "../model/room_url.js";
import { isElsewhere, newPerson, personNamed, recentPeople } from "../storage/people.js";
import { changeSettings, settings } from "../storage/settings.js";
import { nameOf, sentenceOf, tr } from "../texts.js";
import { button, h, title } from "./dom.js";
import { laterSettings } from "./parts.js";
import { workshopButton } from "./shelf.js";

/** @import { App } from "../app.js" */
/** @import { Link } from "../model/link.js" */

const mostOffers = 3;

/** @param {Told} trouble @returns {string[]} a headline, and what to do */
function explain(trouble) {
  /** @type {Record<string, string[] | undefined>} By reason, or else by code. */
  const known = {
    unreachable: [tr("The game does not answer"),
      tr("Check that you are on the same network as the host, and that the game is still open.")],
    replaced: [tr("You are playing in another tab"), tr("Go on there, or continue here.")],
    stranger: [tr("This game is for the host's own network"),
      tr("Join the host's Wi-Fi, with no VPN. Or the host can let you in, with --password or --open.")],
    room_locked: [tr("The room is locked"), tr("Ask the host to unlock it.")],
    bad_password: [""],
    no_room: [tr("No such room")],
    full: [tr("The server is full")],
    kicked: [tr("You were removed")],
    shutdown: [tr("The server has closed")],
    bad_protocol: [tr("The versions differ")],
  };
  const [headline = tr("The server ended the connection"), detail = sentenceOf(trouble)]
    = known[String(trouble.reason)] ?? known[String(trouble.code)] ?? [];
  return [headline, detail];
}

/** @param {Told | null | undefined} trouble */
function troubleView(trouble) {
  const [headline, detail] = trouble ? explain(trouble) : [];
  return h(".trouble", { role: "alert" }, headline && h("strong", {}, headline), detail);
}

/** @param {string} label @param {Record<string, any>} props @param {string} [look] */
const field = (label, props, look) => h("label.field", { class: look }, h("span", {}, label),
  h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go", ...props }));

/** @param {Person} person */
const namesOf = ({ players }) => players.map(nameOf).join(", ");

/** @param {App} app */
const serverName = (app) => h("h2", {}, h("bdi", {}, app.server.name || app.match?.server || tr("Join a game")),
  roomOfPage() && ` · ${tr("Room {}", roomOfPage())}`);

/** @param {App} app @param {Link} link which is dialling */
const waiting = (app, link) => h(".panel.waiting", { key: "waiting" },
  serverName(app),
  troubleView(link.trouble),
  h("p", { role: "status" }, link.trouble ? tr("This page keeps trying.") : tr("Connecting…")),
  !app.isProjector && button(tr("Cancel"), () => app.leave()));

/** @param {App} app @param {(room?: string) => void} enter */
const otherRooms = (app, enter) => h("details", { ontoggle: () => app.askAboutRooms() },
  h("summary", {}, tr("Join a room by its code")),
  field(tr("Room code"), { name: "room", type: "text", autocapitalize: "characters" }),
  h("button", {}, tr("Join the room")),
  app.rooms.map(({ room, host, players }) => button(
    [h("bdi", {}, host ? tr("{}'s room", nameOf(host)) : room),
      h("small", {}, tr.plural("{} player", "{} players", players))],
    () => enter(room), { key: room, class: "quiet" })),
  roomOfPage() && button(tr("The main room"), () => location.assign(roomUrl(null)), { class: "quiet" }));

/** @param {App} app */
function form(app) {
  const { trouble, person: last, wantedRoom } = app.match?.link ?? {};
  const offers = app.isProjector ? [] : recentPeople().slice(0, mostOffers);
  /** @param {string} key */
  const typed = (key) => String(new FormData(document.forms[0]).get(key) ?? "");
  // Whoever was asked for the password stays who they were, unless they change the name.
  const asked = trouble?.code === "bad_password" ? last : undefined;
  /** @param {Person} person @param {string} [room] */
  const join = (person, room = typed("room").trim() || (asked && wantedRoom)) =>
    app.join({ ...person, password: typed("password") || app.password, admin: typed("admin") || undefined }, room);
  const usualName = offers.length > 0 ? "" : settings.name;
  const name = asked ? asked.players[0] ?? "" : usualName;
  /** @param {string} [room] */
  const enter = (room) => {
    if (app.isProjector) return join(last ?? newPerson(null), room);
    // Someone who only wants another room need not type their name again.
    if ((room || typed("room")) && !typed("name") && offers.length > 0) return join(offers[0], room);
    changeSettings({ name: typed("name") });
    return join(asked && typed("name") === name ? asked : personNamed(typed("name")), room);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter();
  };
  const shownOffers = asked ? [] : offers;
  // A player who has just been put out is still pressing the game's keys, so no field takes them.
  const isNameFirst = !app.match && offers.length === 0;
  return h("form.panel", { key: "form", onsubmit },
    serverName(app),
    troubleView(trouble),
    !!app.unsentOffer && h("p", { role: "status" }, tr("Join, and your stage is offered to the room.")),
    shownOffers.map((person, index) => button(h("bdi", {}, tr("Continue as {}", namesOf(person))), () => join(person),
      { key: person.id, class: index === 0 ? "primary" : "tall" })),
    shownOffers.some(isElsewhere) && !trouble
    && h("p.advice", {}, tr("The game is open in another tab. Continuing moves it here.")),
    !app.isProjector && field(tr("Your name"), {
      "name": "name", "type": "text", "value": name, "maxlength": 32, "autocapitalize": "words",
      "data-first": isNameFirst,
    }, shownOffers.length > 0 ? "or" : ""),
    app.server.password && field(tr("Password"),
      { "name": "password", "type": "password", "placeholder": tr("Ask the host for it"), "data-first": !!asked }),
    shownOffers.length > 0 ? h("button.tall", {}, tr("Join as someone new")) : h("button.primary", {}, tr("Join")),
    app.server.rooms && !app.isProjector && button(tr("New room"), () => enter("new"), { class: "quiet" }),
    isInWeChat() && h("p.advice", {}, tr("This works better in your browser. Tap ··· at the top to open it there.")),
    laterSettings(),
    app.server.rooms && otherRooms(app, enter),
    h("details", {},
      h("summary", {}, tr("More ways to join")),
      field(tr("Admin password, only if you run this server"), { name: "admin", type: "password" }),
      !app.isProjector && [button(tr("Only watch"), () => join(newPerson(null))), workshopButton()]));
}

/** @param {App} app */
export function joinView(app) {
  const link = app.match?.link;
  return h("main.join", { key: "join" },
    h("header", {},
      title(h("img.logo", { src: drawingUrl("logo"), alt: "Interlace" })),
      h("p", {}, tr("One board. Everyone pushes."))),
    link && link.status !== "ended" ? waiting(app, link) : form(app));
}
