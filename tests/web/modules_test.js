// What needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "./programs.js";

const texts = await importFromPage("texts.js");

test("arguments are placed once, and a placeholder without one stays", () => {
  assert.equal(texts.tr("{1} {0} {left} {2}", "{1}", "$&"), "$& {1} {left} {2}");
  assert.equal(texts.tr.plural("{} row in {}", "{} rows in {}", 0, "all"), "0 rows in all");
});

test("a text from the server is filled with numbers, texts and names, and a name stays as it is", () => {
  const rows = { text: "{} row for {}", plural: "{} rows for {}" };
  assert.equal(texts.textOf({ ...rows, args: [2, { text: "{} {0}", context: "name" }] }), "2 rows for {} {0}");
  assert.equal(texts.textOf(rows, 1, "all"), "1 row for all");
});

test("a new high score takes a person who beat an earlier one", async () => {
  globalThis.Path2D = class {};
  const { isNewHighScore } = await importFromPage("views/verdict.js");
  const seats = [{ seat: 0, bot: false }, { seat: 1, bot: true }];
  const isNew = (order, scorers, rank, ...entries) =>
    isNewHighScore({ game: { ranked_by: order }, outcome: { scorers }, seats }, { rank, entries });
  const [best, earlier] = [{ score: 500, ticks: 901 }, { score: 400, ticks: 900 }];
  assert(isNew("score", [0, 1], 1, best, earlier));
  assert(isNew("time", [0], 1, earlier, best));
  assert(!isNew("score", [0], 1, best), "the first of its table");
  assert(!isNew("score", [0], 2, best, earlier), "a second place");
  assert(!isNew("score", [1], 1, best, earlier), "all by a bot");
});

test("the language is the browser's first that there is", () => {
  const codes = ["en", "zh", "pt", "pt_BR"];
  const chosen = [["de", "zh-Hans-CN"], ["en-GB", "zh"], ["pt-BR"], ["pt-PT"], ["fi"]]
    .map((wanted) => texts.chooseLanguage(wanted, codes));
  assert.deepEqual(chosen, ["zh", "en", "pt_BR", "pt", "en"]);
});

test("times and scores read as in the window", () => {
  assert.deepEqual([-5, 59, 3660, 36000, 216000].map(texts.clockLabel), ["0:00", "0:00", "1:01", "10:00", "1:00:00"]);
  assert.deepEqual([0, 999, 1234567].map(texts.scoreLabel), ["0", "999", "1,234,567"]);
});
