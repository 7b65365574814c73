// Short synthesised sounds, and vibration.

import { winnersOf } from "./model/state.js";
import { settings } from "./storage.js";

/** @typedef {[start: number, seconds: number, fromHertz: number, toHertz: number, loudness: number]} Note */

/** @type {(pitches: number[], step: number, seconds: number) => Note[]} */
const arpeggio = (pitches, step, seconds) => pitches.map((pitch, n) => [n * step, seconds, pitch, pitch, 0.22]);

/** @satisfies {Record<string, Note[]>} */
const sounds = {
  move: [[0, 0.025, 520, 480, 0.07]],
  push: [[0, 0.11, 220, 392, 0.35]],
  refused: [[0, 0.13, 139, 123, 0.3], [0, 0.13, 147, 131, 0.3]],
  lock: [[0, 0.09, 190, 80, 0.45]],
  clear: arpeggio([523, 659, 784], 0.05, 0.22),
  bigClear: arpeggio([523, 659, 784, 1047, 1319], 0.05, 0.3),
  out: [[0, 0.45, 392, 98, 0.35]],
  revive: [[0, 0.3, 262, 784, 0.28]],
  count: [[0, 0.14, 440, 440, 0.3]],
  go: [[0, 0.35, 880, 880, 0.3]],
  over: arpeggio([659, 523, 440, 349], 0.13, 0.4),
  delivery: arpeggio([784, 1047, 1568], 0.06, 0.2),
  crate_lost: [[0, 0.3, 196, 65, 0.4]],
  life: arpeggio([659, 880, 1319], 0.09, 0.25),
  star: arpeggio([1047, 1319, 1568, 2093], 0.07, 0.3),
  lanes: [[0, 0.2, 330, 660, 0.2]],
  sudden_death: arpeggio([880, 622, 880, 622], 0.15, 0.15),
  steal: [[0, 0.18, 1200, 400, 0.25]],
  assist: arpeggio([659, 988], 0.07, 0.15),
  win: arpeggio([523, 659, 784, 1047, 784, 1047], 0.11, 0.35),
  chat: arpeggio([1175, 1568], 0.06, 0.08),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} A crowd must not pile one sound on itself. */
const playedAt = new Map();

/** A browser allows sound only after a touch or a key. */
export function allowSound() {
  if (settings.volume > 0 && "AudioContext" in window) audio ??= new AudioContext();
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof sounds} name */
export function play(name) {
  if (audio?.state !== "running" || settings.volume <= 0) return;
  const now = audio.currentTime;
  if (now - (playedAt.get(name) ?? -1) < 0.05) return;
  playedAt.set(name, now);
  for (const [start, seconds, from, to, loudness] of sounds[name]) {
    const [tone, gain, at] = [audio.createOscillator(), audio.createGain(), now + start];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(from, at).linearRampToValueAtTime(to, at + seconds);
    gain.gain.setValueAtTime(0, at)
      .linearRampToValueAtTime(loudness * Math.min(1, settings.volume / 100), at + 0.003)
      .exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(gain).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** @param {number} milliseconds */
function vibrate(milliseconds) {
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** @param {GameEvent} event @param {number[]} own */
function playEvent(event, own) {
  const isOwn = own.includes(event.seat);
  if (event.kind === "push") {
    const isPushed = event.moved.some((seat) => own.includes(seat));
    // The projector has the room's speakers.
    if (isOwn || isPushed || own.length === 0) play("push");
    if (isPushed) vibrate(30);
  } else if (event.kind === "clear") {
    play(event.rows.length >= 3 ? "bigClear" : "clear");
  } else if (isOwn && event.kind === "blocked") {
    if (event.by.length > 0) play("refused");
  } else if (event.kind in sounds) {
    // What befalls a seat is heard by that seat, and the rest by everyone.
    const concerned = [event.seat, event.from, event.to];
    const isHeard = event.seat === undefined || own.some((seat) => concerned.includes(seat));
    if (isHeard) play(/** @type {keyof typeof sounds} */ (event.kind));
    if (isOwn && event.kind === "out") vibrate(200);
  }
}

/** @type {(before: State | null, state: State, events: GameEvent[], own: number[], moments: Moment[]) => void} */
export function playChanges(before, state, events, own, moments) {
  if (moments.some(({ kind }) => kind === "last_seconds")) play("count");
  for (const event of events) playEvent(event, own);
  if (!before) return;
  if (state.phase === "over" && before.phase === "playing") {
    const hasWon = winnersOf(state).some(({ seat }) => own.length === 0 || own.includes(seat));
    play(hasWon || state.haul?.stars ? "win" : "over");
  }
  if (state.phase === "playing" && !state.paused && state.countdown !== before.countdown) {
    play(state.countdown > 0 ? "count" : "go");
  }
}
