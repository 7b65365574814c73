// The page on the phones and the networks that people have.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("a script or a style that does not come leaves advice, and a reload cures it", withBrowser(async (t, open) => {
  const server = await startServer(t);
  for (const file of [/main-\w+\.js$/, /\.css$/]) {
    const tab = await open(server, null, phone);
    await tab.page.route(file, (route) => route.abort(), { times: 1 });
    await tab.page.goto(tab.url);
    await tab.shows("reload the page");
    await tab.page.reload();
    await tab.shows("Club night");
    assert(!(await tab.page.innerText("body")).includes("Loading"));
  }
}));

test("a page that outlasts an upgrade loads the new one, as who it was", withBrowser(async (t, open) => {
  const wifi = await startNetwork(t, await startServer(t));
  const tab = await open(wifi, "?name=Ana", phone);
  await tab.reaches("lobby");
  await tab.page.evaluate(() => document.querySelector("script").setAttribute("src", "assets/main-OLD.js"));
  await Promise.all([tab.page.waitForEvent("load"), wifi.cut()]);
  await tab.shows("1 player");
}));

for (const [who, path, locale] of [["a page in Chinese", "?name=Ana", "zh-CN"], ["the projector", "?watch", "en"]]) {
  test(`${who} does not take a break for an upgrade`, withBrowser(async (t, open) => {
    const wifi = await startNetwork(t, await startServer(t));
    const tab = await open(wifi, path, { ...laptop, locale });
    await eventually(() => tab.app(({ match }) => !!match.state));
    await tab.app(({ match: { audience } }) => {
      const [{ returned }, navigations] = [audience, []];
      window.navigation.onnavigate = (event) => {
        navigations.push(event.navigationType);
        event.preventDefault();
      };
      window.navigations = new Promise((resolve) => {
        audience.returned = () => returned().then(() => resolve(navigations));
      });
    });
    wifi.cut();
    assert.deepEqual(await tab.page.evaluate(() => window.navigations), []);
  }));
}

test("joining takes one socket, and a first dial that fails is repeated", withBrowser(async (t, open) => {
  const wifi = await startNetwork(t, await startServer(t));
  const tab = await open(wifi, "", phone);
  await tab.shows("Club night");
  wifi.isDown = true;
  await tab.click("Join");
  await tab.shows("The game does not answer");
  wifi.isDown = false;
  await tab.reaches("lobby");
  assert.equal(wifi.dials.length, 1);
}));

test("a socket that is always cut after its welcome is dialled ever more seldom", withBrowser(async (t, open) => {
  const wifi = await startNetwork(t, await startServer(t));
  const tab = await open(wifi, null, phone);
  tab.page.on("websocket", (socket) => socket.once("framereceived", wifi.cut));
  await tab.page.goto(`${tab.url}?name=Ana`);
  await eventually(() => wifi.dials.length >= 4);
  assert(await tab.page.evaluate(() => performance.now()) > 2500);
}));

test("where compression breaks the socket, the page does without", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const wifi = await startNetwork(t, server);
  wifi.spoils = (path, answers) => path === "/play" && answers > 0;
  const tab = await open(wifi, "?name=Ana", phone);
  await eventually(() => wifi.dials.length === 2);
  await connect(t, server, ["Bo"]);
  await tab.shows("2 players");
  assert.deepEqual(wifi.dials, ["/play", "/play?plain"]);
}));

test("it goes on pinging in a hidden tab, whose timers stand still, or with no worker", withBrowser(async (t, open) => {
  const server = await startServer(t);
  await Promise.all([
    (page) => page.addInitScript(() => (window.setTimeout = window.setInterval = () => 1)),
    (page) => page.route(/metronome/, (route) => route.abort()),
  ].map(async (hinder) => {
    const { page, url } = await open(server, null, laptop);
    await hinder(page);
    let pongs = 0;
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (pongs += /"pong"/.test(payload))));
    await page.goto(`${url}?name=Ana`);
    await eventually(() => pongs >= 2);
  }));
}));

test("Back closes the menu and the chat, and leaves only when nothing is open", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const tab = await open(server, "server.json", phone);
  await tab.page.goto(`${tab.url}?name=Ana`);
  await tab.click("Start");
  await tab.reaches("round");
  for (const labels of [["Menu"], ["Menu", "Settings"], ["Menu", "Chat"], ["Menu", "Close", "Menu"]]) {
    for (const label of labels) await tab.click(label);
    await tab.page.waitForSelector(".sheet, .chat.open");
    await tab.page.goBack();
    await tab.page.waitForSelector(".sheet, .chat.open", { state: "detached" });
    await tab.reaches("round");
  }
  await tab.click("Menu");
  await tab.page.evaluate(() => addEventListener("popstate", () => Object.assign(window, { hasLeftMenu: true })));
  await tab.click("Close");
  await tab.page.waitForFunction(() => window.hasLeftMenu);
  await tab.page.goBack();
  assert(tab.page.url().endsWith("server.json"));
}));

test("a translator's texts stay single, and those that change are shown", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const tab = await open(server, "?name=Ana", phone);
  await tab.shows("1 player");
  // As Chrome does it: each text is replaced by an element.
  await tab.page.evaluate(() => {
    for (const parent of document.querySelectorAll("#app :not([translate=no], option)")) {
      for (const text of [...parent.childNodes].filter(({ data }) => data)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
      }
    }
  });
  await connect(t, server, ["Bo"]);
  await tab.shows("2 players");
  assert.deepEqual(await tab.page.locator(".next-game small, .ways-on :is(.roster-button, .primary)").allTextContents(),
    ["«Change»", "2 players", "«Start»"]);
}));

test("sound plays past the silent switch, and WeChat is told what to do", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const tab = await open(server, "", { ...phone, userAgent: "Mozilla/5.0 (iPhone) MicroMessenger/8.0" });
  await tab.page.evaluate(() => (navigator.audioSession = { type: "auto" }));
  await tab.shows("This works better in your browser.");
  await tab.click("Join");
  await tab.opens("code");
  await tab.shows("If WeChat warns you");
  await tab.click("Close");
  assert.equal(await tab.page.evaluate(() => navigator.audioSession.type), "playback");
  await tab.click("Start");
  await tab.tap("[data-action=drop]");
  await tab.app(({ match }) => match.send("end"));
  await tab.click("Download the replay");
  await tab.shows("WeChat cannot save files.");
}));

test("the screen is kept awake while one takes part: by a lock, or else by live video", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const projector = await open(server, "?watch", laptop);
  await eventually(() => projector.page.evaluate(() => document.querySelector("video")?.videoWidth > 0));
  assert.deepEqual(await projector.page.$eval("video", (video) => [video.paused, video.srcObject.active]),
    [false, true]);

  const tab = await open(server, "", phone);
  await tab.page.evaluate(() => {
    const lock = { release: () => (window.isHeld = false) };
    navigator.wakeLock = { request: async () => Object.assign(lock, { released: !(window.isHeld = true) }) };
  });
  await tab.click("Join");
  await eventually(() => tab.page.evaluate(() => !!window.isHeld));
  for (const label of ["Menu", "Leave"]) await tab.click(label);
  await eventually(() => tab.page.evaluate(() => !window.isHeld));
}));
