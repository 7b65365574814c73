// Keys are text or they are play, never both.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

async function seated(t, open) {
  const server = await startServer(t, stillSquares, ["--timeout", "100"]);
  const [host, tab] = [await connect(t, server, ["Bo"]), await open(server, "?name=Ana", laptop)];
  await tab.reaches("lobby");
  const start = () => host.send("start") && tab.reaches("round");
  const moves = () => tab.settles().then(() => tab.app(({ match }) => match.players[0].ack));
  const hears = (line) => eventually(() => host.heard.some(({ text }) => text === line));
  return { host, tab, keys: tab.page.keyboard, start, moves, hears };
}

test("a name that is being typed as the round starts plays nothing", withBrowser(async (t, open) => {
  const { tab, keys, start, moves } = await seated(t, open);
  await tab.opens("roster-button");
  await tab.page.getByLabel("Your name").pressSequentially("Ma");
  await start();
  await keys.type("x Cruz");
  await tab.shows("Press Enter to play.");
  await keys.press("Enter");
  assert.equal(await moves(), 0);
  await keys.press("Space");
  assert.equal(await moves(), 1);
}));

test("an arrow plays at once, whatever was being typed", withBrowser(async (t, open) => {
  const { tab, keys, start, moves } = await seated(t, open);
  await tab.opens("roster-button");
  await tab.page.getByLabel("Your name").pressSequentially("Ma");
  await start();
  for (const key of ["ArrowLeft", "KeyX"]) await keys.press(key);
  assert.equal(await moves(), 2);
}));

test("a line sent in the lobby leaves the keys to the round", withBrowser(async (t, open) => {
  const { keys, start, moves, hears } = await seated(t, open);
  await keys.type("/good luck\n");
  await hears("good luck");
  await start();
  for (const key of ["KeyX", "Space"]) await keys.press(key);
  assert.equal(await moves(), 2);
}));

test("after a click in the open chat, letters are still text", withBrowser(async (t, open) => {
  const { tab, keys, start, moves, hears } = await seated(t, open);
  await start();
  await keys.press("/");
  for (const [part, text] of [["h2", "c "], [".lines", "x z"]]) {
    await tab.page.click(`.chat ${part}`);
    await keys.type(text);
  }
  await keys.press("Enter");
  await hears("c x z");
  assert.equal(await moves(), 0);
}));

test("a line being typed outlives the start and the end of a round", withBrowser(async (t, open) => {
  const { host, tab, keys, start, moves, hears } = await seated(t, open);
  await keys.type("/one ");
  await start();
  await keys.type("c two ");
  host.send("end");
  await tab.reaches("results");
  await keys.type("three\n");
  await hears("one c two three");
  assert.deepEqual([await moves(), host.seat("Ana").ready], [0, false]);
}));
