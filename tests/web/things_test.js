// Cargo's things and its campaign, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, pixelsOf } from "./browser.js";
import { colorOfDrawing, connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const dock = { col: 17, width: 3 };
const still = { title: "Still", width: 20, height: 14, gravity_ticks: 3600, hook_ticks: 3600, winch_ticks: 30 };
const startStage = (t, stage) =>
  startServer(t, { preset: "cargo", pieces: stillSquares.pieces, stage: { ...still, ...stage } }, ["--timeout", "100"]);

test("a safe strains for one, and moves when a thumb pushes a friend into it", withBrowser(async (t, open) => {
  const server = await startStage(t, { crates: [{ second: 0, weight: 2, col: 15, row: 6, dock }] });
  const tab = await open(server, "?name=Ana", phone);
  await tab.opens("next-game");
  await tab.shows("It takes two");
  await tab.click("Close");
  const bo = await connect(t, server, ["Bo"]);
  await tab.click("Start");
  await tab.reaches("round");
  await eventually(() => bo.state.crates.length > 0 && bo.state.seats.every(({ piece }) => piece));
  await tab.page.evaluate(() => {
    window.felt = [];
    navigator.vibrate = (pattern) => window.felt.push(String(pattern));
  });
  const steer = (...actions) => actions.forEach((action) => bo.send("action", { seat: bo.seat("Bo").seat, action }));
  const downTo = (name) => Array(5 - bo.seat(name).piece.row).fill("down");
  steer(...downTo("Bo"), ...Array(6).fill("right"));
  await eventually(() => bo.events.some(({ kind }) => kind === "strain") && bo.state.crates[0].behind.length === 1);
  await eventually(async () => await pixelsOf(tab, colorOfDrawing("safe")) > 10);

  await tab.app((app, all) => all.forEach((action) => app.act(0, action)), downTo("Ana"));
  // Up to Bo, and then two columns more.
  const taps = bo.seat("Bo").piece.col - bo.seat("Ana").piece.col;
  for (let tap = 0; tap < taps; ++tap) await tab.tap("[data-action=right]");
  await eventually(() => bo.events.some(({ kind }) => kind === "delivery"));
  assert.equal(bo.events.find(({ kind }) => kind === "delivery").by.length, 2);
  assert((await tab.page.evaluate(() => window.felt)).includes("45"), "the heave is felt");
  await tab.shows("Stage complete!");
}));

test("a closed gate is drawn, and no move is predicted into it", withBrowser(async (t, open) => {
  const things = [{ kind: "gate", row: 5, col: 0, width: 20 }, { kind: "plate", row: 13, col: 0, width: 2 }];
  const wifi = await startNetwork(t, await startStage(t, { things, crates: [{ second: 100, col: 1, dock }] }));
  const tab = await open(wifi, "?name=Ana", phone);
  await tab.click("Start");
  await eventually(async () => await pixelsOf(tab, colorOfDrawing("gate")) > 100);
  await eventually(() => tab.app(({ match }) => !!match.players[0].piece));
  wifi.isHolding = true;
  await tab.app((app) => Array(8).fill("down").forEach((action) => app.act(0, action)));
  assert.equal(await tab.app(({ match }) => match.players[0].piece.row), 2);
}));

test("the list locks stages until the host opens them, and Next stage goes on", withBrowser(async (t, open) => {
  const server = await startServer(t, { preset: "cargo", stage: "first" });
  const [watcher, tab] = [await connect(t, server), await open(server, "?name=Ana", phone)];
  const offered = () => tab.page.locator(".harbours button:enabled").count();
  await tab.opens("next-game");
  await tab.click("", ".stage-button");
  await tab.shows("Stars: 0 of 72");
  assert.equal(await offered(), 1);
  await tab.page.getByLabel("Open every stage", { exact: true }).click();
  await eventually(async () => await offered() === 24);
  await tab.click("Close");
  await tab.click("Start");
  await tab.reaches("round");
  await tab.app(({ match }) => match.send("end"));
  await tab.click("Next stage");
  await eventually(() => watcher.state.phase === "playing" && watcher.state.rules.stage.name === "pairs");
}));
