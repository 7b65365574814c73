// A newcomer's way in: the yard, the demos, the welcome of one who is late, waits and hints.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone, smallPhone } from "./browser.js";
import { connect, eventually, importFromPage, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const patient = ["--timeout", "100"];
const count = (tab, selector) => tab.page.locator(selector).count();

test("a crate pushed to the ship means ready, and only the host has the code", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares, [...patient, "--public-url", "https://games.example/"]);
  const [host, watcher] = [await open(server, "?name=Ana", laptop), await connect(t, server)];
  await host.placeOf(".code img");
  assert.match(await host.page.innerText(".charts"), /Turn back\s+Z\s+Lift\s+PgUp\s+Start\s+Space/);
  const guest = await open(server, "", smallPhone);
  await guest.page.type("[name=name]", "Bo");
  await guest.tap("button", "Join");
  await guest.shows("Push your crate to the ship to be ready.");
  assert.equal(await count(guest, "img[src^=qr]"), 0);
  const thumb = await guest.hold("left");
  await eventually(() => watcher.seat("Bo").ready);
  await thumb.end();
  await guest.shows("Ready! Try the safe with a friend.");
  assert.equal(watcher.state.phase, "lobby");

  await guest.click("Menu");
  await host.page.keyboard.down("ArrowRight");
  await guest.reaches("round");
  assert.equal(await count(guest, ".sheet"), 0, "nothing hides the start");
}));

test("in a wide yard the view is one's own bay, and leaves it only with the piece", async () => {
  globalThis.Path2D = class {};
  const { yardFocus } = await importFromPage("views/yard.js");
  const firstShown = (col) => yardFocus({
    rules: { stage: { width: 24 } },
    shapes: { pair: [[[0, 1], [0, 2]]] },
    seats: [{ seat: 9, lane: 24, piece: { shape: "pair", row: 0, col, rotation: 0 } }],
  }, [9]).col;
  assert.deepEqual([20, 23, 35, 45, 47].map(firstShown), [21, 24, 24, 24, 26]);
});

test("a demo holds the countdown once in a browser, and the host can skip it", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "versus" }, [...patient, "--countdown", "30"]);
  const [tab, watcher] = [await open(server, "?name=Ana", phone), await connect(t, server)];
  await tab.click("Start");
  await tab.shows("Shove your rivals.");
  await tab.shows("This is you");
  await eventually(() => watcher.state.demo === "versus");
  const picture = () => tab.page.evaluate(() => document.querySelector(".demo").toDataURL());
  const seen = new Set();
  await eventually(async () => seen.add(await picture()).size > 2);
  await tab.click("Skip");
  await eventually(() => watcher.state.demo === null);

  await tab.app(({ match }) => match.send("reset"));
  await tab.page.reload();
  await tab.click("Start");
  await tab.reaches("round");
  await tab.settles();
  assert.equal((await connect(t, server)).state.demo, null);
  for (const label of ["Menu", "How to play"]) await tab.click(label);
  await tab.placeOf(".sheet [data-demo=versus]");
}));

test("a latecomer is shown the game and their team, but not again after a reload", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "tug", width: 20, height: 20 }, patient);
  const host = await connect(t, server, ["Ana"]);
  host.send("start");
  await eventually(() => host.state.phase === "playing");
  const tab = await open(server, "?name=Bo", smallPhone);
  await tab.placeOf("[data-demo=tug]");
  await tab.shows("You play for Moon");
  await tab.click("Play");
  await eventually(async () => await count(tab, ".teaching") === 0);
  await tab.page.reload();
  await tab.reaches("round");
  assert.equal(await count(tab, ".teaching"), 0);
}));

test("one who must wait is told why, and until when", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "versus", width: 5, section_width: null }, patient);
  const host = await connect(t, server, ["Ana"]);
  host.send("start");
  await eventually(() => host.state.phase === "playing");
  const tab = await open(server, "?name=Bo", phone);
  await tab.click("Play");
  await tab.shows("The board is full. You play when someone leaves, or in the next round.");
  assert.match(await tab.page.innerText(".plight"), /This one ends in [23]:\d\d\./);
}));

test("a hint is for its own seat, comes once, and keeps away from the piece", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares, patient);
  const tab = await open(server, "?name=Ana", smallPhone);
  await tab.click("Start");
  const hint = async (seat) => {
    await tab.reaches("round");
    await tab.app((app, moment) => {
      app.match.link.take({ type: "update", moments: [moment] });
      app.changed();
      app.drawFrame();
    }, { kind: "crate_above", seat, row: 0, col: 0, count: 0 });
    return count(tab, ".tip");
  };
  const isLow = () => tab.page.evaluate(() => {
    const [tip, board] = [".tip", "canvas"].map((name) => document.querySelector(name).getBoundingClientRect());
    return tip.top > board.top + board.height / 2;
  });
  assert.deepEqual([await hint(1), await hint(0), await isLow()], [0, 1, true]);
  assert.equal(await tab.page.textContent(".urged"), "Lift");
  await tab.app((app) => {
    for (let step = 0; step < 7; ++step) app.act(0, "down");
  });
  await eventually(async () => !await isLow());
  await tab.page.reload();
  assert.equal(await hint(0), 0);
}));
