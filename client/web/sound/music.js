// Plays the themes of music.json, as client/audio/band.cpp does, in the mood of the round.

import { inRound, isRunning } from "../model/state.js";
import { pitchOf, readNotes } from "./speakers.js";

/** @typedef {import("./speakers.js").Speakers} Speakers */
/** @typedef {{ music: "calm" | "round" | null, tension: number }} Mood */
/** @typedef {{ instrument: string, bars: string[], pan?: number, from?: number, until?: number }} Part */
/**
 * @typedef {object} Music
 * @property {Record<string, import("./speakers.js").Instrument>} instruments
 * @property {Record<string, string>} chords
 * @property {Record<string, { chords: string, bars: string[] }>} tunes
 * @property {Record<string, Part>} parts
 * @property {Record<string, string[]>} bands
 * @property {Record<string, { tempo: number[], passages: { tune: string, band: string, lead?: string }[] }>} themes
 */

const stepsPerBar = 16;
const barsPerPassage = 8;
/** A theme that comes back begins at its next pair of passages, so that no two rounds start alike. */
const barsBetweenEntries = 16;
const breathSeconds = 0.5;
/** Notes are handed to the browser this long before they sound, so that a slow frame is not heard. */
const aheadSeconds = 0.4;
const pollMs = 60;

/** @param {State} state @param {number[]} own @returns {number} up to 1: the worst of these seats', or else the mean */
function dangerOf(state, own) {
  const seats = inRound(state);
  const mean = own.length > 0 ? 0 : seats.reduce((sum, { danger }) => sum + danger / seats.length, 0);
  const worst = Math.max(0, ...seats.filter(({ seat }) => own.includes(seat)).map(({ danger }) => danger));
  return Math.max(mean / 100, worst / 100, state.alarm ? 0.6 : 0);
}

/** @param {State | null | undefined} state @param {number[]} own @returns {Mood} */
export function moodOf(state, own) {
  if (state?.phase !== "playing") return { music: "calm", tension: 0 };
  if (!isRunning(state)) return { music: null, tension: 0 };
  const limit = state.rules.time_limit_ticks ?? Infinity;
  if (limit - state.tick <= 10 * 60) return { music: "round", tension: 1 };
  // Where the level does not rise, the clock does as much.
  const progress = Math.max(Math.min(0.7, 0.055 * (state.level - 1)), 0.55 * state.tick / limit);
  return { music: "round", tension: Math.min(1, progress + 0.75 * dangerOf(state, own)) };
}

/** Reverberation, from a burst of noise that dies away. @param {BaseAudioContext} context */
function hallOf(context) {
  const buffer = context.createBuffer(2, context.sampleRate, context.sampleRate);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let dulled = 0;
    for (let index = samples.length >> 5; index < samples.length; ++index) {
      dulled += 0.3 * (Math.random() - 0.5 - dulled);
      samples[index] = 0.012 * dulled * Math.exp(-6 * index / samples.length);
    }
  }
  return new ConvolverNode(context, { buffer, disableNormalization: true });
}

export class Band {
  /** The bar of each theme that is being played, or would be next. */
  bars = { calm: 0, round: 0 };
  /** @type {Mood["music"]} */
  #music = null;
  /** @type {Mood["music"]} */
  #lastHeard = null;
  /** @type {GainNode | undefined} All that was played since the last change, to be faded at the next. */
  #damper;
  #step = 0;
  #stepAt = 0;
  #tension = 0;
  #barTension = 0;

  /** @param {Speakers} speakers @param {Music} written */
  constructor(speakers, written) {
    this.speakers = speakers;
    this.written = written;
    const { context, output } = speakers;
    this.volume = new GainNode(context, { gain: 0 });
    this.volume.connect(output);
    // The bass stays dry, or it would boom.
    const treble = new BiquadFilterNode(context, { type: "highpass", frequency: 300 });
    this.volume.connect(treble).connect(hallOf(context)).connect(output);
  }

  /** @param {Mood} mood @param {number} volume @param {number} now */
  playOn(mood, volume, now) {
    const music = volume > 0 && now >= this.speakers.jingleEnds ? mood.music : null;
    if (music !== this.#music) this.#changeTo(music, mood.tension, now);
    if (!music) return;
    this.volume.gain.setTargetAtTime(Math.min(1, volume / 100), now, 0.01);
    const [slowest, fastest] = this.written.themes[music].tempo;
    // After a stall the music goes on late, and does not hurry.
    this.#stepAt = Math.max(this.#stepAt, now + 0.03);
    while (this.#stepAt < now + aheadSeconds) {
      const seconds = 15 / (slowest + (fastest - slowest) * this.#tension);
      this.#playStep(music, seconds);
      this.#tension += Math.max(-seconds / 10, Math.min(seconds / 3, mood.tension - this.#tension));
      this.#stepAt += seconds;
    }
  }

  /** @param {Mood["music"]} music @param {number} tension @param {number} now */
  #changeTo(music, tension, now) {
    this.#damper?.gain.setTargetAtTime(0, now, 0.07);
    this.#damper = new GainNode(this.speakers.context);
    this.#damper.connect(this.volume);
    this.#stepAt = now + (this.#music ? breathSeconds : 0);
    [this.#music, this.#tension, this.#step] = [music, tension, 0];
    // After a pause it takes up the same bar.
    if (!music || music === this.#lastHeard) return;
    this.#lastHeard = music;
    this.bars[music] = Math.ceil(this.bars[music] / barsBetweenEntries) * barsBetweenEntries;
  }

  /** @param {"calm" | "round"} music @param {number} seconds */
  #playStep(music, seconds) {
    const { instruments, chords, tunes, parts, bands, themes: { [music]: { passages } } } = this.written;
    const { tune, band, lead } = passages[Math.floor(this.bars[music] / barsPerPassage) % passages.length];
    const bar = this.bars[music] % barsPerPassage;
    const chord = chords[tunes[tune].chords.split(" ")[bar]].split(" ").map((name) => pitchOf(name));
    if (this.#step === 0) this.#barTension = this.#tension;
    /** @type {Part[]} */
    const playing = bands[band].map((name) => parts[name]);
    if (lead) playing.push({ instrument: lead, bars: tunes[tune].bars });
    // Notes on the beat are a little stronger, as a player's would be.
    const loudness = this.#step % 4 === 0 ? 1 : 0.85;
    for (const { instrument, bars, pan = 0, from = 0, until = 2 } of playing) {
      if (this.#barTension < from || this.#barTension >= until) continue;
      for (const { step, steps, pitch } of readNotes(bars[bar % bars.length].split(" "), chord).notes) {
        if (step !== this.#step) continue;
        this.speakers.sound(instruments[instrument], pitch, this.#stepAt, steps * seconds, loudness)
          .connect(new StereoPannerNode(this.speakers.context, { pan })).connect(this.#damper ?? this.volume);
      }
    }
    this.#step = (this.#step + 1) % stepsPerBar;
    if (this.#step === 0) ++this.bars[music];
  }
}

let timer = 0;

/**
 * Plays until the volume is 0. Calling it again does no harm.
 * @param {import("../app.js").App} app @param {Band} band @param {() => number} volume
 */
export function accompany(app, band, volume) {
  clearInterval(timer);
  timer = setInterval(() => {
    const match = app.match?.link.status === "ended" ? null : app.match;
    const mood = moodOf(match?.state, app.isProjector ? [] : match?.own ?? []);
    band.playOn(mood, document.hidden ? 0 : volume(), band.speakers.context.currentTime);
    if (volume() <= 0) clearInterval(timer);
  }, pollMs);
}
