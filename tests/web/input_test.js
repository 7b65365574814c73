// Fingers, keys and gamepads, as the server sees what comes of them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone, smallPhone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const roomy = { ...stillSquares, width: 30, height: 30 };

async function seated(t, open, device, rules = roomy) {
  const server = await startServer(t, rules, ["--timeout", "100"]);
  const [watcher, wifi] = [await connect(t, server), await startNetwork(t, server)];
  const tab = await open(wifi, "?name=Ana", device);
  await tab.reaches("lobby");
  const start = async () => {
    await tab.click("Start");
    await tab.reaches("round");
    await eventually(() => watcher.seat("Ana").piece);
    return watcher.seat("Ana").piece;
  };
  return { server, watcher, wifi, tab, start, piece: (seat = 0) => watcher.state.seats[seat].piece };
}

async function choose(tab, label, option) {
  await tab.click("Menu");
  await tab.click("Settings");
  await tab.page.getByLabel(label).selectOption({ label: option });
  await tab.click("Close");
}

test("buttons repeat, take two thumbs at once, and never scroll or zoom", withBrowser(async (t, open) => {
  const { tab, start, piece, watcher } = await seated(t, open, phone);
  await start();
  const left = await tab.hold("left");
  await tab.tap("[data-action=cw]");
  await eventually(() => piece().rotation === 1 && piece().col < 0);
  await left.move(...await tab.placeOf("[data-action=right]"));
  await eventually(() => piece().col > 5);
  await left.move(...await tab.placeOf("[data-action=drop]"));
  await left.end();

  const [one, two] = [await tab.touch(180, 300), await tab.touch(200, 320)];
  for (const reach of [30, 80, 140]) await Promise.all([one.move(180, 300 - reach), two.move(200, 320 + reach)]);
  await Promise.all([one.end(), two.end()]);
  assert.deepEqual(await tab.page.evaluate(() => [visualViewport.scale, scrollY]), [1, 0]);
  assert.equal(watcher.seat("Ana").serial, 1, "rolling onto Drop drops nothing");
}));

test("swipes shift, turn, lift and drop", withBrowser(async (t, open) => {
  const { tab, start, piece, watcher } = await seated(t, open, phone);
  await choose(tab, "Touch controls", "Swipes");
  const { col } = await start();
  // Each event carries its own time, so that a busy machine does not slow a flick.
  const swipe = async (x, y, across, down, ms) => {
    const now = Date.now() / 1000;
    for (const [type, share] of [["touchStart", 0], ["touchMove", 1], ["touchEnd", 1]]) {
      const touchPoints = [{ x: x + across * share, y: y + down * share }];
      await tab.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + share * ms / 1000 });
    }
  };
  await swipe(100, 300, 70, 5, 200);
  await swipe(300, 300, 0, 0, 50);
  await swipe(100, 300, 0, 90, 900);
  await swipe(100, 300, 0, -60, 100);
  await eventually(() => assert.deepEqual(piece(), { shape: "square", row: 2, col: col + 3, rotation: 1 }));
  await swipe(100, 300, 10, 120, 80);
  await eventually(() => watcher.events.some((event) => event.kind === "lock" && event.piece.col === col + 3));
}));

test("a swipe works at the edge of a phone on its side", withBrowser(async (t, open) => {
  const { tab, start, piece } = await seated(t, open, { width: 844, height: 390, hasTouch: true });
  await choose(tab, "Touch controls", "Swipes");
  const { col } = await start();
  for (const from of [20, 760]) {
    const finger = await tab.touch(from, 150);
    await finger.move(from + 50, 150);
    await finger.end();
  }
  await eventually(() => piece().col === col + 4);
}));

test("left and right are largest, on either side, and the chat covers no board", withBrowser(async (t, open) => {
  const { server, tab, start } = await seated(t, open, smallPhone);
  await start();
  const boxOf = (selector) => tab.page.locator(selector).boundingBox();
  const boxes = () => Promise.all(["left", "right", "cw", "drop"].map((action) => boxOf(`[data-action=${action}]`)));
  const [left, right, turn, drop] = await boxes();
  assert(left.x < right.x && right.x < drop.x);
  assert([turn, drop].every(({ width, height }) => 2 * width * height < left.width * left.height));
  for (const label of ["Menu", "Settings"]) await tab.click(label);
  await tab.page.getByLabel("Mirror the buttons").tap();
  await tab.click("Close");
  await eventually(async () => {
    const mirrored = (await boxes()).map(({ x }) => x);
    return mirrored[3] < mirrored[0] && mirrored[0] < mirrored[1];
  });

  const bo = await connect(t, server, ["Bo"]);
  for (const text of ["One", "Two", "Three ".repeat(20)]) bo.send("chat", { text });
  await tab.page.waitForSelector(".ticker:has-text('Three')");
  await tab.app((app) => app.openChat());
  const [board, line, field] = await Promise.all([".board > canvas", ".ticker", ".chat"].map(boxOf));
  assert(field.y + field.height <= board.y + 1 && board.y + board.height <= line.y);
}));

test("only a move into free cells shows before the server answers, and a push is felt", withBrowser(async (t, open) => {
  const { server, tab, start, wifi, piece } = await seated(t, open, phone, { ...roomy, width: 10 });
  const bo = await connect(t, server, ["Bo"]);
  await tab.page.evaluate(() => (navigator.vibrate = (pattern) => (window.felt = String(pattern))));
  const { col } = await start();
  wifi.isHolding = true;
  await tab.app((app) => [1, 2, 3, 4, 5].forEach(() => app.act(0, "right")));
  assert.deepEqual(await tab.app(({ match }) => match.shown.seats.map((seat) => seat.piece.col)), [col + 3, col + 5]);
  assert.equal(piece().col, col);
  wifi.release();
  await eventually(() => piece().col === col + 5);
  await eventually(async () => await tab.page.evaluate(() => window.felt) === "12,43");
  bo.send("action", { seat: 1, action: "left" });
  await eventually(async () => await tab.page.evaluate(() => window.felt) === "30");
}));

test("keys go by position, two share a keyboard, and a new binding is kept", withBrowser(async (t, open) => {
  const { tab, start, piece, watcher } = await seated(t, open, laptop);
  await tab.opens("roster-button");
  await tab.click("Add a player here");
  await tab.shows("Player 2");
  await tab.click("Close");
  await tab.click("Menu");
  await tab.click("Settings");
  await tab.click("Right→");
  await tab.page.keyboard.press("KeyL");
  await tab.page.reload();
  await tab.reaches("lobby");
  await start();
  const [first, second] = [piece(0).col, piece(1).col];
  // On a French keyboard the key at A's place types q.
  for (const type of ["keyDown", "keyUp"]) {
    await tab.session.send("Input.dispatchKeyEvent", { type, code: "KeyA", key: "q" });
  }
  for (const key of ["ArrowRight", "KeyL", "ArrowUp"]) await tab.page.keyboard.press(key);
  await eventually(() => piece(1).rotation === 1);
  assert.deepEqual([piece(0).col < first, piece(0).rotation, piece(1).col > second], [true, 0, true]);
  // A laptop has no PageDown.
  await tab.page.keyboard.press("Period");
  await eventually(() => watcher.events.some((event) => event.kind === "lock" && event.seat === 1));
}));

test("a gamepad steers, and a second one brings a second player", withBrowser(async (t, open) => {
  const { tab, start, piece, watcher } = await seated(t, open, laptop);
  await tab.page.evaluate(() => {
    const pad = (index) => ({ index, axes: [0, 0], buttons: [{ pressed: true }] });
    window.pads = [pad(0), pad(1)];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await eventually(() => watcher.state.seats.length === 2);
  const { col } = await start();
  await tab.page.evaluate(() => (window.pads[1].axes[0] = 1));
  await eventually(() => piece(1).col === 27);
  assert.equal(piece(0).col, col);
}));
