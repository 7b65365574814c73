// The results' story, and the ways on from it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { smallPhone } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("a guest sees their place and award, and Ready comes late, away from the thumbs", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "versus", width: 30 }, ["--timeout", "100"]);
  const others = await connect(t, server, ["Ana", "Bo", "Cy", "Di"]);
  const tab = await open(server, "?name=Eve", { ...smallPhone, reducedMotion: "reduce" });
  await tab.reaches("lobby");
  others.send("start");
  await tab.reaches("round");
  const tops = await tab.page.locator("[data-action]")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
  for (const { seat } of others.state.seats.slice(0, 4)) {
    for (const action of ["cw", "right", "drop"]) others.send("action", { seat, action });
  }
  await tab.app((app) => app.act(0, "cw"));
  await tab.settles();
  others.send("end");
  await tab.reaches("results");
  await tab.app((app) => [app.match.phaseAt = performance.now() + 60_000, app.changed()].length);
  await tab.shows("Your place: 1 of 5, shared");
  await eventually(() => others.state.awards.length === 5);
  const names = others.state.awards.map(({ seat }) => others.state.seats[seat].name);
  assert(names.indexOf("Eve") >= 3);
  assert.deepEqual(await tab.page.locator(".awards bdi").allTextContents(), [...names.slice(0, 3), "Eve"]);

  await eventually(async () => await tab.page.locator(".ready").count() === 0);
  await tab.page.keyboard.press("Space");
  await tab.settles();
  assert(!await tab.app(({ match }) => match.isReady));
  await tab.app(({ match }) => (match.phaseAt = performance.now() - 3000));
  await tab.click("Ready");
  await eventually(() => others.seat("Eve").ready);
  const { y, height } = await tab.page.locator(".ready").boundingBox();
  assert(y + height < Math.min(...tops));
}));

test("the tables of a Tug cup keep their names at 1280×800", withBrowser(async (t, open) => {
  const server = await startServer(t, { preset: "tug" }, ["--cup", "3", "--timeout", "100"]);
  const host = await connect(t, server, ["Bartholomew"]);
  const tab = await open(server, "?name=Wilhelmina", { width: 1280, height: 800, reducedMotion: "reduce" });
  await tab.reaches("lobby");
  for (const type of ["start", "end"]) host.send(type);
  await tab.reaches("results");
  // A full round has a column for each of these.
  const tally = { deliveries: 12, pushes_given: 123, steals: 12, assists: 12, cells_cleared: 123 };
  await tab.app((app, counts) => app.changed(app.match.state.seats.forEach((seat) => (seat.tally = counts))), tally);
  await tab.shows("Assists");
  const whole = await tab.page.locator(":is(table, .cup) bdi")
    .evaluateAll((names) => names.filter((name) => name.scrollWidth <= name.clientWidth).length);
  assert.equal(whole, 4);
}));
