// Rooms and halls, as a phone and a projector meet them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("a new room opens once, outlasts a restart, and is joined by a sloppy code", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares, ["--timeout", "100"]);
  const ana = await open(server, "", phone);
  await ana.page.fill("[name=name]", "Ana");
  await ana.doubleTap("New room");
  await ana.reaches("lobby");
  const [, code] = ana.page.url().match(/\/r\/(\w{6})\/$/);
  assert.match(await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text(), /^interlace_rooms 2$/m);

  const bo = await open(server, "r/CCCCCC/?name=Bo", phone);
  await bo.shows("No such room");
  await bo.page.fill("[name=name]", "Bo");
  await bo.click("Join a room by its code", "summary");
  await bo.page.fill("[name=room]", ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
  await bo.click("Join the room");
  await ana.shows("2 players");
  assert.equal(bo.page.url(), ana.page.url());

  await server.stop();
  await server.start();
  await ana.page.reload();
  await eventually(() => ana.app(({ match }) => match.isHost && match.state.seats.every(({ away }) => !away)));
  await ana.shows("2 players");
  assert.deepEqual((await connect(t, server)).state.seats, []);
}));

test("a phone watches another table once its own has ended, and the projector all", withBrowser(async (t, open) => {
  const bar = { name: "bar", rows: [".....", ".....", "#####", ".....", "....."] };
  const rules = { gravity_ticks: 3600, width: 10, section_width: 5, goal_rows: 1, pieces: [bar] };
  const server = await startServer(t, rules, ["--timeout", "100", "--tables", "2", "--names", "approved"]);
  const host = await open(server, "?name=Ana", phone);
  await host.reaches("lobby");
  for (const name of ["Bo", "Cy", "Di"]) await connect(t, server, [name], { id: name });
  await eventually(() => host.app(({ match }) => match.roster.length === 4));
  await host.opens("approvals");
  await host.click("Approve");
  await eventually(() => host.app(({ match }) => match.roster.some(({ name }) => name === "Ana")));
  await host.click("Close");
  const projector = await open(server, "?watch", laptop);
  await projector.shows("Table 2");
  await host.click("Start");
  await host.reaches("round");
  const table = await host.app(({ match }) => match.state.hall.table);
  await eventually(() => projector.page.evaluate(() => document.querySelectorAll(".wall canvas").length === 2));

  await host.app((app) => app.act(0, "drop"));
  await host.shows(`Watching table ${3 - table}`);
  assert.equal(await host.app(({ match }) => match.act(0, "left")), false);
  await host.app(({ match }) => match.send("end"));
  await host.shows(`Table ${table}You are 1 of 4`);
}));
