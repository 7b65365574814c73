// The build trims the page's files. What is left must be small, and mean the same.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import net from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";

import { Linter } from "eslint";

import { fromDisk } from "./browser.js";
import { importFromPage, root, startServer } from "./programs.js";

const read = (path) => readFileSync(join(root, "client", path), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(join(root, "client", folder), { recursive: true }).filter((file) => pattern.test(file));
const words = await importFromPage("words.js");

/** Every byte of the answer, with its headers. */
function answer({ port }, path, encoding) {
  const socket = net.connect(port, "127.0.0.1");
  socket.write(`GET /${path} HTTP/1.1\r\nHost: club\r\nAccept-Encoding: ${encoding}\r\nConnection: close\r\n\r\n`);
  return buffer(socket);
}
const served = async (server, path) => String(await answer(server, path, "identity")).split("\r\n\r\n")[1];

function tokensOf(script) {
  const linter = new Linter();
  assert.deepEqual(linter.verify(script, {}), []);
  return linter.getSourceCode().ast.tokens.map(({ value }) => value);
}

test("the page with any one language is under 100 kB as sent, with room for the lobby's messages", async (t) => {
  const server = await startServer(t);
  const sizesOf = (paths) => Promise.all(paths.map(async (path) => (await answer(server, path, "gzip")).length));
  // What is in later/ is fetched only once it is used.
  const named = [...read("web/index.html").matchAll(/(?:href|src)="([^"]*)"/g)].map((found) => found[1]);
  const page = await sizesOf(["", ...named, "model/metronome.js", "qr.svg"]);
  const languages = await sizesOf(filesIn("languages", /\.po$/).map((file) => `languages/${file}`));
  const total = page.reduce((a, b) => a + b) + Math.max(...languages);
  t.diagnostic(`${total} bytes`);
  assert(total <= 98_000, `${total} bytes`);
});

test("a script is served with every token, and a style with every rule", async (t) => {
  const server = await startServer(t);
  for (const path of filesIn("web", /\.js$/)) {
    assert.deepEqual(tokensOf(await served(server, path)), tokensOf(read(`web/${path}`)), path);
  }
  const wordsOf = (style) => style.replace(/\/\*.*?\*\//gs, "").trim().split(/\s+/);
  for (const path of filesIn("web", /\.css$/)) {
    assert.deepEqual(wordsOf(await served(server, path)), wordsOf(fromDisk(path)), path);
  }
});

test("a translation is served with all that the page can show, and without the window's own texts", async (t) => {
  const server = await startServer(t);
  const stages = filesIn("../examples/stages", /\.json$/).map((file) => read(`../examples/stages/${file}`));
  const quoted = [...filesIn("web", /\.js$/).map((file) => read(`web/${file}`)), ...stages].join("")
    .replace(/"\s*\+\s*"/g, "");
  const isShown = ([key]) => key.startsWith("reason ") || quoted.includes(JSON.stringify(key.replace(/.*\n/, "")));
  const whole = [...words.parseCatalogue(read("languages/zh.po")).entries];
  const sent = [...words.parseCatalogue(await served(server, "languages/zh.po")).entries];
  assert.deepEqual(sent, whole.filter(isShown));
  assert(sent.length > 200 && sent.length < whole.length - 200, `${sent.length} of ${whole.length}`);
});
