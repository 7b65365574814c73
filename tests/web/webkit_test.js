// The page in WebKitGTK, which has Safari's engine, by plain WebDriver.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import net from "node:net";
import { test } from "node:test";

import { connect, eventually, start, startNetwork, startScreen, startServer, stillSquares } from "./programs.js";

/** 127.0.0.1, spelled so that WebKit does not take it for a secure context, which a LAN's address is not. */
const host = "[::ffff:7f00:1]";
const arrowRight = "\uE014";

async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function startWebKit(t) {
  const binary = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  assert(binary, "WebKitGTK's MiniBrowser is not installed");
  const port = await freePort();
  let session = "";
  const ask = async (path, body, method = "POST") => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${session}${path}`,
      { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    assert(answer.ok, JSON.stringify(value));
    return value;
  };
  // This comes first, since the browser would outlive its driver.
  t.after(() => session && ask("", undefined, "DELETE"));
  start(t, "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`],
    { DISPLAY: await startScreen(t), NO_AT_BRIDGE: "1" });
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } };
  session = `/${(await eventually(() => ask("", { capabilities }))).sessionId}`;

  const run = (script) => ask("/execute/sync", { script: `return (${script})()`, args: [] });
  return {
    ask,
    run,
    shows: (text) => eventually(async () => assert((await run(() => document.body.innerText)).includes(text), text)),
    click: (text) => eventually(async () => {
      const found = await ask("/element", { using: "xpath", value: `//button[.='${text}' or @aria-label='${text}']` });
      await ask(`/element/${Object.values(found)[0]}/click`, {});
    }),
    type: (text) => ask("/actions", { actions: [{
      type: "key", id: "keys",
      actions: [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]),
    }] }),
  };
}

test("WebKit joins, plays, goes back, reloads, and outlasts a restart", async (t) => {
  const server = await startServer(t, { ...stillSquares, width: 10 }, ["--timeout", "100"]);
  const [wifi, webKit] = [await startNetwork(t, server), await startWebKit(t)];
  wifi.spoils = (path) => path.includes("main-");
  await webKit.ask("/url", { url: `http://${host}:${wifi.port}/` });
  await webKit.shows("reload the page");
  wifi.spoils = () => false;
  await webKit.ask("/refresh", {});
  await webKit.shows("Club night");
  assert.equal(await webKit.run(() => isSecureContext), false);
  await webKit.type("Ana");
  await webKit.click("Join");
  await webKit.shows("1 player");
  const bo = await connect(t, server, ["Bo"]);
  await webKit.click("Start");
  await eventually(async () => {
    await webKit.type(arrowRight);
    return bo.events.some(({ kind, seat }) => kind === "push" && seat === 0);
  });

  await webKit.click("Menu");
  await webKit.shows("The round goes on.");
  await webKit.run(() => history.back());
  await eventually(() => webKit.run(() => !document.querySelector(".sheet") && !!document.querySelector(".round")));
  await webKit.ask("/refresh", {});
  await eventually(() => webKit.run(() => window.interlace.app.match.send("end")));
  await webKit.shows("Team score");

  await server.stop();
  await webKit.shows("The server has stopped.");
  await server.start();
  await webKit.shows("Push your crate");
  assert.deepEqual(await webKit.run(() => window.interlace.app.match.players.map(({ name }) => name)), ["Ana"]);
});
