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
  Object.assign(globalThis, { Path2D: class {}, matchMedia: () => ({}) });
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

test("a flick drops after a drag or a rest, and a swipe up may drift", async () => {
  const { swipe } = await importFromPage("input/swipe.js");
  /** Each leg is so far across and down in so many milliseconds, told every 10 ms while the finger moves. */
  const actionsOf = (...legs) => {
    const actions = [];
    let spot = { clientX: 100, clientY: 300, timeStamp: 0, type: "pointerup" };
    const finger = swipe(spot, 160, (action) => actions.push(action));
    for (const [across, down, ms] of legs) {
      for (let passed = 0; passed < ms; passed += 10) {
        const [clientX, clientY] = [spot.clientX + 10 * across / ms, spot.clientY + 10 * down / ms];
        spot = { ...spot, clientX, clientY, timeStamp: spot.timeStamp + 10 };
        if (across || down) finger.move(spot);
      }
    }
    finger.end(spot);
    return actions.join(" ");
  };
  assert.equal(actionsOf([50, 0, 300], [5, 60, 50]), "right right down down drop");
  assert.equal(actionsOf([0, 0, 900], [0, 60, 50]), "down down drop");
  assert.equal(actionsOf([0, 60, 50], [0, 0, 300]), "down down", "a finger that stops has not flicked");
  assert.equal(actionsOf([0, 60, 400]), "down down");
  assert.equal(actionsOf([10, -30, 50], [45, -40, 80]), "up up up");
  assert.equal(actionsOf([0, -30, 100], [-50, 0, 200]), "up left left");
  assert.equal(actionsOf([2, 0, 50]), "ccw");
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
