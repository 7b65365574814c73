// What a round sounds and feels like, as client/audio/round_sounds.cpp has it.

import sounds from "../../../common/content/sound/effects.json";
import written from "../../../common/content/sound/music.json";
import { isHardDrop, laneOf, seatOf, widthOf } from "../model/state.js";
import { settings } from "../storage/settings.js";
import { accompany, Band } from "./music.js";
import { Speakers } from "./speakers.js";

/** @typedef {import("../app.js").App} App */

/** @type {Record<string, string>} The sound of each kind of event. */
const eventSounds = {
  push: "push", blocked: "refused", lock: "lock", out: "out", revive: "revive", strain: "strain", gate: "gate",
  ram_warning: "ram_warning", ram: "ram", winch: "winch",
};
/** What no seat does is heard by those whose pieces are within so many columns. */
const earshot = 20;
/** @type {Record<string, string>} Any other kind of moment has the sound of its own name, if there is one. */
const momentSounds = {
  crate_lost: "loss", life: "reward", star: "reward", sudden_death: "alarm", last_life: "danger",
  last_seconds: "second",
};
/** @type {Record<string, number>} How near a stranger's sound is to the whole room. 0.9 reaches players too. */
const carries = {
  lock: 0.25, drop: 0.45, revive: 0.45, danger: 0.45, push: 0.7, streak: 0.7, steal: 0.7, assist: 0.7, out: 0.7,
  chain: 0.85, clear: 0.9, multi_clear: 0.9, big_clear: 0.9, delivery: 0.9, leader: 0.9,
  splash: 0.25, winch: 0.45, strain: 0.7, gate: 0.7, ram_warning: 0.7, ram: 0.7, crack: 0.85, heave: 0.85, blast: 0.9,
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

/** @param {number | number[]} milliseconds on, off, on… */
function vibrate(milliseconds) {
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** In step with the squash that runs along a chain. @param {number} links */
const pulseForEach = (links) => Array(Math.min(links, 4)).fill([12, 43]).flat();

/** @param {State} state @param {number} col */
const panOf = (state, col) => 0.7 * Math.max(-1, Math.min(1, (2 * col + 1) / widthOf(state) - 1));

/** @param {State} state @param {number} seat */
const columnOf = (state, seat) => (seatOf(state, seat)?.piece?.col ?? laneOf(state, seat)) + 2;

/** @param {State} state @param {number} seat */
export const panOfSeat = (state, seat) => panOf(state, columnOf(state, seat));

/** @typedef {{ name: string, pan: number, seats: (number | undefined)[], rise?: number }} Noise */

/** @param {State} state @param {GameEvent} event */
const behindOf = (state, { crate }) => state.crates.find(({ id }) => id === crate)?.behind ?? [];

/** @param {State} state @param {GameEvent} event of a gate, a ram or a winch @returns {Omit<Noise, "name">} */
function placeOfMachine(state, { crate, fixture }) {
  const col = state.fixtures[fixture]?.columns.col ?? state.crates.find(({ id }) => id === crate)?.piece.col ?? 0;
  const near = state.seats.map(({ seat }) => seat).filter((seat) => Math.abs(columnOf(state, seat) - col) < earshot);
  return { pan: panOf(state, col), seats: [undefined, ...near] };
}

/** @type {(before: State | null, state: State, event: GameEvent, next?: GameEvent) => Noise[]} */
function noiseOfEvent(before, state, event, next) {
  const { kind, seat, moved = [], by, crates = [], piece, sank } = event;
  const isSilent = kind === "blocked" && (by.length + crates.length === 0 || next?.kind === "strain");
  if (!eventSounds[kind] || isSilent) return [];
  if (seat === undefined) return [{ name: eventSounds[kind], ...placeOfMachine(state, event) }];
  const name = (sank && "splash") || (kind === "lock" && isHardDrop(before, event) ? "drop" : eventSounds[kind]);
  const seats = [seat, ...moved, ...kind === "strain" ? behindOf(state, event) : []];
  // The longer the chain, the higher.
  const rise = kind === "push" ? moved.length + crates.length - 1 : 0;
  return [{ name, rise, pan: piece ? panOf(state, piece.col + 2) : panOfSeat(state, seat), seats }];
}

/** @param {State} state @param {Moment} moment @param {GameEvent[]} events @returns {Noise} */
function noiseOfMoment(state, { kind, seat, other, col, count }, events) {
  const clear = ["clear", "clear", "multi_clear", "multi_clear"][count] ?? "big_clear";
  const isShattered = kind === "crate_lost" && events.some((event) => event.broken);
  const name = (kind === "clear" && clear) || (isShattered && "shatter") || (momentSounds[kind] ?? kind);
  const rise = { streak: count - 2, chain: count - 3, second: 6 - count }[name];
  // A chain is also theirs who are in it, and a delivery theirs who helped.
  const sharers = events.flatMap((event) => {
    if (["chain", "heave"].includes(kind) && event.kind === "push" && event.seat === seat) return event.moved;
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

/** @param {GameEvent} event @param {(seats: number[]) => boolean} hasOwn */
function feelPush({ kind, seat, moved, by, crates = [] }, hasOwn) {
  if (kind === "push" && hasOwn([seat])) vibrate(pulseForEach(moved.length + crates.length));
  if (kind === "push" && hasOwn(moved)) vibrate(30);
  if (kind === "blocked" && by.length + crates.length > 0 && hasOwn([seat, ...by])) vibrate([35, 60, 12]);
}

/** @param {State} state @param {GameEvent[]} events @param {Moment[]} moments @param {number[]} own */
function feel(state, events, moments, own) {
  const hasOwn = (/** @type {(number | undefined)[]} */ seats) => own.some((seat) => seats.includes(seat));
  // Each cuts the last one short, so the stronger come later.
  for (const event of events) feelPush(event, hasOwn);
  for (const { kind, seat } of moments) if (kind === "crack" && hasOwn([seat])) vibrate(45);
  for (const event of events) {
    const { kind, seat, moved, by, crates = [] } = event;
    const isHeave = kind === "push" && state.crates.some(({ id, needs }) => needs > 1 && crates.includes(id));
    if (isHeave && hasOwn([seat, ...moved])) vibrate(45);
    if (kind === "strain" && hasOwn([seat, ...behindOf(state, event)])) vibrate([20, 40, 20]);
    if (kind === "ram" && hasOwn(moved)) vibrate(80);
    if (kind === "blast" && hasOwn(by)) vibrate(120);
    if (kind === "out" && hasOwn([seat])) vibrate(200);
  }
}

/** @type {(before: State | null, state: State, events: GameEvent[], own: number[], moments: Moment[]) => void} */
export function playChanges(before, state, events, own, moments) {
  feel(state, events, moments, own);
  if (!sound.speakers) return;
  const hearsEveryone = isProjector || own.length === 0;
  const noises = [
    ...events.flatMap((event, index) => noiseOfEvent(before, state, event, events[index + 1])),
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
