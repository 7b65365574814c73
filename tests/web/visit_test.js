// Joining, hosting and being moderated.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("a password is asked for, and each trouble is told in the browser's language", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--password", "open sesame"]);
  const tab = await open(server, "?name=", { ...phone, locale: "zh-CN" });
  await tab.shows("此服务器需要密码。");
  await tab.page.type("[name=password]", "wrong\n");
  await tab.shows("密码错误。");
  await tab.page.fill("[name=password]", "open sesame");
  await tab.page.keyboard.press("Enter");
  await tab.opens("roster-button");
  await tab.shows("玩家 1");
  await tab.page.reload();
  await tab.reaches("lobby");
  await server.stop();
  await tab.shows("服务器已停止");
}));

test("a guest from outside the host's network is told what to do", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--trusted-proxy", "127.0.0.1"]);
  const tab = await open(server, "?name=Ana", { ...phone, extraHTTPHeaders: { "X-Forwarded-For": "203.0.113.9" } });
  await tab.shows("This game is for the host's own network");
  await tab.shows("--password or --open");
}));

test("names and chat are only text", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--name", "<i>Club</i>"]);
  const tab = await open(server, `?name=${encodeURIComponent("<b>{}$&")}`, laptop);
  await tab.reaches("lobby");
  (await connect(t, server, ["<img src=x>"])).send("chat", { text: "<script>alert(1)</script>" });
  for (const text of ["<i>Club</i>", "<b>{}$&", "<img src=x>", "<script>alert(1)</script>"]) await tab.shows(text);
  assert.equal(await tab.page.locator("#app :is(i, script, img[src=x])").count(), 0);
}));

test("a phone hosts: the game, bots, moderation and the end of a round", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const host = await open(server, "?name=Ana", phone);
  await host.reaches("lobby");
  const [guest, watcher] = [await open(server, "?name=Bo", laptop), await connect(t, server)];
  await host.shows("2 players");
  await host.opens("next-game");
  await host.tap(".deck strong", "Versus");
  await guest.shows("Shove your rivals");
  await host.click("Custom", ".deck strong");
  await host.page.getByLabel("Height").selectOption("20");
  await host.page.getByLabel("Wall kicks").tap();
  await eventually(() => !watcher.state.rules.kicks);
  await host.click("Close");
  await host.opens("roster-button");
  await host.click("Hard");
  await guest.shows("3 players");
  await host.page.getByLabel("Your name").fill("Ann");
  await host.click("Close");
  await host.click("Start");
  await guest.reaches("round");
  await eventually(() => watcher.state.phase === "playing");
  const { rules, seats } = watcher.state;
  assert.deepEqual([rules.mode, rules.height, rules.kicks, seats[0].name, seats[2].strength],
    ["versus", 20, false, "Ann", "hard"]);

  await guest.page.keyboard.press("Escape");
  await guest.shows("The round goes on.");
  assert.equal(await guest.page.getByRole("button", { name: /End the round|Manage/ }).count(), 0);
  await guest.page.keyboard.press("Escape");
  for (const label of ["Menu", "Pause"]) await host.click(label);
  await guest.shows("Ann paused the round.");
  assert.equal(await guest.page.getByRole("button", { name: "Resume" }).count(), 0);
  await host.tap("button", "Resume");
  await eventually(() => !watcher.state.paused);
  for (const label of ["Menu", "End the round"]) await host.click(label);
  await host.click("End the round", ".danger");
  await guest.reaches("results");

  for (const label of ["Menu", "Manage players"]) await host.click(label);
  await host.shows("Spectator");
  const bo = host.page.getByRole("group", { name: "Bo" });
  await bo.getByText("Mute").tap();
  await eventually(() => watcher.seat("Bo").muted);
  await guest.page.waitForSelector("#chat[readonly][placeholder='You are muted']");
  await bo.getByText("Kick").tap();
  await guest.shows("You were removed");
}));

test("a guest's key means ready, even twice, and a round starts when all are", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const [host, tab] = [await connect(t, server, ["Ana"]), await open(server, "?name=Bo", laptop)];
  for (const [view, phase, key] of [["lobby", "lobby", "Space"], ["results", "over", "Enter"]]) {
    await tab.reaches(view);
    await tab.placeOf("button.ready");
    for (const press of [key, key]) await tab.page.keyboard.press(press);
    await tab.settles();
    await eventually(() => host.seat("Bo").ready);
    assert.equal(host.state.phase, phase);
    host.send("ready", { seat: 0, ready: true });
    await tab.reaches("round");
    host.send("end");
  }
}));
