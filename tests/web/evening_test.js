// Cards, the sprint, the cup and the projector, with a real server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const projector = { width: 1920, height: 1080, reducedMotion: "reduce" };

test("a host chooses a card and changes it, and a sprint ends with its time", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--countdown", "2", "--timeout", "100"]);
  const [watcher, tab] = [await connect(t, server), await open(server, "?name=Ana", phone)];
  const chosen = () => tab.page.textContent(".deck [aria-pressed=true] strong");
  await tab.opens("next-game");
  await tab.click("Sprint", ".deck strong");
  await eventually(async () => watcher.state.rules.preset === "sprint" && await chosen() === "Sprint");
  await tab.click("Custom", ".deck strong");
  await tab.page.getByLabel("How many of your next pieces you see.").selectOption({ label: "2" });
  await tab.click("Close");
  await tab.opens("next-game");
  await eventually(async () => watcher.state.rules.previews === 2 && await chosen() === "Custom");

  const pieces = [{ name: "beam", rows: [".....", "#####", ".....", ".....", "....."] }];
  await tab.app(({ match }, rules) => match.send("configure", { rules }), { pieces, width: 5, goal_rows: 1 });
  await tab.click("Close");
  await tab.click("Start");
  await tab.shows("Clear 1 row as fast as you can.");
  await tab.shows("Rows left");
  await eventually(async () => await tab.app((app) => !app.act(0, "drop")) && watcher.state.phase === "over");
  await tab.shows("Sprint finished!");
  assert.match(await tab.page.textContent(".verdict .figure"), /^0:\d\d\.\d\d$/);
  assert(!(await tab.page.innerText("main")).includes("A new high score!"));
}));

test("a cup that a phone hosts shows its standings, and ends on a podium", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "versus", width: 10 }, ["--timeout", "100"]);
  const tab = await open(server, "?name=Ana", { ...phone, reducedMotion: "reduce" });
  await tab.opens("next-game");
  await tab.page.getByLabel(/^Cup/).selectOption({ label: "2 rounds" });
  const bo = await connect(t, server, ["Bo"]);
  await tab.shows("Round 1 of 2");
  await eventually(async () => await tab.page.getByRole("button", { name: "Sprint" }).count() === 0);
  await tab.click("Close");

  await tab.click("Start");
  await eventually(() => bo.state.phase === "playing");
  await tab.app((app) => ["right", "drop"].forEach((action) => app.act(0, action)));
  await tab.app(({ match }) => match.send("end"));
  await tab.reaches("results");
  assert.deepEqual(await tab.page.locator(".cup li").allTextContents(), ["1Ana+22", "1Bo+22"]);
  assert.match(await tab.page.textContent(".awards .mine"), /Ana/);
  assert.doesNotMatch(await tab.page.textContent(".awards"), /Bo/);
  await tab.app(({ match }) => (match.phaseAt -= 3000));

  await tab.click("Next round");
  await tab.reaches("round");
  bo.send("bye");
  await eventually(() => tab.app(({ match }) => match.state.seats.length === 1));
  await tab.app(({ match }) => match.send("end"));
  await tab.shows("Ana wins the cup!");
  assert.deepEqual(await tab.page.locator(".podium li").allTextContents(), ["Ana14 points", "Bo22 points"]);
  await tab.agreesWith(t, server);
}));

test("a gamepad hosts from the projector, which stays one", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--timeout", "100"]);
  const [watcher, tab] = [await connect(t, server), await open(server, "?watch", projector)];
  await tab.reaches("foyer");
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => [{ index: 0, axes: [0, 0], buttons: [{ pressed: true }] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await tab.click("Choose the game");
  await tab.click("Versus", ".deck strong");
  await tab.page.getByLabel(/^Cup/).selectOption({ label: "20 rounds" });
  await eventually(() => watcher.state.rules.preset === "versus");
  await tab.click("Close");
  await tab.shows("Round 1 of 20");
  await tab.reaches("foyer");
  await tab.click("Start");
  await tab.placeOf(".arena .card .next");
  await tab.app(({ match }) => match.send("end"));
  await tab.click("Next round");
  await tab.reaches("arena");
  await tab.app(({ match }) => match.send("end"));
  await tab.click("To the lobby");
  await tab.reaches("foyer");
}));

/** In the page: the names that are whole, on the screen, and large enough for a room. */
const legibleNames = () => [...document.querySelectorAll(".crowd bdi")].filter((name) => {
  const [{ right, bottom }, list] = [name.getBoundingClientRect(), name.closest(".crowd")];
  return right <= innerWidth && bottom <= innerHeight && name.scrollWidth <= name.clientWidth
    && list.scrollHeight <= list.clientHeight && parseFloat(getComputedStyle(name).fontSize) >= 20;
}).length;

test("the projector's lobby, results, standings and podium have all 64 in sight", withBrowser(async (t, open) => {
  const server = await startServer(t, { preset: "versus" }, ["--cup", "2", "--timeout", "100"]);
  const keyboards = [];
  for (let keyboard = 0; keyboard < 8; ++keyboard) {
    keyboards.push(await connect(t, server, Array.from({ length: 8 }, (_, guest) => `Guest ${keyboard}${guest}`)));
  }
  const tab = await open(server, "?watch", projector);
  const hasEveryone = async (selector) => {
    await tab.page.waitForSelector(selector);
    assert.equal(await tab.page.evaluate(legibleNames), 64, selector);
  };
  await hasEveryone(".foyer");
  for (const type of ["start", "end"]) keyboards[0].send(type);
  await tab.reaches("results");
  await tab.app(({ match }) => (match.phaseAt = performance.now() - 10_000));
  await hasEveryone(".honour");
  await tab.app(({ match }) => (match.phaseAt -= 10_000));
  await hasEveryone(".gained");
  for (const type of ["reset", "start", "end"]) keyboards[0].send(type);
  await hasEveryone(".podium");
}));
