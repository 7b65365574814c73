// Cargo, Tug and Versus in the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone, pixelsOf } from "./browser.js";
import { colorOfDrawing, connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const [wood, gold, docked] = [colorOfDrawing("crate"), colorOfDrawing("gold"), 0x3ddcae];

test("a crate is pushed only by the server, and shows when it is over its dock", withBrowser(async (t, open) => {
  const stage = {
    title: { en: "Next door", zh: "隔壁" }, winch_ticks: null, width: 15, height: 12, gravity_ticks: 3600,
    crates: [{ second: 0, col: 10, row: 1, dock: { col: 12, width: 3 } }],
  };
  const server = await startServer(t, { preset: "cargo", pieces: stillSquares.pieces, stage }, ["--timeout", "100"]);
  const [watcher, wifi] = [await connect(t, server), await startNetwork(t, server)];
  const tab = await open(wifi, "?name=Ana", phone);
  await tab.shows("Next door");
  await tab.click("Start");
  await tab.reaches("round");
  await eventually(async () => await pixelsOf(tab, wood) > 100);
  assert.equal(await pixelsOf(tab, docked), 0);

  const { col } = watcher.seat("Ana").piece;
  wifi.isHolding = true;
  await tab.app((app) => [1, 2, 3, 4].forEach(() => app.act(0, "right")));
  assert.equal(await tab.app(({ match }) => match.players[0].piece.col), col + 2);
  wifi.release();
  await eventually(async () => await pixelsOf(tab, docked) > 50);
  await tab.agreesWith(t, server);

  await tab.app(({ match }) => match.send("end"));
  await tab.shows("Not quite");
  await tab.shows("Delivered 0 of the 1 needed. The round ended early.");
  await tab.agreesWith(t, server);
}));

test("the host chooses a stage, and one that is won ends with stars", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const [watcher, tab] = [await connect(t, server), await open(server, "?name=Ana", laptop)];
  await tab.opens("next-game");
  await tab.click("Cargo", ".deck strong");
  await tab.click("", ".stage-button");
  await tab.page.getByLabel("Open every stage", { exact: true }).click();
  await tab.click("The ledge", ".harbours :enabled span");
  await eventually(() => watcher.state.rules.stage?.name === "ledge");
  await tab.shows("Get under the crate");

  const crates = [{ second: 0, col: 1, row: 6, dock: { col: 0, width: 4 } }];
  await tab.app(({ match }, stage) => match.send("configure", { rules: { stage } }),
    { title: "Free fall", height: 10, gravity_ticks: 10, crates });
  await tab.click("Start");
  await tab.shows("Stage complete!");
  assert.equal(await tab.page.getAttribute(".verdict .stars", "aria-label"), "3 / 3");
  await tab.agreesWith(t, server);
}));

test("players choose sides, the host gives a handicap, and a team wins", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "tug", width: 20, section_width: 10 });
  const tab = await open(server, "?name=Ana", phone);
  await tab.opens("roster-button");
  await tab.click("Moon");
  const bo = await connect(t, server, ["Bo"]);
  await tab.shows("Bo");
  await tab.click("Teams and handicaps");
  await tab.page.getByRole("group", { name: "Bo" }).getByLabel("Handicap").selectOption({ label: "×3" });
  await tab.click("Close");
  await tab.click("Start");
  await tab.reaches("round");
  await eventually(async () => await pixelsOf(tab, gold) > 50);
  assert.deepEqual(bo.state.seats.map(({ team, handicap }) => [team, handicap]), [[1, 0], [0, 2]]);

  // Five squares side by side clear two rows of Ana's ground.
  for (let placed = 0; placed < 5; ++placed) {
    await eventually(() => bo.seat("Ana").serial === placed + 1);
    const moves = [...Array(4).fill("down"), ...Array(10).fill("right"), ...Array(2 * placed).fill("left"), "drop"];
    await tab.app((app, all) => all.forEach((action) => app.act(0, action)), moves);
  }
  await eventually(() => bo.state.teams[1].score > 0);
  await tab.app(({ match }) => match.send("end"));
  await tab.shows("Moon wins!");
  await tab.agreesWith(t, server);
}));

test("a game, a setting, an award and a callout that the page has never heard of", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, preset: "versus", lane_ticks: 60 });
  const catalogue = await (await fetch(`http://127.0.0.1:${server.port}/catalogue.json`)).json();
  const said = (text) => ({ text });
  catalogue.games.push({ ...catalogue.games[0], key: "golf", name: said("Golf") });
  catalogue.settings.push({ key: "wind", type: "flag", label: said("Wind"), help: said(""), modes: ["versus"] });
  for (const award of catalogue.awards) Object.assign(award, { best_title: said("Ace"), icon: "club" });
  Object.assign(catalogue.callouts.find(({ kind }) => kind === "lanes"), { text: said("Fore!"), color: "grass" });
  const tab = await open(server, null, laptop);
  await tab.page.route(/catalogue/, (route) => route.fulfill({ json: catalogue }));
  const sent = [];
  tab.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  await tab.page.goto(`${tab.url}?name=Ana`);
  await tab.opens("next-game");
  for (const card of ["Golf", "Custom"]) await tab.click(card, ".deck strong");
  await tab.page.getByLabel("Wind").click();
  await tab.click("Close");
  assert.deepEqual(sent.flatMap(({ rules }) => rules ?? []), [{ preset: "golf" }, { wind: true }]);
  await connect(t, server, ["Bo"]);
  await tab.click("Start");
  await tab.shows("Fore!");
  await tab.app((app) => [app.act(0, "drop"), app.match.send("end")].length);
  await tab.shows("Ace");
}));

test("moving lanes and a knockout are announced", withBrowser(async (t, open) => {
  const rules = { ...stillSquares, preset: "versus", revive: true, lane_ticks: 60, knockout_ticks: 3600 };
  const server = await startServer(t, rules);
  const tab = await open(server, "?name=Ana", laptop);
  await tab.reaches("lobby");
  const bo = await connect(t, server, ["Bo"]);
  bo.send("start");
  await tab.shows("The lanes have moved");
  await eventually(async () => {
    await tab.page.keyboard.press("Space");
    return bo.seat("Ana").state === "out";
  });
  await tab.shows("Knocked out. Back in");
}));
