// The host's commands reach the person who was meant, once.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

async function hosted(t, open, names, rules = stillSquares, words = []) {
  const server = await startServer(t, rules, ["--timeout", "100", ...words]);
  const host = await open(server, "?name=Ana", phone);
  await host.reaches("lobby");
  const guests = [];
  for (const name of names) guests.push(await connect(t, server, [name], { id: `id of ${name}` }));
  await host.shows(`${names.length + 1} player`);
  const seated = async () => {
    await host.settles();
    return host.app(({ match }) => match.state.seats.map(({ name }) => name));
  };
  return { server, host, guests, seated };
}

async function manage(host) {
  for (const label of ["Menu", "Manage players"]) await host.click(label);
}

test("a ban is for whom the host saw, though another has the seat by then", withBrowser(async (t, open) => {
  const { server, host, guests: [troll], seated } = await hosted(t, open, ["Troll"]);
  await manage(host);
  await host.click("Ban");
  await host.shows("Ban Troll?");
  troll.send("bye");
  await eventually(async () => (await seated()).length === 1);
  await connect(t, server, ["Cy"], { id: "id of Cy" });
  await host.click("Ban", ".danger");
  assert.deepEqual(await seated(), ["Ana", "Cy"]);
  await manage(host);
  await host.shows("Banned\nTroll");
}));

test("a ban holds in the browser's other tabs, until it is lifted", withBrowser(async (t, open) => {
  const { server, host } = await hosted(t, open, []);
  const guest = await open(server, "?name=Bo", laptop);
  await manage(host);
  await host.click("Ban");
  await host.click("Ban", ".danger");
  await guest.shows("You were removed");
  const other = await open(server, "?name=Not Bo", { beside: guest });
  await other.shows("You were removed");
  await manage(host);
  await host.click("Unban");
  await host.settles();
  await guest.click("Continue as Bo");
  await guest.reaches("lobby");
}));

test("a double tap acts once, and not on what takes the button's place", withBrowser(async (t, open) => {
  const { host, guests: [, , di], seated } = await hosted(t, open, ["Bo", "Cy", "Di"]);
  await host.opens("roster-button");
  await host.doubleTap("Easy");
  assert.deepEqual((await seated()).length, 5);
  await host.click("Close");
  await host.doubleTap("I am ready");
  await host.settles();
  assert(await host.app(({ match }) => match.isReady));
  await host.doubleTap("Menu");
  await host.click("Manage players");
  await host.doubleTap("Kick");
  assert.deepEqual((await seated()).slice(0, 3), ["Ana", "Cy", "Di"]);
  await host.doubleTap("Lock the room", "[role=switch], .line > span");
  await eventually(() => di.state.locked);
  await host.click("Close");
  // Drop appears under the thumb.
  await host.doubleTap("Start");
  await host.reaches("round");
  await host.settles();
  assert.deepEqual(await host.app(({ match }) => [match.players[0].ack, match.state.locked]), [0, true]);
}));

test("a guest waits at a locked room and is let in, and the chat can be turned off", withBrowser(async (t, open) => {
  const { server, host } = await hosted(t, open, []);
  await manage(host);
  await host.click("Lock the room", ".line > span");
  await host.settles();
  const guest = await open(server, "?name=Bo", laptop);
  await guest.shows("The room is locked");
  await host.click("Lock the room", ".line > span");
  await guest.reaches("lobby");
  await host.click("Chat for everyone", ".line > span");
  await guest.click("Chat");
  await guest.page.waitForSelector("#chat[readonly][placeholder='The chat is off']");
}));

test("the host hands a cup's points to a guest who is back on another device", withBrowser(async (t, open) => {
  const { server, host, guests: [bo] } = await hosted(t, open, ["Bo"], { preset: "versus" }, ["--cup", "3"]);
  await host.app(({ match }) => ["start", "end", "reset"].forEach((type) => match.send(type)));
  const { points } = await eventually(() => bo.state.cup.played === 1 && bo.state.cup.standings[1]);
  bo.send("bye");
  const again = await connect(t, server, ["Bob"], { id: "another phone" });
  await host.shows("Bob");
  await manage(host);
  await host.page.getByLabel("Hand over to").selectOption({ label: "Bob" });
  await host.shows("Give the points of Bo to Bob?");
  await host.click("Hand over");
  await eventually(() => assert.deepEqual(again.state.cup.standings.map((each) => [each.name, each.points]).sort(),
    [["Ana", points], ["Bo", points]]));
  assert.deepEqual(again.state.seats.map(({ name }) => name), ["Ana", "Bo"]);
}));

test("Tug's list moves one player, and shows the sides that the server has", withBrowser(async (t, open) => {
  const { host, guests: [bo, cy, di] } = await hosted(t, open, ["Bo", "Cy", "Di"], { preset: "tug" });
  await host.opens("roster-button");
  await host.click("Teams and handicaps");
  const listed = () => host.page.locator(".people").getByLabel("Team")
    .evaluateAll((lists) => lists.map((it) => it.selectedIndex));
  const move = (name, label) => host.page.getByRole("group", { name }).getByLabel("Team").selectOption({ label });
  await eventually(async () => assert.deepEqual(await listed(), [0, 1, 0, 1]));
  await move("Bo", "Sun");
  await eventually(async () => assert.deepEqual(await listed(), [0, 0, 0, 1]));
  // A side cannot be empty, so the server does not do just as it is asked.
  cy.send("bye");
  await move("Di", "Sun");
  await host.settles();
  await eventually(async () => assert.deepEqual(await listed(), bo.state.seats.map(({ team }) => team)));
  assert.equal(new Set(di.state.seats.map(({ team }) => team)).size, 2);

  const sides = await listed();
  await host.app(({ match }) => void (match.send = () => false));
  await move("Bo", ["Moon", "Sun"][sides[1]]);
  await eventually(async () => assert.deepEqual(await listed(), sides, "a move that never arrived"));
}));
