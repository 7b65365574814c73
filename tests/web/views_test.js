// Every view passes axe-core and fits the screen, and the QR codes can be read.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { laptop, smallPhone } from "./browser.js";
import { connect, eventually, newFolder, startServer, startWindow, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const url = "https://games.example/interlace/";
const sheets = ["menu", "games", "roster", "how", "rules", "stages", "settings", "players", "handicaps", "invite"];
const decoded = (picture) => execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { stdio: "pipe" });

/** In the page: what sticks out, and the controls that a finger could miss or an iPhone would zoom in on. */
function misfits() {
  const isSeen = (element) => element.clientWidth > 0 && getComputedStyle(element).visibility === "visible";
  return [...document.querySelectorAll("button, input, select, h1, td, dd")].filter(isSeen).filter((element) => {
    const { left, right, width, height } = element.getBoundingClientRect();
    const isButton = element.matches("button");
    return left < 0 || right > innerWidth
      || (element.matches("input, select") && parseFloat(getComputedStyle(element).fontSize) < 16)
      || (isButton && (Math.min(width, height) < 38 || element.scrollWidth > element.clientWidth + 1));
  }).map((element) => element.outerHTML);
}

async function check(tab, view) {
  if (!await tab.page.evaluate(() => "axe" in window)) await tab.page.evaluate(axe.source);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}: ${id}: ${html}`)), []);
  assert.deepEqual(await tab.page.evaluate(misfits), [], view);
  assert.equal(await tab.page.evaluate(() => document.getAnimations().length), 0, "motion is reduced");
}

for (const [name, device] of Object.entries({
  "a small phone": smallPhone,
  "a phone on its side, in Chinese": { width: 844, height: 390, hasTouch: true, locale: "zh-CN" },
  "a laptop": laptop,
})) {
  test(`every view is accessible and fits ${name}`, withBrowser(async (t, open) => {
    const server = await startServer(t, stillSquares,
      ["--public-url", url, "--timeout", "100", "--countdown", "30"]);
    const tab = await open(server, "", { ...device, reducedMotion: "reduce" });
    await tab.shows("Club night");
    await check(tab, "join");
    await tab.page.type("[name=name]", "WWWWWWWWWWWWWWWW\n");
    await tab.reaches("lobby");
    (await connect(t, server, ["Bo"])).send("chat", { text: "Hello" });
    await tab.shows("Hello");
    await check(tab, "lobby");
    for (const sheet of sheets) {
      await tab.app((app, opened) => app.set({ sheet: opened }), sheet);
      await check(tab, sheet);
    }
    await tab.app((app) => [app.back(), app.match.start()].length);
    await tab.page.waitForSelector(".teaching");
    await check(tab, "demo");
    await tab.app(({ match }) => match.send("show_demo"));
    await tab.page.waitForSelector(".countdown");
    await check(tab, "countdown");
    await tab.app(({ match }, moment) => match.link.take({ type: "update", countdown: 0, moments: [moment] }),
      { kind: "crate_above", seat: 0, row: 0, col: 0, count: 0 });
    await check(tab, "round");
    await tab.app((app) => [app.openChat(), app.match.send("end")].length);
    await tab.reaches("results");
    await check(tab, "results");
  }));
}

test("the projector shows a QR code of the address, and everyone's name", withBrowser(async (t, open) => {
  const server = await startServer(t, {}, ["--public-url", url, "--bots", "64"]);
  const tab = await open(server, "?watch", { width: 1920, height: 1080, reducedMotion: "reduce" });
  await tab.shows("games.example/interlace");
  const path = join(newFolder(), "projector.png");
  await eventually(async () => await tab.page.screenshot({ path }) && assert.equal(String(decoded(path)), `${url}\n`));
  const isLastInSight = await tab.page.evaluate(() => {
    const list = document.querySelector(".crowd");
    return list.children.length === 64 && list.scrollHeight <= list.clientHeight;
  });
  assert(isLastInSight);
  await check(tab, "projector");
}));

test("the window's lobby shows a QR code of the address", async (t) => {
  const { picture } = await startWindow(t, ["host", "--bind", "127.0.0.1", "--port", "0", "--public-url", url]);
  await eventually(() => assert.equal(String(decoded(picture)), `${url}\n`));
});
