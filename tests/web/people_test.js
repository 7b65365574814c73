// Everyone stays who they are: through tabs, reloads, sleep and a restart of the server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const patient = ["--timeout", "100"];
const namesOf = (tab) => tab.app(({ match }) => match.players.map(({ name }) => name));
const isOpen = (tab) => eventually(() => tab.app(({ match }) => match.link.status === "open"));
/** Those who are away stand in brackets. */
const hasSeats = (watcher, ...names) => eventually(() =>
  assert.deepEqual(watcher.state.seats.map(({ name, away }) => (away ? `(${name})` : name)), names));

/** As a browser duplicates a tab: with a copy of its session's storage. */
async function duplicate(open, server, tab, path = "") {
  const copy = await open(server, "server.json", { beside: tab });
  await copy.page.evaluate((values) => void Object.assign(sessionStorage, values),
    await tab.page.evaluate(() => ({ ...sessionStorage })));
  await copy.page.goto(copy.url + path);
  return copy;
}

test("a renamed player's closed tab is continued, by one tap or by the name", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares, patient);
  const [host, first] = [await connect(t, server, ["Ana"]), await open(server, "?name=Mira", phone)];
  await first.opens("roster-button");
  await first.page.getByLabel("Your name").fill("Miriam");
  await hasSeats(host, "Ana", "Miriam");
  host.send("start");
  await first.reaches("round");
  for (const comeBack of [
    (tab) => tab.tap("button", "Continue as Miriam"),
    (tab) => tab.page.type("[name=name]", "miriam\n"),
    (tab) => tab.page.goto(`${tab.url}?name=Miriam`),
  ]) {
    await first.page.context().pages().at(-1).goto("about:blank");
    await hasSeats(host, "Ana", "(Miriam)");
    await comeBack(await open(server, "", { beside: first }));
    await hasSeats(host, "Ana", "Miriam");
  }
}));

test("scanning again offers the open tab's player, or someone new on one device", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, patient);
  const [watcher, first] = [await connect(t, server), await open(server, "?name=Ana", phone)];
  await first.reaches("lobby");
  const second = await open(server, "", { beside: first });
  await second.shows("The game is open in another tab.");
  await second.tap("button", "Continue as Ana");
  await second.reaches("lobby");
  await first.shows("You are playing in another tab");
  await hasSeats(watcher, "Ana");

  await first.page.fill("[name=name]", "Bo");
  await first.tap("button", "Join as someone new");
  await hasSeats(watcher, "Ana", "Bo");
  assert.deepEqual(await namesOf(second), ["Ana"]);
}));

test("a duplicated tab throws nobody out, nor does its reload", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, patient);
  const first = await open(server, "?name=Ana", laptop);
  const projector = await open(server, "?watch", { beside: first });
  for (const tab of [first, projector]) await isOpen(tab);
  const copy = await duplicate(open, server, first);
  await copy.shows("Continue as Ana");
  await copy.page.reload();
  await copy.shows("Continue as Ana");
  await (await duplicate(open, server, projector, "?watch")).reaches("foyer");
  for (const tab of [first, projector]) await tab.settles();
  await first.page.reload();
  await first.reaches("lobby");
  assert.deepEqual(await namesOf(first), ["Ana"]);
}));

test("a tab that went without a word comes back by itself", withBrowser(async (t, open) => {
  const tab = await open(await startServer(t, {}, patient), null, phone);
  await tab.page.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
  await tab.page.goto(`${tab.url}?name=Ana`);
  await tab.reaches("lobby");
  await tab.page.reload();
  await tab.reaches("lobby");
  assert.deepEqual(await tab.app(({ match }) => match.state.seats.map(({ name }) => name)), ["Ana"]);
}));

test("a tab that slept does not take back a player who has gone on in another", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, patient);
  const wifi = await startNetwork(t, server);
  const first = await open(wifi, "?name=Ana", phone);
  await first.reaches("lobby");
  await first.session.send("Debugger.enable");
  await first.session.send("Debugger.pause");
  wifi.cut();
  const second = await open(wifi, "", { beside: first });
  await second.tap("button", "Continue as Ana");
  await second.reaches("lobby");
  await first.session.send("Debugger.disable");
  await first.shows("You are playing in another tab");
  await second.settles();
}));

test("a host whose phone locks, or whose network dies, is back as the host", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares, ["--timeout", "2"]);
  const wifi = await startNetwork(t, server);
  const tab = await open(wifi, "?name=Ana", phone);
  await tab.reaches("lobby");
  const bo = await connect(t, server, ["Bo"]);
  await tab.click("Start");
  await tab.reaches("round");
  await tab.settles();
  await tab.session.send("Debugger.enable");
  await tab.session.send("Debugger.pause");
  await hasSeats(bo, "(Ana)", "Bo");
  await tab.session.send("Debugger.disable");
  await hasSeats(bo, "Ana", "Bo");

  wifi.isHolding = true;
  await tab.shows("Reconnecting");
  wifi.release();
  await isOpen(tab);
  await eventually(() => bo.state.host === 0);
  await hasSeats(bo, "Ana", "Bo");
}));

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`after ${signal} and a restart, all are back as who they were, with no form`, withBrowser(async (t, open) => {
    const server = await startServer(t, stillSquares, [...patient, "--password", "key"]);
    const tabs = [];
    for (const [path, name] of [["", "Ana"], ["", "Cy"], ["?watch", null]]) {
      const tab = await open(server, path, tabs[0] ? { beside: tabs[0] } : laptop);
      if (name) await tab.page.fill("[name=name]", name);
      await tab.page.type("[name=password]", "key\n");
      await isOpen(tab);
      await eventually(async () => await tab.page.locator(".join").count() === 0);
      await tab.page.evaluate(() => {
        window.sawForm = false;
        new MutationObserver(() => (window.sawForm ||= !!document.querySelector(".join")))
          .observe(document.body, { childList: true, subtree: true });
      });
      tabs.push(tab);
    }
    await tabs[0].opens("roster-button");
    await tabs[0].click("Add a player here");
    await tabs[0].page.getByLabel("Your name").nth(1).fill("Bo");
    await tabs[2].shows("Bo");
    for (const label of ["Close", "Start"]) await tabs[0].click(label);
    await tabs[1].reaches("round");

    await server.stop(signal);
    await tabs[0].shows(signal === "SIGTERM" ? "The server has stopped." : "Reconnecting");
    await server.start();
    for (const [index, view] of ["lobby", "lobby", "foyer"].entries()) await tabs[index].reaches(view);
    assert.deepEqual(await Promise.all(tabs.map(namesOf)), [["Ana", "Bo"], ["Cy"], []]);
    await tabs[0].placeOf("button", "Start");
    for (const tab of tabs) assert.equal(await tab.page.evaluate(() => window.sawForm), false);
  }));
}

test("one who left, or was removed, is not seated again by a reload", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, patient);
  const [host, tab] = [await connect(t, server, ["Ana"]), await open(server, "?name=Bo", laptop)];
  for (const goOut of [
    () => tab.click("Menu").then(() => tab.click("Leave")),
    () => host.send("kick", { seat: 1 }),
  ]) {
    await hasSeats(host, "Ana", "Bo");
    await tab.reaches("lobby");
    await goOut();
    await tab.shows("Continue as Bo");
    assert.equal(await tab.page.evaluate(() => document.activeElement.localName), "h1", "the game's keys do nothing");
    await tab.page.reload();
    await tab.shows("Continue as Bo");
    await hasSeats(host, "Ana");
    await tab.click("Continue as Bo");
  }
}));
