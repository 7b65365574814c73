// Plays the notes of effects.json and music.json, as client/audio/ does. docs/content.md has their notation.

/** @typedef {{ step: number, steps: number, pitch: number }} Note */
/** @typedef {Partial<typeof usual>} Instrument */
/** @typedef {{ instruments: Record<string, Instrument>, effects: Record<string, (number | string)[]> }} Sounds */

const usual = {
  level: 0, ratio: 1, bright: 0, dull: 0, bend: 0, settle: 0.15, attack: 0.003, decay: 2, release: 0.04, noise: 0,
};
const blockSize = 128;
const pentatonic = [0, 2, 4, 7, 9, 12];
const mostBustle = 8;
/** An exponential has fallen by 60 dB after so many time constants. */
const toSilence = 7;
/** A note that began in the past would begin with a click. */
const leadSeconds = 0.008;

/** @param {string} name "F#4", or a place in the chord with a ' for each octave up @param {number[]} chord */
export function pitchOf(name, chord = []) {
  const [, letter, sharp, number, raised] = /([A-G]?)(#?)(\d)('*)/.exec(name) ?? [];
  const pitch = letter ? "C D EF G A B".indexOf(letter) + sharp.length + 12 * (1 + +number) : chord[+number];
  return pitch + 12 * raised.length;
}

/** @param {string[]} words such as "C5:2", "." and "E5+G5" @param {number[]} [chord] */
export function readNotes(words, chord) {
  /** @type {Note[]} */
  const notes = [];
  let step = 0;
  for (const [names, steps = 1] of words.map((word) => word.split(":"))) {
    for (const name of names.split("+")) {
      if (name !== ".") notes.push({ step, steps: +steps, pitch: pitchOf(name, chord) });
    }
    step += +steps;
  }
  return { notes, steps: step };
}

export class Speakers {
  /** Until when the music makes way for a jingle. */
  jingleEnds = 0;
  /** @type {Map<string, number>} */
  #freeAt = new Map();
  /** About how many of the crowd's sounds sounded in the second before `at`. */
  #bustle = { count: 0, at: 0 };
  #noise;
  #cosine;

  /** @param {BaseAudioContext} context @param {Sounds} sounds */
  constructor(context, sounds) {
    this.context = context;
    this.sounds = sounds;
    // The compressor is the limiter. It makes all louder by as much as is taken off before and after it.
    this.output = new GainNode(context, { gain: 0.7 });
    const limiter = { threshold: -8, knee: 0, ratio: 20, attack: 0.001, release: 0.25 };
    // A note whose modulation fades leaves the wave off centre.
    const centring = new BiquadFilterNode(context, { type: "highpass", frequency: 20, Q: -3 });
    this.output.connect(centring).connect(new DynamicsCompressorNode(context, limiter))
      .connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
    this.#noise = context.createBuffer(1, 24000, 24000);
    this.#noise.getChannelData(0).forEach((_, index, all) => (all[index] = 5.6 * (Math.random() - 0.5)));
    // Modulating the frequency by a cosine modulates the phase by a sine.
    this.#cosine = new PeriodicWave(context, { real: [0, 1], imag: [0, 0] });
  }

  /**
   * @param {string} name @param {number} volume
   * @param {{ pan?: number, nearness?: number, rise?: number, at?: number }} cue
   * @returns {boolean} false if it is left out, because the same has only just sounded or too much else has
   */
  play(name, volume, { pan = 0, nearness = 1, rise = 0, at = this.context.currentTime + leadSeconds }) {
    const [isOwn, sound] = [nearness >= 1, this.sounds.effects[name]];
    const bustle = this.#bustle.count * Math.exp(this.#bustle.at - at);
    if (!sound || volume <= 0 || at < (this.#freeAt.get(name + isOwn) ?? 0)) return false;
    if (!isOwn && bustle >= mostBustle * nearness) return false;
    if (!isOwn) this.#bustle = { count: bustle + 1, at };

    const [stepSeconds, ...lines] = /** @type {[number, ...string[]]} */ (sound);
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(new GainNode(this.context, { gain: nearness * Math.min(1, volume / 100) })).connect(this.output);
    const raised = pentatonic[Math.max(0, Math.min(pentatonic.length - 1, rise))];
    let seconds = 0;
    for (const [instrument, ...words] of lines.map((line) => line.split(" "))) {
      const { notes, steps } = readNotes(words);
      seconds = Math.max(seconds, steps * stepSeconds);
      for (const note of notes) {
        const [start, held] = [at + note.step * stepSeconds, note.steps * stepSeconds];
        this.sound(this.sounds.instruments[instrument], note.pitch + raised, start, held).connect(panner);
      }
    }
    this.#freeAt.set(name + isOwn, at + Math.max(0.05, seconds * (isOwn ? 0.5 : 2)));
    if (seconds > 1) this.jingleEnds = at + seconds + 0.6;
    return true;
  }

  /** @type {(instrument: Instrument, pitch: number, when: number, held: number, loudness?: number) => AudioNode} */
  sound(instrument, pitch, when, held, loudness = 1) {
    const { context } = this;
    // Chromium stumbles over a modulated note that begins inside one of its blocks.
    const at = Math.ceil(when * context.sampleRate / blockSize) * blockSize / context.sampleRate;
    const { level, ratio, bright, dull, bend, settle, attack, decay, release, noise } = { ...usual, ...instrument };
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at)
      .linearRampToValueAtTime(level * loudness * Math.exp(-attack / decay), at + attack)
      .setTargetAtTime(0, at + attack, decay)
      .setTargetAtTime(0, at + Math.max(held, 2 * attack), 1 / (1 / decay + 1 / release));
    const settles = (/** @type {AudioParam} */ value, /** @type {number} */ from, to = 0) =>
      from === to || value.setValueAtTime(from, at).setTargetAtTime(to, at, settle);
    const run = (/** @type {AudioScheduledSourceNode} */ source) => {
      source.start(at);
      source.stop(at + Math.min(toSilence * decay, held + toSilence * release));
      return source;
    };
    if (noise) {
      const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: noise });
      settles(band.detune, 100 * bend);
      const hiss = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      return run(hiss).connect(band).connect(envelope);
    }
    const carrier = new OscillatorNode(context, { frequency });
    const modulator = new OscillatorNode(context, { frequency: frequency * ratio, periodicWave: this.#cosine });
    // A high note is modulated less, or it would be shrill.
    const hertz = ratio * Math.min(frequency, 600);
    const depth = new GainNode(context, { gain: bright * hertz });
    settles(depth.gain, bright * hertz, dull * hertz);
    for (const { detune } of [carrier, modulator]) settles(detune, 100 * bend);
    run(modulator).connect(depth).connect(carrier.frequency);
    return run(carrier).connect(envelope);
  }
}
