// The window's tours, by the keyboard.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { newFolder, readContent, startWindow } from "../programs.js";
import { openHall, Room, settle, tourHall, tourProjector } from "./room.js";

/** What the title's buttons open, in the order of Tab. */
const titleButtons
  = ["lobby", "join", "host", "how-to-play", "tutorial", "stages", null, "puzzles", "replays", "scores", "settings"];

const stageFile = (name) => JSON.stringify({ ...readContent(`stages/${name}.json`), name: "" });

async function openWindow({ t, language, fileFor }, words) {
  const window = await startWindow(t, words, { variables: { LANGUAGE: language } });
  await settle();
  const snap = async (screen) => {
    // Without a graphics card, a frame can take a while.
    await sleep(1500);
    execFileSync("convert", [window.picture, fileFor(screen)]);
  };
  /** Far enough apart not to count as a double press. */
  const press = async (...keys) => {
    for (const key of keys) {
      window.press(key);
      await sleep(key === "Tab" ? 0 : 400);
    }
  };
  const click = (x, y) => window.control("mousemove", x, y, "click", "1");
  return { snap, press, click, type: (text) => window.control("type", text), close: window.stop };
}

/** Each in a window of its own, since not every screen is left by the same key. */
export async function windowMenus(tour) {
  for (const [tabs, screen] of titleButtons.entries()) {
    // The workshop would open a browser.
    if (!screen) continue;
    const { snap, press, close } = await openWindow(tour, ["--bind", "127.0.0.1", "--port", "0"]);
    if (tabs === 0) await snap("title");
    await press(...Array(tabs).fill("Tab"), "Return");
    await snap(screen);
    await close();
  }
}

export async function windowPlayer(tour) {
  const room = await Room.open(tour.t, { preset: "cargo", stage: "heave" }, 3);
  const { snap, press, close } = await openWindow(tour, ["join", `127.0.0.1:${room.server.port}`, "--player", "Mia"]);
  await snap("lobby-alone");
  await room.fill(3);
  await snap("lobby");
  await press("Escape");
  await snap("games");
  await press("Tab", "Return");
  await snap("players");
  await press("Escape", "space");
  await snap("demo");
  await room.comesTo(({ demo, countdown }) => demo === null && countdown > 1);
  await snap("countdown");
  await room.comesTo(({ countdown }) => countdown === 0);
  await sleep(2000);
  await snap("stage");
  await press("Escape");
  await snap("menu");
  await close();

  const hall = await Room.open(tour.t, { preset: "tug" });
  await hall.fill(7);
  hall.send("set_cup", { rounds: 2, mix: false });
  const guest = await openWindow(tour, ["join", `127.0.0.1:${hall.server.port}`, "--player", "Mia"]);
  await guest.snap("guest-lobby");
  for (const results of ["cup-results", "podium"]) {
    hall.send("start");
    await hall.play();
    if (results !== "podium") await guest.snap("tug");
    hall.send("end");
    await sleep(2500);
    await guest.snap(results);
    hall.send("reset");
  }
  await hall.server.stop();
  await guest.snap("reconnecting");
}

export async function windowProjector(tour) {
  const room = await Room.open(tour.t, { preset: "cargo" });
  const { snap } = await openWindow(tour, ["join", `127.0.0.1:${room.server.port}`, "--spectate"]);
  await tourProjector(room, snap);
}

export async function windowHall(tour) {
  const watched = await openHall(tour.t);
  const projector = await openWindow(tour, ["join", `127.0.0.1:${watched.server.port}`, "--spectate"]);
  await tourHall(watched, projector.snap);
  await projector.close();

  const hall = await Room.open(tour.t, { preset: "cargo" }, 0, "--tables", "4", "--names", "approved");
  const address = `127.0.0.1:${hall.server.port}`;
  const { snap, press, click, close } = await openWindow(tour, ["join", address, "--player", "Mia"]);
  await hall.fill(10, 1);
  await snap("lobby");
  await press("Escape");
  click(700, 676);
  await snap("hall");
  click(1130, 42);
  await snap("manage");
  await press("Escape", "space");
  await hall.play();
  await snap("round");
  await close();

  const opener = await openWindow(tour, ["join", `${address}/r/new`, "--player", "Mia"]);
  await opener.snap("room");
  await opener.close();
  const guest = await openWindow(tour, ["--bind", "127.0.0.1", "--port", "0"]);
  await guest.press("Tab", "Return");
  guest.type(address);
  await guest.snap("join");
  guest.click(1140, 302);
  await guest.snap("rooms");
}

export async function windowShelf(tour) {
  const data = newFolder();
  mkdirSync(join(data, "stages"));
  for (const [name, text] of [["mill", stageFile("17-mill")], ["tight", stageFile("08-tight")], ["bad", "{“a”: 1}"]]) {
    writeFileSync(join(data, `stages/${name}.json`), text);
  }
  const room = await Room.open(tour.t, { preset: "cargo" }, 0, "--data-dir", data);
  const { snap, press, click } = await openWindow(tour, ["join", `127.0.0.1:${room.server.port}`, "--player", "Mia"]);
  await room.fill(1);
  room.send("offer_stage", { text: stageFile("16-vault") });
  await snap("offered");
  await press("Escape");
  await snap("games");
  click(550, 676);
  await snap("offer");
  click(300, 230);
  await snap("shelf");
}
