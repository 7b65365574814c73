// The play of the round, and the download of the recording.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const pictureOf = (tab) => tab.page.evaluate(() => document.querySelector("canvas.replay").toDataURL());

test("the results loop the play of the round, and the recording can be had later", withBrowser(async (t, open) => {
  const server = await startServer(t, stillSquares);
  const host = await connect(t, server, ["<b>Ana</b>", "Bo"]);
  const wifi = await startNetwork(t, server);
  const [guest, projector] = [await open(wifi, "?name=Cy", phone), await open(server, "?watch", laptop)];
  await guest.reaches("lobby");
  host.send("start");
  await eventually(() => {
    host.send("action", { seat: 0, action: "right" });
    return host.events.some(({ kind, moved }) => kind === "push" && moved.length === 2);
  });
  host.send("end");
  for (const tab of [guest, projector]) {
    await tab.shows("<b>Ana</b> pushed 2 pieces at once");
    const first = await pictureOf(tab);
    await eventually(async () => await pictureOf(tab) !== first);
  }

  await guest.click("Watch it large");
  const height = () => guest.page.evaluate(() => document.querySelector("canvas.replay").clientHeight);
  await eventually(async () => await height() > 0.7 * phone.height);
  host.send("reset");
  await guest.reaches("lobby");
  await guest.click("Menu");
  wifi.isHolding = true;
  await guest.click("Download the replay");
  await guest.shows("Fetching the replay: 0%");
  const [download] = await Promise.all([guest.page.waitForEvent("download"), wifi.release()]);
  assert.match(download.suggestedFilename(), /^interlace-[\dTZ-]+\.jsonl$/);
  const lines = readFileSync(await download.path(), "utf8").trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(lines[0].players, ["<b>Ana</b>", "Bo", "Cy"]);
  assert.equal(lines[1].action, "right");
  assert.equal(lines.at(-1).result.finished, true);
}));
