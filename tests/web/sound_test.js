// The page's sound, rendered by the browser without speakers, and what it plays in a real round.

import assert from "node:assert/strict";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { bundled, connect, eventually, readContent, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

/** In the page: renders what `perform` plays, and measures it as tests/client/listening.cpp does. */
async function measure(seconds, perform) {
  const { Speakers, Band, sounds, music } = window.made;
  const context = new OfflineAudioContext(2, seconds * 48000, 48000);
  const speakers = new Speakers(context, sounds);
  const band = perform.length > 1 ? new Band(speakers, music) : null;
  perform(speakers, band);
  const buffer = await context.startRendering();
  const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const peakOf = (samples) => {
    let peak = 0;
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
    return peak;
  };
  const treblePeakOf = (samples) => {
    for (let section = 0; section < 8; ++section) {
      for (let index = 0, state = 0; index < samples.length; ++index) {
        const next = samples[index] - 0.6 * state;
        samples[index] = next - state;
        state = next;
      }
    }
    return peakOf(samples);
  };
  const [left, right] = sides.map(peakOf);
  const middle = sides[0].map((sample, index) => (sample + sides[1][index]) / 2);
  const click = treblePeakOf(middle) / treblePeakOf(new Float32Array(50).fill(1));
  return { left, right, click, end: peakOf(sides[0].slice(-480)), bars: band?.bars };
}

function assertClean(sound, name) {
  const peak = Math.max(sound.left, sound.right);
  assert(peak > 0.06 && peak < 0.99 && sound.click < 0.006, `${name}: ${JSON.stringify(sound)}`);
}

/** Notes each sound that the page plays, in `window.heard`, and counts its notes. */
const eavesdrop = (tab) => tab.page.evaluate(() => {
  const { speakers } = window.interlace.sound;
  const { play, sound } = speakers;
  Object.assign(window, { heard: [], notes: 0 });
  speakers.play = (name, volume, cue) => play.call(speakers, name, volume, cue) && window.heard.push({ name, ...cue });
  speakers.sound = (...note) => ++window.notes && sound.apply(speakers, note);
});
const hears = (tab, name) =>
  eventually(() => tab.page.evaluate((wanted) => window.heard.find((cue) => cue.name === wanted) ?? false, name));

test("sounds and music neither clip nor click", withBrowser(async (t, open) => {
  const tab = await open(await startServer(t), "", laptop);
  const render = (seconds, perform) => tab.page.evaluate(`(${measure})(${seconds}, ${perform})`);
  const [sounds, written] = ["effects", "music"].map((name) => readContent(`sound/${name}.json`));
  await tab.page.evaluate(`${bundled(["sound/speakers.js", "sound/music.js"], "--global-name=parts")}
    window.made = { ...parts, ...${JSON.stringify({ sounds, music: written })} }`);
  for (const name of Object.keys(sounds.effects)) {
    const seconds = { over: 3, fanfare: 4, podium: 6 }[name] ?? 1.5;
    const sound = await render(seconds, `(speakers) => speakers.play("${name}", 100, { pan: -0.7, at: 0.1 })`);
    assertClean(sound, name);
    assert(sound.left > 4 * sound.right && sound.end < 1e-3, `${name}: ${JSON.stringify(sound)}`);
  }

  const music = await render(9, (_, band) => {
    const moods = ["calm", "calm", "round", null, "round", "round", "round", null, null];
    for (let now = 0; now < 9; now += 0.0625) band.playOn({ music: moods[Math.floor(now)], tension: 1 }, 100, now);
  });
  assertClean(music, "music");
  assert(music.end < 1e-3 && music.bars.round === 2, JSON.stringify(music));

  assertClean(await render(2, (speakers, band) => {
    for (let at = 0.1; at < 2; at += 1 / 30) {
      band.playOn({ music: "round", tension: 1 }, 100, at);
      for (const name of Object.keys(speakers.sounds.effects).slice(0, -3)) speakers.play(name, 100, { pan: 0.7, at });
    }
  }), "everything at once");
}));

test("the projector has music, pushes and the ending, and a phone no music", withBrowser(async (t, open) => {
  const server = await startServer(t, { ...stillSquares, mode: "versus", width: 24, time_limit_ticks: 3600 });
  const host = await connect(t, server, ["Ana", "Ben"]);
  const projector = await open(server, "?watch", laptop);
  const guest = await open(server, "?name=Cy", phone);
  for (const tab of [projector, guest]) {
    await tab.shows("Ana");
    await tab.page.keyboard.press("F9");
    await eavesdrop(tab);
  }
  await eventually(() => projector.page.evaluate(() => window.notes > 0 && window.heard.length === 0));
  assert.equal(await guest.page.evaluate(() => window.notes), 0);

  host.send("start");
  await eventually(() => host.state.seats.every((seat) => seat.piece));
  for (let step = 0; step < 7; ++step) host.send("action", { seat: 0, action: "right" });
  assert((await hears(projector, "push")).pan < 0);
  host.send("end");
  await hears(projector, "over");

  await guest.app((app) => app.set({ sheet: "settings" }));
  await guest.page.getByLabel("Music").selectOption({ label: "40%" });
  await eventually(() => guest.page.evaluate(() => window.interlace.sound.band.bars.calm > 0));
}));
