// What a round sounds and feels like, as client/audio/round_sounds.cpp has it.

import sounds from "../../../common/content/sound/effects.json";
import written from "../../../common/content/sound/music.json";
import { isHardDrop, laneOf, seatOf, widthOf } from "../model/state.js";
import { settings } from "../storage/settings.js";
import { accompany, Band } from "./music.js";
import { Speakers } from "./speakers.js";

/** @typedef {import("../app.js").App} App */

/** @type {Record<string, string>} The sound of each kind of event. */
const eventSounds = { push: "push", blocked: "refused", lock: "lock", out: "out", revive: "revive" };
/** @type {Record<string, string>} Any other kind of moment has the sound of its own name, if there is one. */
const momentSounds = {
  crate_lost: "loss", life: "reward", star: "reward", sudden_death: "alarm", last_life: "danger",
  last_seconds: "second",
};
/** @type {Record<string, number>} How near a stranger's sound is to the whole room. 0.9 reaches players too. */
const carries = {
  lock: 0.25, drop: 0.45, revive: 0.45, danger: 0.45, push: 0.7, streak: 0.7, steal: 0.7, assist: 0.7, out: 0.7,
  chain: 0.85, clear: 0.9, multi_clear: 0.9, big_clear: 0.9, delivery: 0.9, leader: 0.9,
};

/** All of it is made at the first touch or key. @type {{ audio?: AudioContext, speakers?: Speakers, band?: Band }} */
export const sound = {};
let isProjector = false;

/** The projector has the room's speakers, and forty phones should not each play a tune. @param {App} app */
export const musicVolume = (app) =>
  (settings.music_volume >= 0 ? settings.music_volume : Math.min(settings.volume, app.isProjector ? 40 : 0));

/** A browser allows sound only after a touch or a key. @param {App} app */
export async function allowSound(app) {
  isProjector = app.isProjector;
  if (!("AudioContext" in window)) return;
  const music = () => musicVolume(app);
  const isWanted = settings.volume + music() > 0;
  // Otherwise an iPhone's silent switch mutes the page, though the page has a volume of its own.
  if (navigator.audioSession) navigator.audioSession.type = isWanted ? "playback" : "auto";
  if (isWanted) sound.speakers ??= new Speakers(sound.audio = new AudioContext(), sounds);
  const { audio, speakers } = sound;
  if (speakers && music() > 0) accompany(app, sound.band ??= new Band(speakers, written), music);
  // It fails where there are no speakers, and the game goes on in silence.
  await (isWanted ? audio?.resume() : audio?.suspend())?.catch(() => {});
}

/** @type {(name: string, pan?: number, nearness?: number, rise?: number) => void} */
export function play(name, pan = 0, nearness = 1, rise = 0) {
  if (sound.audio?.state === "running") sound.speakers?.play(name, settings.volume, { pan, nearness, rise });
}

/** @param {number} milliseconds */
function vibrate(milliseconds) {
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** @param {State} state @param {number} col */
const panOf = (state, col) => 0.7 * Math.max(-1, Math.min(1, (2 * col + 1) / widthOf(state) - 1));

/** @param {State} state @param {number} seat */
export const panOfSeat = (state, seat) => panOf(state, (seatOf(state, seat)?.piece?.col ?? laneOf(state, seat)) + 2);

/** @typedef {{ name: string, pan: number, seats: (number | undefined)[], rise?: number }} Noise */

/** @param {State | null} before @param {State} state @param {GameEvent} event @returns {Noise[]} */
function noiseOfEvent(before, state, event) {
  const { kind, seat, moved = [], by, crates = [], piece } = event;
  if (!eventSounds[kind] || (kind === "blocked" && by.length + crates.length === 0)) return [];
  const name = kind === "lock" && isHardDrop(before, event) ? "drop" : eventSounds[kind];
  return [{ name, pan: piece ? panOf(state, piece.col + 2) : panOfSeat(state, seat), seats: [seat, ...moved] }];
}

/** @param {State} state @param {Moment} moment @param {GameEvent[]} events @returns {Noise} */
function noiseOfMoment(state, { kind, seat, other, col, count }, events) {
  const clear = ["clear", "clear", "multi_clear", "multi_clear"][count] ?? "big_clear";
  const name = kind === "clear" ? clear : momentSounds[kind] ?? kind;
  const rise = { streak: count - 2, chain: count - 3, second: 6 - count }[name];
  // A chain is also theirs who are in it, and a delivery theirs who helped.
  const sharers = events.flatMap((event) => {
    if (kind === "chain" && event.kind === "push" && event.seat === seat) return event.moved;
    return kind === "delivery" && event.kind === kind && event.by[0] === seat ? event.by : [];
  });
  return { name, pan: panOf(state, col), seats: seat === undefined ? [] : [seat, other, ...sharers], rise };
}

/** @param {State} state @param {number[]} own @param {boolean} hearsEveryone */
function endingOf(state, own, hearsEveryone) {
  if (state.cup && state.cup.played >= state.cup.rounds) return "podium";
  const isOurs = hearsEveryone || !state.game.rivals || own.some((seat) => state.outcome?.winners.includes(seat));
  return state.outcome?.festive && isOurs ? "fanfare" : "over";
}

/** @type {(before: State | null, state: State, events: GameEvent[], own: number[], moments: Moment[]) => void} */
export function playChanges(before, state, events, own, moments) {
  for (const { kind, seat, moved } of events) {
    if (kind === "push" && moved.some((other) => own.includes(other))) vibrate(30);
    if (kind === "out" && own.includes(seat)) vibrate(200);
  }
  if (!sound.speakers) return;
  const hearsEveryone = isProjector || own.length === 0;
  const noises = [
    ...events.flatMap((event) => noiseOfEvent(before, state, event)),
    ...moments.map((moment) => noiseOfMoment(state, moment, events)),
  ];
  const cues = noises.map(({ name, seats, ...rest }) => {
    const isOwn = seats.length === 0 || own.some((seat) => seats.includes(seat));
    const carried = hearsEveryone ? carries[name] ?? 0 : 0.5 * Number(carries[name] >= 0.9);
    return { name, ...rest, nearness: isOwn ? 1 : carried };
  });
  // The nearest first, since a crowd's last are left out.
  cues.sort((a, b) => b.nearness - a.nearness);
  for (const { name, pan, nearness, rise } of cues) play(name, pan, nearness, rise);
  if (state.phase === "over" && before?.phase === "playing") play(endingOf(state, own, hearsEveryone));
  if (before && state.phase === "playing" && !state.paused && state.countdown !== before.countdown) {
    play(state.countdown > 0 ? "count" : "go");
  }
}
