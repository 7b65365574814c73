// What the browser keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { laptop } from "./browser.js";
import { connect, eventually, startServer } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const sample = JSON.parse(readFileSync(new URL("samples/storage_1.json", import.meta.url)));

/** A tab that finds this in storage. */
async function openWith(open, server, stores) {
  const tab = await open(server, "server.json", laptop);
  await tab.page.evaluate((all) => {
    for (const [store, values] of Object.entries(all)) {
      for (const [key, value] of Object.entries(values)) {
        window[store].setItem(key, typeof value === "string" ? value : JSON.stringify(value));
      }
    }
  }, stores);
  await tab.page.goto(tab.url);
  return tab;
}

const stored = (tab, key, store = "localStorage") =>
  tab.page.evaluate(([where, name]) => JSON.parse(window[where].getItem(name)), [store, key]);

test("a tab of format 1 comes back as who it was, with its password and settings", withBrowser(async (t, open) => {
  const tab = await openWith(open, await startServer(t, {}, ["--password", "open sesame"]), sample);
  await tab.shows("2 players");
  const { id, players } = await tab.app(({ match }) => match.link.person);
  assert.deepEqual([id, players], [sample.sessionStorage["interlace.tab"].identity.id, ["Miriam", "Bo"]]);
  assert.equal(await stored(tab, "interlace.tabs"), null);
  assert.deepEqual(await stored(tab, "interlace.settings"), sample.localStorage["interlace.settings"]);
  assert(!(await tab.page.evaluate(() => JSON.stringify(localStorage))).includes("sesame"));
}));

test("a closed tab of format 1 is offered, and its keys hold", withBrowser(async (t, open) => {
  const tab = await openWith(open, await startServer(t), { localStorage: sample.localStorage });
  await tab.click("Continue as Miriam, Bo");
  await tab.opens("roster-button");
  for (const label of ["Remove Bo", "Close"]) await tab.click(label);
  await eventually(async () => assert.match(await tab.page.innerText(".keys"), /Drop\s+X\s+Turn\s+↑/));
}));

test("what a later version stored is neither used nor changed, and the page says so", withBrowser(async (t, open) => {
  const later = { format: 99, id: "later", name: "Zed", players: ["Zed"], seen: 1 };
  const keys = ["settings", "device", "tabs", "person.later"].map((name) => `interlace.${name}`);
  const localStorage = Object.fromEntries(keys.map((key) => [key, later]));
  const tab = await openWith(open, await startServer(t), { localStorage, sessionStorage: { "interlace.tab": later } });
  await tab.shows("from a later version");
  await tab.page.type("[name=name]", "Ana\n");
  await tab.reaches("lobby");
  assert.deepEqual(await tab.app(({ match }) => match.link.person.players), ["Ana"]);
  for (const key of keys) assert.deepEqual(await stored(tab, key), later);
  assert.deepEqual(await stored(tab, "interlace.tab", "sessionStorage"), later);
}));

test("storage that is broken or forbidden does no harm", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const broken = await openWith(open, server, { localStorage: {
    "interlace.settings": { format: 1, name: "Ana", volume: "loud", keys: null },
    "interlace.tabs": "{\"tabs\": [nul",
    "interlace.person.1": { format: 2, id: "1", players: [7] },
  } });
  await broken.click("Join");
  await broken.reaches("lobby");
  const forbidden = await open(server, null, laptop);
  await forbidden.page.addInitScript(() => ["localStorage", "sessionStorage"].forEach((name) =>
    Object.defineProperty(window, name, { get: () => JSON.parse("") })));
  await forbidden.page.goto(`${forbidden.url}?name=Bo`);
  await forbidden.reaches("lobby");
  assert.deepEqual((await connect(t, server)).state.seats.map(({ name }) => name), ["Ana", "Bo"]);
}));

test("two tabs rebind keys, and both hold in both", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const first = await open(server, "?name=Ana", laptop);
  const tabs = [first, await open(server, "?name=Bo", { beside: first })];
  for (const [tab, action, key] of [[tabs[0], "Left←", "KeyJ"], [tabs[1], "Right→", "KeyL"]]) {
    for (const label of ["Menu", "Settings", action]) await tab.click(label);
    await tab.page.keyboard.press(key);
    await tab.click("Close");
  }
  for (const tab of tabs) await eventually(async () => /Left\s+J\s+Right\s+L/.test(await tab.page.innerText(".keys")));
}));
