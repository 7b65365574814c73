// The server, the window, and plain connections to them. Each is stopped when its test ends.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const programs = process.env.BIN_DIR ?? join(root, "build/bin");
const patienceMs = 40_000;

/** Tries until `attempt` neither throws nor returns something false. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(25)) {
    try {
      const result = await attempt();
      if (result || result === undefined) return result;
      throw new Error(`it never became true: ${attempt}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const readContent = (path) => JSON.parse(readFileSync(join(root, "common/content", path)));

/** The first that fills a shape of it. */
export const colorOfDrawing = (name) =>
  parseInt(readFileSync(join(root, `common/content/art/${name}.svg`), "utf8").match(/fill="#(\w{6})"/)[1], 16);

const scratch = mkdtempSync(join(tmpdir(), "interlace-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

export function start(t, program, words, variables = {}) {
  const env = { PATH: process.env.PATH, HOME: newFolder(), INTERLACE_NO_DISCOVERY: "1", ...variables };
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  t.after(() => stop());
  const firstLine = () => Promise.race([
    once(createInterface(child.stdout), "line").then(([line]) => line),
    ended.then(([status]) => Promise.reject(new Error(`${program} ended with ${status}`))),
  ]);
  return { stop, firstLine };
}

/** Squares that all but hang in the air, so that a test decides every move. */
export const stillSquares = {
  gravity_ticks: 3600, speed_up: false, revive: false, width: 15, height: 12,
  pieces: [{ name: "square", rows: [".....", ".##..", ".##..", ".....", "....."] }],
};

export async function startServer(t, rules = {}, words = []) {
  const file = join(newFolder(), "rules.json");
  writeFileSync(file, JSON.stringify(rules));
  const variables = { HOME: newFolder(), INTERLACE_COUNTDOWN: "0", INTERLACE_NAME: "Club night", INTERLACE_SEED: "1" };
  const server = {
    port: 0,
    /** Also after `stop`, and then on the same port and data. */
    async start() {
      const { stop, firstLine } = start(t, join(programs, "interlace-server"),
        ["--bind", "127.0.0.1", "--port", server.port, "--max-per-address", "0", "--rules", file, ...words], variables);
      return Object.assign(server, { stop, port: Number((await firstLine()).match(/:(\d+)/)[1]) });
    },
  };
  return server.start();
}

/** @returns the name of a new display, whose picture is in `folder` */
export async function startScreen(t, folder = newFolder()) {
  const screen = start(t, "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-fbdir", folder]);
  return `:${await screen.firstLine()}`;
}

/** The native window, on a screen of its own. `command` is another build of it. */
export async function startWindow(t, words, { command = [join(programs, "interlace")], variables, layout } = {}) {
  const folder = newFolder();
  const DISPLAY = await startScreen(t, folder);
  const beside = (program, ...rest) => execFileSync(program, rest, { env: { ...process.env, DISPLAY } }).toString();
  if (layout) beside("setxkbmap", layout);
  const game = start(t, command[0], [...command.slice(1), ...words],
    { DISPLAY, SDL_AUDIODRIVER: "dummy", LANGUAGE: "en", ASAN_OPTIONS: "detect_leaks=0", ...variables });
  const control = (...rest) => beside("xdotool", ...rest);
  await eventually(() => control("search", "--onlyvisible", "--name", "^Interlace$", "windowfocus", "--sync") === "");
  const press = (...keys) => control("key", "--delay", "30", ...keys) === "";
  return { ...game, control, press, picture: `xwd:${folder}/Xvfb_screen0` };
}

/** A client over TCP that is sent whole snapshots, so that its state owes nothing to the page's code. */
export async function connect(t, { port }, players = [], hello = {}) {
  const socket = net.connect(port, "127.0.0.1").setNoDelay().on("error", () => {});
  t.after(() => socket.destroy());
  const client = {
    state: null,
    events: [],
    heard: [],
    send: (type, keys) => socket.write(`${JSON.stringify({ type, ...keys })}\n`),
    seat: (name) => client.state.seats.find((seat) => seat.name === name),
  };
  createInterface(socket).on("error", () => {}).on("line", (line) => {
    const { type, events = [], moments, ...rest } = JSON.parse(line);
    client.events.push(...events);
    if (type === "snapshot") client.state = rest;
    else if (type !== "update") client.heard.push({ type, ...rest });
  });
  client.send("hello", { protocol: 1, players, updates: false, ...hello });
  await eventually(() => client.state);
  return client;
}

/**
 * A network between a browser and the server, which can be slow, hold everything back, or break.
 * `spoils` may cut a connection, given the path that was asked for and the count of earlier answers to it.
 */
export async function startNetwork(t, { port }) {
  const sockets = new Set();
  const held = [];
  const network = {
    delayMs: 0,
    isHolding: false,
    isDown: false,
    bytesToBrowser: 0,
    /** The path of each WebSocket that was dialled. */
    dials: [],
    spoils: () => false,
    release() {
      network.isHolding = false;
      for (const pass of held.splice(0)) pass();
    },
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const later = (pass) => {
    if (network.isHolding) held.push(pass);
    else setTimeout(pass, network.delayMs);
  };
  const listener = net.createServer((browser) => {
    const server = net.connect(port, "127.0.0.1");
    let [path, answers] = ["", 0];
    browser.on("data", (data) => {
      if (!/^GET /.test(data)) return;
      [path, answers] = [String(data).split(" ")[1], 0];
      if (path.startsWith("/play")) network.dials.push(path);
    });
    server.on("data", (data) => {
      network.bytesToBrowser += data.length;
      if (network.spoils(path, answers++)) for (const socket of [browser, server]) socket.destroy();
    });
    for (const [from, to] of [[browser, server], [server, browser]]) {
      sockets.add(from.setNoDelay());
      from.on("data", (data) => later(() => to.write(data))).on("error", () => {});
      from.on("close", () => later(() => to.end()));
    }
    if (network.isDown) network.cut();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    listener.close();
    network.cut();
  });
  return Object.assign(network, { port: listener.address().port });
}

/** All that these modules of the page export, as one script. */
export const bundled = (paths, ...options) => execFileSync("esbuild", ["--bundle", ...options],
  { cwd: join(root, "client/web"), input: paths.map((path) => `export * from "./${path}";`).join("") }).toString();

/** Modules of the page that need no browser. */
export function importFromPage(...paths) {
  const file = join(newFolder(), "page.mjs");
  writeFileSync(file, bundled(paths, "--format=esm"));
  return import(file);
}
