// What the page makes of the rules and of a finished round. It needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { connect, eventually, importFromPage, root, startServer } from "./programs.js";

globalThis.Path2D = class {};
const { cardOf } = await importFromPage("model/presets.js");
const { awardsOf } = await importFromPage("views/awards.js");
const { isNewHighScore, roundVerdict } = await importFromPage("views/verdict.js");

test("each of the server's presets and stages has its card, and any change makes it Custom", async (t) => {
  const host = await connect(t, await startServer(t), ["Ana"]);
  const cardAfter = async (rules) => {
    host.state = null;
    host.send("configure", { rules });
    return cardOf((await eventually(() => host.state)).rules);
  };
  for (const preset of ["cargo", "tug", "versus", "standard", "original", "sprint"]) {
    assert.equal(await cardAfter({ preset }), preset);
    assert.equal(await cardAfter({ previews: 2 }), "custom");
  }
  assert.equal(await cardAfter({ preset: "cargo", stage: "ledge" }), "cargo");
  assert.equal(await cardAfter({ preset: "versus", lane_ticks: null }), "custom");
});

test("every award has words, and an unknown one is passed over", () => {
  const [, list] = readFileSync(join(root, "common/game/award.hpp"), "utf8").match(/string_view>\(\s*(\{[^}]*)/);
  const kinds = [...list.matchAll(/"(\w+)"/g)].map((found) => found[1]);
  const awards = [...kinds, "later"].map((kind) => ({ kind, seat: 0, count: 3, place: 1 }));
  assert.deepEqual(awardsOf({ seats: [{ seat: 0 }], awards }).map(({ kind }) => kind), kinds);
  const titles = [1, 2].map((place) => awardsOf({ seats: [{ seat: 0 }], awards: [{ ...awards[0], place }] })[0].title);
  assert.deepEqual(titles, ["Biggest bully", "Bully"]);
});

test("a verdict celebrates points and not the lack of them, and names a mixed cup's next game", () => {
  const partsOf = (tag) => (tag?.children ? [tag.props.class, ...tag.children.flat(9).flatMap(partsOf)] : [tag]);
  const told = (mode, scores, cup) => {
    const seats = scores.map((score, seat) => ({ seat, name: "AB"[seat], score, team: null }));
    const state = { rules: { mode }, seats, teams: [], score: scores[0], lines: 0, level: 1, tick: 0, cup };
    return partsOf(roundVerdict({ scores: null }, state)).join("|");
  };
  for (const scores of [[0], [0, 0]]) {
    assert.match(told("versus", scores), /Nobody scored/);
    assert.doesNotMatch(told("versus", scores), /confetti|crown/);
  }
  assert.match(told("versus", [5, 5]), /confetti.*crown.*A tie: A, B/);
  assert.match(told("coop", [5]), /confetti.*Score: 5/);
  assert.match(told("coop", [5, 0]), /Team score: 5/);
  assert.match(told("versus", [5], { rounds: 3, played: 1, mix: true }), /Next: round 2 · Tug/);
  assert.match(told("versus", [5], { rounds: 3, played: 2, mix: true }), /Next: the last round · Versus/);
});

test("a new high score takes a person who beat an earlier one", () => {
  const seat = (score, bot = false) => ({ score, bot, team: null, handicap: 0, state: "out" });
  const isNew = (rules, seats, rank, ...entries) => isNewHighScore({ rules, seats, teams: [] }, { rank, entries });
  const [coop, versus, best, earlier] = [{ mode: "coop" }, { mode: "versus" }, { score: 500 }, { score: 400 }];
  assert(isNew(coop, [seat(100), seat(400, true)], 1, best, earlier));
  assert(isNew(versus, [seat(500), seat(400, true)], 1, best, earlier));
  assert(!isNew(coop, [seat(500)], 1, best), "the first of its table");
  assert(!isNew(coop, [seat(400)], 2, best, earlier), "a second place");
  assert(!isNew(coop, [seat(0), seat(500, true)], 1, best, earlier), "all by a bot");
  assert(!isNew(versus, [seat(100), seat(500, true)], 1, best, earlier), "won by a bot");
  assert(isNew({ ...coop, goal_rows: 40 }, [seat(1)], 1, { score: 1, ticks: 900 }, { score: 9, ticks: 901 }));
});
