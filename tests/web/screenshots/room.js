// A room with people in it, for both clients' tours.

import { setTimeout as sleep } from "node:timers/promises";

import { connect, eventually, startServer } from "../programs.js";

const names = ["Leo", "Grandma", "Ana", "小明", "Priya", "Tomás", "Kofi", "Yuki", "Bo", "Sam", "Dad"];

/** For animations to end. A picture is there to be looked at, so no check depends on it. */
export const settle = () => sleep(700);

export class Room {
  #keyboards = [];

  /** @param t its test, with which it ends */
  static async open(t, rules, countdown = 0, ...words) {
    const server = await startServer(t, rules,
      ["--countdown", countdown, "--timeout", "600", "--public-url", "http://192.168.1.20:27464/", ...words]);
    return Object.assign(new Room(), { t, server });
  }

  get seats() {
    return this.#keyboards.flatMap((keyboard) =>
      keyboard.heard.findLast(({ seats }) => seats).seats.map((seat) => ({ keyboard, seat })));
  }

  /** Until it has so many of its own. */
  async fill(count, mostAtAKeyboard = 8) {
    for (let from = this.seats.length; from < count; from = this.seats.length) {
      const players = Array.from({ length: Math.min(mostAtAKeyboard, count - from) }, (_, index) =>
        `${names[(from + index) % names.length]} ${Math.floor((from + index) / names.length) || ""}`.trim());
      this.#keyboards.push(await connect(this.t, this.server, players, { updates: true, updates_per_second: 1 }));
    }
  }

  /** As the first who came, who is the host unless someone was there before. */
  send(type, keys) {
    this.#keyboards[0].send(type, keys);
  }

  /** Waits for a state of which that holds. */
  async comesTo(isWanted) {
    const watcher = await connect(this.t, this.server, [], { updates_per_second: 4 });
    await eventually(() => isWanted(watcher.state));
  }

  act(index, action, times = 1) {
    const { keyboard, seat } = this.seats[index];
    for (let time = 0; time < times; ++time) keyboard.send("action", { seat, action });
  }

  /** A few pieces each, some shoves, and pieces at all heights. */
  async play() {
    for (let turn = 0; turn < 3; ++turn) {
      for (const index of this.seats.keys()) {
        this.act(index, (index + turn) % 2 ? "left" : "right", (index + turn) % 4);
        if (turn < 2) this.act(index, "drop");
        else this.act(index, "down", index < 4 ? 3 : 7 * index % 12);
      }
      await settle();
    }
  }
}

/** What a projector shows, with `snap` to take each picture. The room's first is the host. */
export async function tourProjector(room, snap) {
  await snap("empty");
  for (const [count, preset] of [[4, "cargo"], [8, "cargo"], [20, "tug"], [64, "versus"]]) {
    await room.fill(count);
    room.send("configure", { rules: count === 4 ? { preset, stage: "heave" } : { preset } });
    if (count === 20) room.send("set_cup", { rounds: 2, mix: false });
    await snap(`lobby-${count}`);
    room.send("start");
    await room.play();
    await snap(`round-${count}`);
    if (count === 20) {
      for (let step = 0; step < 12; ++step) {
        room.act(0, "right");
        await sleep(150);
      }
      await room.comesTo(({ tick }) => tick >= 6 * 60);
      await snap("slow-motion");
    }
    room.send("end");
    await sleep(2500);
    await snap(`results-${count}`);
    room.send("reset");
  }
}

/** Its first is the host. */
export const openHall = (t) => Room.open(t, { preset: "cargo" }, 0, "--tables", "4", "--cup", "2", "--cup-mix");

/** What a hall's projector shows. */
export async function tourHall(hall, snap) {
  for (const count of [14, 96]) {
    await hall.fill(count, 2);
    await snap(`hall-lobby-${count}`);
    hall.send("start");
    await hall.play();
    await snap(`hall-round-${count}`);
    hall.send("end");
    await sleep(2500);
    await snap(`hall-results-${count}`);
    hall.send("reset");
  }
}
