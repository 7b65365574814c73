// Chromium, or Firefox with BROWSER_NAME=firefox, as a phone or a laptop on a LAN.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { connect, eventually } from "./programs.js";

/** A name, because 127.0.0.1 is a secure context and a LAN's address is not. */
export const host = "club.lan";

export const phone = { width: 390, height: 844, hasTouch: true };
export const smallPhone = { width: 320, height: 500, hasTouch: true };
export const laptop = { width: 1280, height: 720, hasTouch: false };

function find(program) {
  const path = process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);
  assert(path, `${program} is not on the PATH`);
  return path;
}

async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: find("chromium"),
    args: [`--host-resolver-rules=MAP ${host} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server", "--disable-gpu",
      "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
  const newPage = async ({ width, height, hasTouch, scale = 1, beside, ...options }) => {
    const context = beside?.page.context() ?? await browser.newContext({
      viewport: { width, height }, hasTouch, isMobile: hasTouch, deviceScaleFactor: scale, locale: "en", ...options,
    });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    let fingers = 0;
    const touch = async (x, y) => {
      const point = { x, y, id: ++fingers };
      const send = (type, place) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: [Object.assign(point, place)] });
      await send("touchStart");
      return { move: (toX, toY) => send("touchMove", { x: toX, y: toY }), end: () => send("touchEnd") };
    };
    return { page, touch, session, close: () => context.close() };
  };
  return { browser, newPage };
}

async function launchFirefox() {
  const puppeteer = await import("puppeteer-core");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox-esr"),
    extraPrefsFirefox: {
      "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0, "dom.w3c_touch_events.enabled": 1,
    },
  });
  const newPage = async ({ width, height }) => {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width, height });
    // Puppeteer's own touchscreen sends an angle that Firefox refuses.
    const perform = (...actions) => page.mainFrame().browsingContext
      .performActions([{ type: "pointer", id: "thumb", parameters: { pointerType: "touch" }, actions }]);
    const touch = async (x, y) => {
      await perform({ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 });
      return { end: () => perform({ type: "pointerUp", button: 0 }) };
    };
    return { page, touch, close: () => page.browserContext().close() };
  };
  return { browser, newPage };
}

function tabOf({ page, touch, session }) {
  /** Runs `read` in the page, with the page's App. */
  const app = (read, argument) => page.evaluate(`(${read})(interlace.app, ${JSON.stringify(argument)})`);
  /** The middle of what matches and says `text`, once a finger there would hit it. */
  const placeOf = (selector, text = "") => eventually(() => page.evaluate(([query, words]) => {
    const found = [...document.querySelectorAll(query)].find((element) =>
      (!words || (element.getAttribute("aria-label") ?? element.textContent) === words) && element.clientWidth > 0);
    if (!found) throw new Error(`there is no ${query} ${words}`);
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const isSteady = document.getAnimations().every(({ effect }) => effect.getTiming().iterations === Infinity);
    return isSteady && found.contains(document.elementFromPoint(...place)) && place;
  }, [selector, text]));
  const tap = async (selector, text) => (await touch(...await placeOf(selector, text))).end();
  return {
    page, touch, session, app, placeOf, tap,
    click: async (text, selector = "button") => page.mouse.click(...await placeOf(selector, text)),
    /** One of the lobby's sheets, by the class of its button. */
    opens: async (name) => page.mouse.click(...await placeOf(`.${name}`)),
    /** Two taps at one place, as quick as a thumb's. */
    async doubleTap(text, selector = "button") {
      const place = await placeOf(selector, text);
      // Both are sent without waiting, so that a busy machine cannot part them, but far enough apart for a frame.
      const first = page.touchscreen.tap(...place);
      await sleep(120);
      await Promise.all([first, page.touchscreen.tap(...place)]);
    },
    /** Waits until the server has answered all that the page has sent. */
    settles: () => app(({ match: { link } }) => new Promise((resolve) => {
      const { take } = link;
      link.take = (message) => (message.id === "settled" ? resolve(void (link.take = take)) : take(message));
      link.send({ type: "ping", id: "settled" });
    })),
    hold: async (action) => touch(...await placeOf(`[data-action=${action}]`)),
    /** Waits until the page's copy of the state is what a newcomer is told. */
    agreesWith: (t, server) => eventually(async () => {
      const truth = (await connect(t, server)).state;
      // The tick alone brings no update.
      assert.deepEqual({ ...await app(({ match }) => match.state), tick: truth.tick }, truth);
    }),
    shows: (text) => eventually(async () => {
      const shown = await page.evaluate(() => document.body.innerText);
      assert(shown.includes(text), `"${text}" is not in: ${shown}`);
    }),
    reaches: (view) => eventually(() => page.evaluate((name) => !!document.querySelector(`main.${name}`), view)),
  };
}

/** How many of the board's pixels have this colour. */
export const pixelsOf = (tab, color) => tab.page.evaluate((wanted) => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const colorAt = (at) => data[at] << 16 | data[at + 1] << 8 | data[at + 2];
  return data.filter((_, at) => at % 4 === 0 && colorAt(at) === wanted).length;
}, color);

export const launch = () => (process.env.BROWSER_NAME === "firefox" ? launchFirefox() : launchChromium());

/** @returns a function that opens a tab. Any fault in a page, or request to another host, is among its `faults`. */
export function tabOpener(t, { newPage }) {
  const faults = [];
  const open = async ({ port }, path, device) => {
    const made = await newPage(device);
    const tab = tabOf(made);
    t.after(made.close);
    // Firefox counts a connection that a test has cut among the page's errors.
    tab.page.on("pageerror", (error) => /connection to .*ws:/.test(error.message) || faults.push(error.stack));
    tab.page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    // Firefox reports the fonts of its own controls, which are data: and have no host.
    tab.page.on("request", (request) =>
      [host, ""].includes(new URL(request.url()).hostname) || faults.push(request.url()));
    tab.url = `http://${host}:${port}/`;
    if (path !== null) await tab.page.goto(tab.url + path);
    return tab;
  };
  return Object.assign(open, { faults });
}
