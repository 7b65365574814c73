// The Windows package in a party, under Wine. scripts/slow-checks runs it, with WINDOWS_GAME and SCREENSHOTS.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { laptop } from "./browser.js";
import { connect, eventually, newFolder, startServer, startWindow, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

function startWindowsGame(t, words, { variables, layout } = {}) {
  const { WINDOWS_GAME, WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES, LC_ALL } = process.env;
  // Wine's own programs stay on the display that started them, and this test's will go.
  t.after(() => execFileSync("sh", ["-c", "wineserver --kill; wineserver --wait"]));
  const forWine = { WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES, LC_ALL };
  return startWindow(t, words, { command: ["wine", WINDOWS_GAME], layout, variables: { ...forWine, ...variables } });
}

/** Once it shows more than the few colours of an empty window. */
async function photograph(window, name) {
  const file = join(process.env.SCREENSHOTS, `${name}.png`);
  const colours = () => Number(execFileSync("convert", [window.picture, "-write", file, "-format", "%k", "info:"]));
  await eventually(() => colours() > 200);
}

test("it hosts a round that a Linux window and a browser join, with sound", withBrowser(async (t, open) => {
  const folder = newFolder();
  const [rules, samples] = [join(folder, "rules.json"), join(folder, "samples")];
  writeFileSync(rules, JSON.stringify(stillSquares));
  const host = await startWindowsGame(t,
    ["host", "--bind", "127.0.0.1", "--port", "0", "--countdown", "0", "--rules", rules, "--player", "波"],
    { variables: { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: samples } });
  const server = { port: Number((await host.firstLine()).match(/:(\d+)/)[1]) };
  const watcher = await connect(t, server);
  await eventually(() => watcher.state.seats.length === 1);
  const page = await open(server, "?name=Bo", laptop);
  await page.reaches("lobby");
  const linux = await startWindow(t, ["join", `127.0.0.1:${server.port}`, "--player", "Cy"]);
  await page.shows("Cy");
  await photograph(host, "lobby");
  host.press("space");
  await page.reaches("round");

  const pushed = (seat, moved) =>
    watcher.events.some((event) => event.kind === "push" && event.seat === seat && event.moved.includes(moved));
  await eventually(() => host.press("Right") && pushed(0, 2));
  await eventually(() => linux.press("Left") && pushed(2, 0));
  await photograph(host, "round");
  await eventually(async () => {
    await page.page.keyboard.press(" ");
    return host.press("space") && linux.press("space") && watcher.state.phase === "over";
  });
  await page.shows("Team score");
  await photograph(host, "results");
  assert(readFileSync(samples).some((byte) => byte !== 0));
}));

test("it joins a round, and takes French keys by their place, the number pad, text and F11", async (t) => {
  const server = await startServer(t, { ...stillSquares, width: 30 });
  const watcher = await connect(t, server);
  const guest = await startWindowsGame(t, ["join", `127.0.0.1:${server.port}`, "--players", "2"], { layout: "fr" });
  await eventually(() => watcher.state.seats.length === 2);
  await photograph(guest, "french");
  // To xdotool a number is a key's place. NumLock is off, so Windows calls this one Up.
  await eventually(() => guest.press("80") && watcher.state.seats.length === 3);
  guest.press("space");
  await eventually(() => watcher.state.seats.every((seat) => seat.piece));

  const columns = () => watcher.state.seats.map((seat) => seat.piece.col);
  for (const [seat, key] of ["38", "Left", "83"].entries()) {
    const before = columns();
    guest.press(key);
    await eventually(() => columns()[seat] < before[seat]);
    assert.equal(columns().filter((column, other) => column !== before[other]).length, 1);
  }

  // A dead key, a letter of the top row, and AltGr.
  guest.press("61", "34", "26", "11");
  // It is held to the end, since Wine forgets it if it hears the release before a slow game has read the character.
  guest.control("keydown", "108");
  guest.press("19", "36");
  assert.equal((await eventually(() => watcher.heard.find((it) => it.type === "chat") ?? false)).text, "êé@");
  guest.control("keyup", "108");

  const geometry = () => guest.control("search", "--onlyvisible", "--name", "^Interlace$", "getwindowgeometry");
  guest.control("search", "--onlyvisible", "--name", "^Interlace$", "windowsize", "--sync", "640", "360");
  const before = geometry();
  guest.press("F11");
  await eventually(() => geometry().includes("1280x720"));
  guest.press("F11");
  await eventually(() => geometry() === before);
});
