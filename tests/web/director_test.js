// Where the projector looks, and what it shows again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop } from "./browser.js";
import { connect, eventually, importFromPage, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const { Director } = await importFromPage("projector/director.js");

const columns = 50;
const seats = Array.from({ length: 64 }, (_, seat) => ({ seat, state: "falling", piece: { col: 5 * seat } }));
const hall = { rows: [".".repeat(320)], seats, crates: [] };
const pushBy = (seat, board = 0) => ({ events: [{ kind: "push", seat, moved: [seat + 1] }], deeds: [], board });
const holds = ({ first }, seat) => 5 * seat + 2 >= first && 5 * seat + 2 < first + columns;

test("the director follows pushes, holds each shot for five seconds, and comes round to everyone", () => {
  const [director, seen] = [new Director(), new Set()];
  let [last, movedAt, onAction] = [null, -Infinity, 0];
  for (let now = 0; now < 120_000; now += 250) {
    const pusher = now % 20_000 < 10_000 ? 10 : 50;
    director.observe(hall, pushBy(pusher), now);
    const shot = director.shoot(columns, false, now);
    if (shot.first !== last?.first) {
      assert(now - movedAt >= 5000, `a cut after ${now - movedAt} ms`);
      movedAt = now;
    }
    for (const { seat } of seats) if (holds(shot, seat)) seen.add(seat);
    if (holds(shot, pusher)) onAction += 250;
    last = shot;
  }
  assert.equal(seen.size, 64);
  // One that merely toured would be there for a sixth of the time.
  assert(onAction > 40_000, `${onAction} ms`);
});

test("the director keeps a crate and its ship in one shot", () => {
  const director = new Director();
  const crates = [{ piece: { col: 200 }, dock: { col: 235, width: 5 } }];
  director.observe({ ...hall, crates }, { events: [], deeds: [] }, 0);
  const shot = director.shoot(columns, true, 0);
  assert(holds(shot, 40) && holds(shot, 47));
});

test("the director visits the livelier of two boards", () => {
  const director = new Director();
  director.observe(hall, { events: [], deeds: [] }, 0);
  director.observe(hall, pushBy(40, 1), 0);
  const shot = director.shoot(columns, true, 0);
  assert(shot.board === 1 && holds(shot, 40));
});

const cellOn = (tab) => tab.app(({ scene }) => scene.ports[0]?.cell);

test("a cell has 20 pixels at 1280×720 with 8, 20 and 64 players", withBrowser(async (t, open) => {
  const server = await startServer(t, { preset: "cargo" }, ["--timeout", "100"]);
  const seat = (count) => connect(t, server, Array.from({ length: count }, (_, guest) => `Guest ${guest}`));
  const host = await seat(8);
  const tab = await open(server, "?watch", { ...laptop, reducedMotion: "reduce" });
  for (const [more, width] of [[[], 60], [[8, 4], 150], [[8, 8, 8, 8, 8, 4], 320]]) {
    for (const count of more) await seat(count);
    for (const type of ["reset", "start"]) host.send(type);
    await eventually(() => tab.page.evaluate((aspect) =>
      document.querySelector(".arena")?.style.getPropertyValue("--aspect") === String(aspect), width / 30));
    assert(await cellOn(tab) >= 20, `${await cellOn(tab)} pixels on ${width} columns`);
    await tab.placeOf("canvas.overview");
  }
  assert(await tab.app(({ scene }) => scene.unnamed.length) > 56);
  await tab.click("Whole board");
  await eventually(() => tab.app(({ scene }) => scene.ports.reduce((sum, { w, cell }) => sum + w / cell, 0) === 320));
}));

test("a long chain is shown again, but not over a board that is whole", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const host = await connect(t, server, ["<b>Ana</b>", "Bo", "Cy"]);
  const tab = await open(server, "?watch", { ...laptop, reducedMotion: "reduce" });
  host.send("start");
  await tab.reaches("arena");
  for (let step = 0; step < 7; ++step) host.send("action", { seat: 0, action: "right" });
  await tab.shows("Slow motion\n<b>Ana</b>\nChain of 3!");
  const [replay, board] = await tab.page.evaluate(() =>
    [".slow-motion", ".court"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()));
  assert(replay.right <= board.left || replay.left >= board.right);
}));
