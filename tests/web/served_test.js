// The page as the server sends it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "./browser.js";
import { startNetwork, startServer } from "./programs.js";
import { withBrowser } from "./with_browser.js";

test("all until the yard is under 120 kB as sent, in Chinese, and is sent once", withBrowser(async (t, open) => {
  const wifi = await startNetwork(t, await startServer(t));
  const tab = await open(wifi, "?name=Ana", { ...phone, locale: "zh-CN" });
  await tab.placeOf("canvas.yard");
  await tab.page.waitForLoadState("networkidle");
  t.diagnostic(`${wifi.bytesToBrowser} bytes`);
  assert(wifi.bytesToBrowser <= 120_000, `${wifi.bytesToBrowser} bytes`);

  await tab.page.reload();
  await tab.shows("开始");
  const sentAgain = await tab.page.evaluate(() => performance.getEntriesByType("resource")
    .filter(({ name, transferSize }) => name.includes("/assets/") && transferSize > 0).map(({ name }) => name));
  assert.deepEqual(sentAgain, []);
}));
