// The play of the round, and the download of the recording.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const pictureOf = (tab) => tab.page.evaluate(() => document.querySelector("canvas.replay").toDataURL());

/** In a page: the first frame that it shows. */
async function lookAtVideo(base64) {
  const video = document.createElement("video");
  video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  video.muted = true;
  await Promise.all([new Promise((shown) => video.requestVideoFrameCallback(shown)), video.play()]);
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(video, 0, 0, 300, 150);
  // Below the caption.
  const colors = new Set(new Uint32Array(pen.getImageData(0, 20, 300, 130).data.buffer));
  return { width: video.videoWidth, isColourful: colors.size > 50 };
}

test("the results loop the play, and its video and the recording can be had", withBrowser(async (t, open) => {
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
  const saved = guest.page.waitForEvent("download");
  await guest.click("Save as a video");
  host.send("reset");
  const video = await saved;
  assert.match(video.suggestedFilename(), /^interlace-[\dTZ-]+\.(mp4|webm)$/);
  const player = await open(server, null, laptop);
  assert.deepEqual(await player.page.evaluate(lookAtVideo, readFileSync(await video.path(), "base64")),
    { width: 900, isColourful: true });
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
