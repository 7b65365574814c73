// What a frame of the board holds, read back from a pretend canvas.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage, startServer } from "./programs.js";

/** It keeps the texts, icons, pictures and boxes that are drawn on it. */
function pretendCanvas(clientWidth, clientHeight) {
  const canvas = { clientWidth, clientHeight, texts: [], icons: [], pictures: [], boxes: [] };
  const known = {
    canvas,
    clearRect: () => Object.assign(canvas, { texts: [], icons: [], pictures: [], boxes: [] }),
    measureText: (text) => ({ width: 8 * text.length }),
    fillText: (text) => canvas.texts.push(text),
    fill: (path) => canvas.icons.push(path?.outline),
    fillRect: (x, y, w, h) => canvas.boxes.push({ x, y, w, h, color: known.fillStyle, opacity: known.globalAlpha }),
    drawImage: (of, ...place) => {
      const [x, y, w = of.width, h = of.height] = place.length === 8 ? place.slice(4) : place;
      canvas.pictures.push({ of, x, y, w, h });
    },
  };
  const pen = new Proxy(known, { get: (_, name) => known[name] ?? (() => ({ addColorStop() {} })) });
  return Object.assign(canvas, { getContext: () => pen });
}

const server = await startServer({ after() {} });
const served = await fetch(`http://127.0.0.1:${server.port}/catalogue.json`).then((answer) => answer.json())
  .finally(() => server.stop());

const double = [{ kind: "clear", seat: 0, row: 28, col: 4, count: 2 }];
const [motion, clock] = [{ matches: false }, { now: 0 }];
Object.assign(globalThis, {
  document: { createElement: () => pretendCanvas() },
  matchMedia: () => motion,
  devicePixelRatio: 1,
  innerHeight: 1080,
  Path2D: function (outline) {
    this.outline = outline;
  },
});
performance.now = () => clock.now;
const { Scene, addDrawings, catalogue, overlap, palette, seatColor, SettledShapes, teams } = await importFromPage(
  "draw/scene.js", "draw/sprites.js", "draw/drawings.js", "draw/settled_shapes.js", "model/catalogue.js");
const faces = ["calm", "pushing", "pushed", "stuck"].map((expression) => `face_${expression}`);
addDrawings(["dockhand", ...faces].map((name) => [name, { name, texts: [] }]));
Object.assign(catalogue, served);

const turns = (cells) => Array(4).fill(cells);
const shapes = { box: turns([[1, 1], [1, 2], [2, 1], [2, 2]]), dot: turns([[0, 0]]) };
const box = (row, col) => ({ shape: "box", row, col, rotation: 0 });

function roundOf(players, canvas = pretendCanvas(800, 600), own = [0]) {
  const scene = new Scene();
  const state = {
    phase: "playing", countdown: 0, tick: 0, level: 1, teams: [], crates: [], fixtures: [], shapes,
    crate_shapes: shapes,
    rules: { gravity_ticks: 30, time_limit_ticks: 600 },
    rows: Array(30).fill(".".repeat(Math.max(20, 5 * players))),
    seats: Array.from({ length: players }, (_, seat) =>
      ({ seat, name: `Guest ${seat}`, score: 0, serial: 1, state: "falling", piece: box(seat * 7 % 9, 5 * seat) })),
  };
  const after = (milliseconds, events = [], moments = []) => {
    scene.observe(structuredClone(state), events, moments);
    clock.now += milliseconds;
    scene.draw(canvas, state, own);
    return canvas;
  };
  after(2000);
  return { scene, state, after };
}

const wordsOn = (canvas) => canvas.pictures.filter(({ of }) => of.texts.length > 0);
/** The drawing from which a picture was made. */
const drawingIn = ({ of }) => of.name ?? (of.pictures[0] && drawingIn(of.pictures[0]));
const cellsOn = (canvas) => canvas.pictures.filter((each) => drawingIn(each) === "dockhand");

test("a player's board fills the height at any number of players", () => {
  for (const players of [1, 4, 8, 12, 20, 40, 64]) {
    for (const [width, height] of [[1280, 940], [420, 370]]) {
      const [ground] = roundOf(players, pretendCanvas(width, height)).after(0).pictures;
      assert(ground.h >= 0.8 * height, `${players} players get ${ground.h} of ${height}`);
    }
  }
});

test("name tags hide no piece, and no other tag", () => {
  for (const players of [4, 12, 40, 64]) {
    const round = roundOf(players, pretendCanvas(1880, 720), []);
    round.scene.isProjected = true;
    const canvas = round.after(0);
    const [tags, tiles] = [wordsOn(canvas), cellsOn(canvas)];
    assert.equal(tiles.length, 4 * players);
    assert(tags.length >= 0.9 * players, `${tags.length} of ${players} are named`);
    for (const tag of tags) assert.deepEqual([...tags, ...tiles].filter((other) => overlap(tag, other)), [tag]);
  }
});

test("points rise with the word for their clear, and stand still when motion is reduced", (t) => {
  t.after(() => (motion.matches = false));
  for (motion.matches of [false, true]) {
    const { after } = roundOf(2);
    const events = [{ kind: "lock", seat: 0, piece: box(27, 3) }, { kind: "clear", section: 0, rows: [28, 29] }];
    const heightOf = (canvas, text) => wordsOn(canvas).find(({ of }) => of.texts[0] === text).y;
    const first = heightOf(after(200, events, [...double, { ...double[0], kind: "points", count: 1200 }]), "+1,200");
    const later = after(500);
    assert.equal(heightOf(later, "+1,200") < first, !motion.matches);
    assert.notEqual(heightOf(later, "Double!"), heightOf(later, "+1,200"));
    assert.equal(later.boxes.some(({ w, h }) => w === h && w < 10), !motion.matches, "sparks");
  }
});

test("a place lights up at most three times in a second", () => {
  const { after } = roundOf(2);
  const isLit = ({ color, opacity, w }) => color === palette.white && opacity === 1 && w > 100;
  const clear = () => [after(0, [{ kind: "clear", section: 0, rows: [29] }]).boxes.some(isLit), after(120)][0];
  assert.equal(Array.from({ length: 12 }, () => Number(clear())).join(""), "111000000111");
});

test("trails and the level's sweep keep to the limit on lighting up", () => {
  const { after } = roundOf(2);
  const level = [{ kind: "level", row: 15, col: 10, count: 2 }];
  const lit = (opacity, events) => Number(after(0, events).boxes.some((each) => each.opacity === opacity));
  const drop = () => [lit(0.55, [{ kind: "lock", seat: 0, piece: box(27, 3) }]), after(120)][0];
  assert.deepEqual([drop(), drop(), drop()], [1, 1, 0]);
  const sweep = () => after(10, [], level).boxes.filter(({ opacity }) => opacity === 0.35).length;
  assert.deepEqual([sweep(), sweep()], [1, 1]);
});

test("pieces pass in front of words", () => {
  const { after } = roundOf(2);
  const { pictures } = after(200, [], double);
  const word = pictures.findIndex(({ of }) => of.texts[0] === "Double!");
  assert(word >= 0 && word < pictures.indexOf(cellsOn({ pictures })[0]));
});

test("a projector shows every piece, also when someone sits at it", () => {
  const round = roundOf(64, pretendCanvas(1880, 720), [5]);
  round.scene.isProjected = true;
  assert.equal(cellsOn(round.after(2000)).length, 4 * 64);
});

test("a safe says how many it wants only while some, but too few, are behind it", () => {
  const { state, after } = roundOf(2);
  const saidWith = (behind) => {
    state.crates = [{ id: 0, kind: "safe", piece: box(12, 8), dock: null, hangs_until: null, needs: 2, behind }];
    return wordsOn(after(0)).flatMap(({ of }) => of.texts).filter((text) => text.includes(" of "));
  };
  assert.deepEqual([[], [1], [0, 1]].map(saidWith), [[], ["1 of 2"], []]);
});

test("the last seconds are counted on the board, until the round is over", () => {
  const { state, after } = roundOf(2);
  assert.deepEqual(after(100, [], [{ kind: "last_seconds", row: 15, col: 10, count: 3 }]).texts, ["3"]);
  Object.assign(state, { phase: "over" });
  assert.deepEqual(after(100).texts, []);
});

test("a settled cell keeps its shape and its body as the rows sink", () => {
  const settled = new SettledShapes();
  const after = (...events) => settled.observe({ rules: {}, shapes, rows: Array(3).fill("...") }, events);
  const dot = (row, col) => ({ kind: "lock", piece: { shape: "dot", row, col, rotation: 0 } });
  after({ kind: "lock", piece: box(0, -1) }, dot(0, 0), dot(2, 2), { kind: "clear", section: 0, rows: [2] });
  assert.deepEqual([settled.at(1, 0), settled.at(2, 0), settled.at(2, 1)].map(({ shape, body }) => [shape, body]),
    [[1, 2], [0, 1], [0, 1]]);
});

/** Three in a row, of whom the first pushes. @returns each one's face and width, every 30 ms */
function filmOf(event) {
  const { state, after } = roundOf(3);
  state.seats.forEach((seat, index) => (seat.piece = box(10, 2 * index)));
  after(0);
  after(2000);
  return Array.from({ length: 30 }, (_, frame) => {
    const canvas = after(30, frame === 0 ? [{ seat: 0, action: "right", ...event }] : []);
    const fromLeft = (pictures) => pictures.sort((a, b) => a.x - b.x);
    const cells = fromLeft(cellsOn(canvas));
    return fromLeft(canvas.pictures.filter((each) => faces.includes(drawingIn(each)))).map((face, index) =>
      ({ face: drawingIn(face), width: cells[4 * index].w + cells[4 * index + 3].w }));
  });
}

test("a squash runs along a chain, and a refusal runs back, but only faces change with reduced motion", (t) => {
  t.after(() => (motion.matches = false));
  const [push, refusal] = [{ kind: "push", moved: [2, 1] }, { kind: "blocked", by: [1, 2] }];
  const onsets = (film) => [0, 1, 2].map((link) => film.findIndex((it) => it[link].width < film.at(-1)[link].width));
  const facesOf = (frame) => frame.map(({ face }) => face.slice("face_".length));
  const [forth, back] = [onsets(filmOf(push)), onsets(filmOf(refusal))];
  assert(forth[0] === 0 && forth[0] < forth[1] && forth[1] < forth[2], String(forth));
  assert(back[0] > back[1] && back[1] > back[2] && back[2] > 0, String(back));
  motion.matches = true;
  const calm = filmOf(push);
  assert.deepEqual(onsets(calm), [-1, -1, -1]);
  assert.deepEqual([calm[0], calm[5], filmOf(refusal)[8], calm.at(-1)].map(facesOf).map(String),
    ["pushing,calm,calm", "pushing,pushed,pushed", "stuck,stuck,stuck", "calm,calm,calm"]);
});

test("in a game of teams a piece has its team's colour", () => {
  const { state, after } = roundOf(2);
  const has = (color) => after(0).boxes.some((each) => each.color === color);
  state.seats.forEach((seat) => (seat.team = 1));
  assert.deepEqual([seatColor(0), teams[1].color].map(has), [true, false]);
  state.teams = [{ ground: [] }, { ground: [] }];
  assert.deepEqual([seatColor(0), teams[1].color].map(has), [false, true]);
});

test("the same deed again takes the place of its last callout", () => {
  const { after } = roundOf(2);
  const said = (seat) =>
    wordsOn(after(100, [], [{ ...double[0], seat }])).filter(({ of }) => of.texts[0] === "Double!");
  assert.deepEqual([0, 0, 1].map((seat) => said(seat).length), [1, 1, 2]);
});

test("callouts keep off the rows where pieces appear, and off one's own piece", () => {
  const { state, after } = roundOf(2);
  state.seats[0].piece = box(4, 2);
  const moments = [1, 6].map((row) => ({ ...double[0], seat: 1, row }));
  const canvas = after(200, [], moments);
  const [words, own] = [wordsOn(canvas).filter(({ of }) => of.texts[0] === "Double!"), cellsOn(canvas).slice(-4)];
  assert.equal(words.length, 2);
  assert(words.every((word) => word.y >= own[0].y && !own.some((cell) => overlap(word, cell))));
});
