// A phone, a laptop and the native window in one round. scripts/slow-checks runs it in Firefox too.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, startWindow, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("a phone, a laptop and a window push each other, reload, reconnect and reach the results",
  withBrowser(async (t, open) => {
    const server = await startServer(t, stillSquares, ["--timeout", "100"]);
    const [watcher, wifi] = [await connect(t, server), await startNetwork(t, server)];
    const pushed = (seat, moved) => eventually(() =>
      watcher.events.some((event) => event.kind === "push" && event.seat === seat && event.moved.includes(moved)));

    const ana = await open(wifi, "", phone);
    assert.equal(await ana.page.evaluate(() => isSecureContext), false);
    await ana.shows("Club night");
    await ana.page.type("[name=name]", "Ana");
    await ana.tap("button", "Join");
    await ana.reaches("lobby");
    const bo = await open(server, "?name=Bo", laptop);
    await bo.reaches("lobby");
    const cy = await startWindow(t, ["join", `127.0.0.1:${server.port}`, "--player", "Cy"]);
    await ana.shows("Cy");
    await ana.tap("button", "Start");
    await Promise.all([ana.reaches("round"), bo.reaches("round")]);

    const thumb = await ana.hold("right");
    await pushed(0, 2);
    await thumb.end();
    await eventually(() => cy.press("Left") && watcher.seat("Ana").piece.col < 5);
    await pushed(2, 0);
    await bo.page.keyboard.press("ArrowRight");
    await pushed(1, 2);
    await bo.page.keyboard.press(" ");
    await eventually(() => watcher.events.some((event) => event.kind === "lock"));
    await ana.agreesWith(t, server);
    await bo.agreesWith(t, server);

    await bo.page.reload();
    await bo.reaches("round");
    wifi.isDown = true;
    wifi.cut();
    await ana.shows("Reconnecting");
    await eventually(() => watcher.seat("Ana").away);
    wifi.isDown = false;
    await eventually(() => !watcher.seat("Ana").away);
    assert.deepEqual(watcher.state.seats.map((seat) => seat.name), ["Ana", "Bo", "Cy"]);
    assert.deepEqual([await ana.app(({ match }) => match.own), await bo.app(({ match }) => match.own)], [[0], [1]]);

    for (const [name, drop] of [
      ["Cy", () => cy.press("space")],
      ["Bo", () => bo.page.keyboard.press(" ")],
      ["Ana", () => ana.app((app) => app.act(0, "drop"))],
    ]) {
      await eventually(async () => {
        if (watcher.seat(name).state === "falling") await drop();
        return watcher.seat(name).state === "out";
      });
    }
    for (const tab of [ana, bo]) {
      await tab.shows("Team score");
      await tab.agreesWith(t, server);
    }
  }));
