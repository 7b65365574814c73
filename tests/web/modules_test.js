// What needs no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { importFromPage, root } from "./programs.js";

const read = (path) => readFileSync(join(root, "client", path), "utf8");
const filesIn = (folder) => readdirSync(join(root, "client", folder), { recursive: true });
const words = await importFromPage("words.js");

test("index.html preloads every module", () => {
  const preloaded = [...read("web/index.html").matchAll(/"modulepreload" href="(.*)"/g)].map((found) => found[1]);
  const modules = filesIn("web").filter((file) => file.endsWith(".js") && !/main|metronome|later\//.test(file));
  assert.deepEqual(preloaded, modules.sort());
});

test("the page offers the built-in stages, in order", () => {
  const folder = join(root, "examples/stages");
  const stages = readdirSync(folder).sort().map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  const offered = [...read("web/views/games.js").matchAll(/(\w+): tr.as\("puzzle", "(.*)"\)/g)];
  assert.deepEqual(offered.map((found) => found.slice(1)), stages.map(({ name, title }) => [name, title]));
});

test("plural rules are C expressions", () => {
  const forms = (expression) => [0, 1, 2, 5, 11, 21, 22, 112].map(words.pluralRule(expression)).join("");
  assert.equal(forms("0"), "00000000");
  assert.equal(forms("(n != 1)"), "10111111");
  assert.equal(forms("!(n > 1)"), "11000000");
  assert.equal(forms("n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"), "20122012");
});

test("a catalogue has contexts, plurals, escapes and continued lines, and no fuzzy entry", () => {
  const { entries, plural } = words.parseCatalogue(String.raw`msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n > 1;\n"

#, fuzzy
msgid "Unsure"
msgstr "Douteux"
msgctxt "slot"
msgid "Hold"
msgstr "Ré"
"serve \"{}\""

msgid "{} row"
msgid_plural "{} rows"
msgstr[0] "{} ligne"
msgstr[1] "{} lignes"`.replaceAll("\n", "\r\n"));
  assert.deepEqual([...entries].slice(1),
    [["slot\nHold", ["Réserve \"{}\""]], ["\n{} row", ["{} ligne", "{} lignes"]]]);
  assert.deepEqual([0, 1, 2].map(plural), [0, 0, 1]);
});

test("arguments are placed once, and a placeholder without one stays", () => {
  assert.equal(words.tr("{1} {0} {left} {2}", "{1}", "$&"), "$& {1} {left} {2}");
  assert.equal(words.tr.plural("{} row in {}", "{} rows in {}", 0, "all"), "0 rows in all");
});

test("the language is the browser's first that there is", () => {
  const codes = ["en", "zh", "pt", "pt_BR"];
  const chosen = [["de", "zh-Hans-CN"], ["en-GB", "zh"], ["pt-BR"], ["pt-PT"], ["fi"]]
    .map((wanted) => words.chooseLanguage(wanted, codes));
  assert.deepEqual(chosen, ["zh", "en", "pt_BR", "pt", "en"]);
});

test("times and scores read as in the window", () => {
  assert.deepEqual([-5, 59, 3660, 36000, 216000].map(words.clockLabel), ["0:00", "0:00", "1:01", "10:00", "1:00:00"]);
  assert.deepEqual([0, 999, 1234567].map(words.scoreLabel), ["0", "999", "1,234,567"]);
});
