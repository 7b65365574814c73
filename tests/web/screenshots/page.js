// The page's tours.

import { setTimeout as sleep } from "node:timers/promises";

import { laptop, phone, smallPhone } from "../browser.js";
import { openWorkshop } from "../editing.js";
import { connect, eventually, readContent } from "../programs.js";
import { openHall, Room, settle, tourHall, tourProjector } from "./room.js";

const sizes = [smallPhone, { width: 568, height: 320, hasTouch: true }, phone, { width: 1280, height: 800 }];

/** What photographs a tab at every size. */
function cameraOf(tab, fileFor, devices = sizes) {
  const snap = async (screen) => {
    for (const { width, height, hasTouch = false } of devices) {
      await tab.page.setViewportSize({ width, height });
      await tab.app((app, hasFingers) => (app.trial ?? app).set({ hasFingers }), hasTouch);
      await tab.page.screenshot({ path: fileFor(screen, `${width}x${height}`), animations: "disabled" });
    }
  };
  const snapSheets = async (...sheets) => {
    for (const sheet of sheets) {
      await tab.app((app, name) => app.set({ sheet: name }), sheet);
      await tab.page.waitForSelector(`.behind-${sheet}`);
      await snap(sheet);
    }
    await tab.app((app) => app.back());
  };
  return { snap, snapSheets };
}

export async function pagePlayer({ t, open, language, fileFor }) {
  const room = await Room.open(t, { preset: "cargo", stage: "heave" }, 3);
  const tab = await open(room.server, "", { ...phone, locale: language });
  const { snap, snapSheets } = cameraOf(tab, fileFor);
  const send = (type, keys) => tab.app(({ match }, message) => match.send(...message), [type, keys]);
  const runs = () =>
    eventually(() => tab.app(({ match: { state } }) => state.phase === "playing" && state.countdown === 0));
  const ends = async (screen) => {
    await send("end");
    await tab.reaches("results");
    await sleep(2500);
    await snap(screen);
  };

  await tab.page.fill("[name=name]", "Mia");
  await snap("join");
  await tab.page.keyboard.press("Enter");
  await tab.reaches("lobby");
  await room.fill(3);
  room.send("chat", { text: "Everyone behind the safe!" });
  await settle();
  await snap("lobby");
  await snapSheets("games", "stages", "rules", "roster", "how", "menu", "settings", "players", "invite");
  await send("start");
  await tab.page.waitForSelector(".teaching");
  await snap("demo");
  await send("show_demo");
  await runs();
  await snap("stage");
  await send("pause", { paused: true });
  await snap("paused");
  await ends("stage-results");

  await send("reset");
  await room.fill(7);
  await send("configure", { rules: { preset: "tug" } });
  await send("set_cup", { rounds: 2, mix: false });
  await snapSheets("handicaps");
  for (const results of ["cup-results", "podium"]) {
    await tab.app(({ match }) => match.start());
    await runs();
    await room.play();
    if (results !== "podium") await snap("tug");
    await ends(results);
  }

  await send("set_host", { person: await tab.app(({ match }) => match.state.seats[1].person) });
  room.send("reset");
  await tab.reaches("lobby");
  await snap("guest-lobby");
  await room.server.stop();
  await settle();
  await snap("reconnecting");
}

export async function pageProjector({ t, open, language, fileFor }) {
  const room = await Room.open(t, { preset: "cargo" });
  const tab = await open(room.server, "?watch", { ...laptop, locale: language });
  await tab.reaches("foyer");
  const snap = async (screen) => {
    await settle();
    await tab.page.screenshot({ path: fileFor(screen) });
  };
  await tourProjector(room, snap);
}

export async function pageHall({ t, open, language, fileFor }) {
  const watched = await openHall(t);
  const projector = await open(watched.server, "?watch", { ...laptop, locale: language });
  await projector.reaches("foyer");
  await tourHall(watched, async (screen) => {
    await settle();
    await projector.page.screenshot({ path: fileFor(screen) });
  });
  await projector.page.close();

  const hall = await openHall(t);
  const tab = await open(hall.server, "?name=Mia", { ...phone, locale: language });
  const { snap, snapSheets } = cameraOf(tab, fileFor);
  const send = (type, keys) => tab.app(({ match }, message) => match.send(...message), [type, keys]);
  await tab.reaches("lobby");
  await hall.fill(7, 1);
  await send("set_names", { names: "approved" });
  await hall.fill(10, 1);
  await settle();
  await snap("lobby");
  await snapSheets("hall", "players");
  await send("start");
  await hall.play();
  await snap("round");
  await send("set_auto_next", { seconds: 60 });
  await send("end");
  await sleep(3000);
  await snap("results");
  await tab.page.goto(`${tab.url}r/new/?name=Mia`);
  await tab.reaches("lobby");
  await send("set_listed", { listed: true });
  await snapSheets("invite");
  await tab.app((app) => app.leave());
  await tab.page.click("details:has([name=room]) summary");
  await snap("rooms");
}

export async function pageWorkshop({ t, open, language, fileFor }) {
  const room = await Room.open(t, { preset: "cargo", stage: "first" }, 3);
  const host = await open(room.server, "?name=Ana", { ...phone, locale: language });
  await host.reaches("lobby");
  const shop = await openWorkshop(open, room.server, { ...laptop, locale: language });
  const { snap } = cameraOf(shop, fileFor, [...sizes, { width: 820, height: 1100, hasTouch: true }]);
  const snapWith = async (screen, changes) => {
    await shop.app((app, given) => app.set(given), changes);
    await shop.findings();
    await snap(screen);
  };
  await snap("blank");
  await shop.use("crate", [8, 6]);
  await shop.use("rock", [17, 9], [12, 9]);
  await shop.use("safe", [7, 11]);
  await shop.use("gate", [13, 10], [13, 19]);
  await snapWith("problem", { tool: "move" });
  await shop.use("rock", [17, 0], [17, 3]);
  await shop.use("plate", [16, 1.5]);
  await shop.use("move", [7, 11]);
  await snapWith("crate", {});
  await snapWith("stage", { tab: "stage" });
  await shop.app((app) => app.letBotsTry());
  await eventually(() => shop.app((app) => app.bench.trial.done));
  await snapWith("stars", { tab: "stars" });
  await snapWith("open", { sheet: "open" });
  await snapWith("share", { sheet: "share" });
  const link = await shop.page.inputValue("#link");
  await shop.app((app) => app.open({ id: "wedge" }));
  await shop.use("move", [12, 1]);
  await snapWith("wedge", {});
  await shop.app((app) => app.tryIt({ plays: true, bots: 1 }));
  await shop.reaches("round");
  await snap("trial");
  await shop.app((app) => app.trial.match.send("end"));
  await sleep(2500);
  await snap("trial-results");

  const lobby = cameraOf(host, fileFor);
  await host.app((app, text) => app.offer(text), link);
  const guest = await connect(t, room.server, ["Bo"]);
  guest.send("offer_stage", { text: JSON.stringify(readContent("stages/16-vault.json")) });
  await host.page.waitForSelector(".approvals");
  await lobby.snap("offered");
  await host.opens("approvals");
  await host.page.waitForSelector(".shelf li + li");
  await lobby.snap("shelf");
  await lobby.snapSheets("games", "stages");
}
