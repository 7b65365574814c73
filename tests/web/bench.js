// Measures the page, and prints its table of docs/performance.md. scripts/bench runs it.
// usage: node bench.js [load] [frames] [touch]

import { launch, phone, tabOpener } from "./browser.js";
import { connect, eventually, startNetwork, startServer, stillSquares } from "./programs.js";

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
const densePhone = { ...phone, scale: 3, locale: "zh-CN" };
const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];
const row = (measure, figure, target, isMet) =>
  console.log(`| ${measure} | ${figure} | ${target} | ${isMet ? "met" : "**missed**"} |`);

async function slowPhone(open, server) {
  const tab = await open(server, null, densePhone);
  await tab.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return tab;
}

/** In the page: a guest who types a name, taps Join and presses Down at once. It ends with the server's answer. */
function joinAndMove() {
  const until = (find) => new Promise((resolve) => {
    const look = () => (find() ? resolve(find()) : requestAnimationFrame(look));
    look();
  });
  const ownSeat = ({ match: { yard, own } }) => yard?.seats.find(({ seat }) => seat === own[0]);
  window.moved = (async () => {
    (await until(() => document.querySelector("[name=name]"))).value = "Ana";
    document.querySelector("form .primary").click();
    (await until(() => ownSeat(window.interlace.app) && document.querySelector("[data-action=down]"))).click();
    await until(() => ownSeat(window.interlace.app).ack > 0);
    return performance.now();
  })();
}

async function load(open) {
  const server = await startServer(run);
  const [times, sizes] = [[], []];
  for (let turn = 0; turn < 5; ++turn) {
    // The delay is the network's own, so that the WebSocket has it too.
    const wifi = Object.assign(await startNetwork(run, server), { delayMs: 20 });
    const tab = await slowPhone(open, wifi);
    await tab.session.send("Network.enable");
    await tab.session.send("Network.emulateNetworkConditions",
      { offline: false, latency: 0, downloadThroughput: 5e6 / 8, uploadThroughput: 5e6 / 8 });
    await tab.page.addInitScript(joinAndMove);
    await tab.page.goto(tab.url);
    times.push(await tab.page.evaluate(() => window.moved));
    await tab.page.waitForLoadState("networkidle");
    sizes.push(wifi.bytesToBrowser);
    await tab.page.close();
  }
  const [size, time] = [quantile(sizes, 0.5) / 1000, quantile(times, 0.5) / 1000];
  row("all that the page loads until the yard, as sent, in Chinese", `${size.toFixed(0)} kB`, "≤ 120 kB", size <= 120);
  row("opening the URL until one's piece has moved in the yard, at 5 Mbit/s, 40 ms and a quarter of the CPU",
    `${time.toFixed(2)} s`, "≤ 1.5 s", time <= 1.5);
}

async function frames(open) {
  const server = await startServer(run, { gravity_ticks: 10 }, ["--bots", "63"]);
  const tab = await slowPhone(open, server);
  await tab.page.goto(`${tab.url}?name=Ana`);
  await tab.reaches("lobby");
  await tab.app(({ match }) => match.start());
  await eventually(() => tab.app(({ match }) => match.state.rows.join("").replaceAll(".", "").length > 500));
  const times = await tab.app((app) => new Promise((resolve) => {
    const [taken, draw] = [[], app.drawFrame.bind(app)];
    app.drawFrame = () => {
      if (taken.length % 12 === 0) app.act(0, taken.length % 240 < 120 ? "left" : "right");
      const start = performance.now();
      draw();
      if (taken.push(performance.now() - start) === 300) resolve(taken);
    };
  }));
  const [median, slow] = [quantile(times, 0.5), quantile(times, 0.95)];
  row("a frame with 64 players, at 390×844 and a quarter of the CPU",
    `${median.toFixed(1)} ms; p95 ${slow.toFixed(1)}`, "≤ 8 ms; p95 ≤ 16", median <= 8 && slow <= 16);
  await tab.page.close();
  await server.stop();
}

async function touch(open) {
  const server = await startServer(run, stillSquares);
  const wifi = Object.assign(await startNetwork(run, server), { delayMs: 50 });
  const tab = await open(wifi, "?name=Ana", densePhone);
  await tab.reaches("lobby");
  (await connect(run, server, ["Bo"])).send("start");
  await tab.reaches("round");
  const counts = [];
  for (const action of ["left", "right", "left", "right", "left", "right"]) {
    await tab.placeOf(`[data-action=${action}]`);
    await eventually(() => tab.app(({ scene }) => performance.now() > scene.effects.until + 100));
    // It counts the frames from the touch until the canvas's own pixels differ.
    await tab.page.evaluate(() => {
      const picture = () => document.querySelector("canvas").toDataURL();
      const before = picture();
      window.framesTaken = new Promise((resolve) => {
        const look = (count) => requestAnimationFrame(() => (picture() === before ? look(count + 1) : resolve(count)));
        addEventListener("pointerdown", () => look(1), { once: true });
      });
    });
    await tab.tap(`[data-action=${action}]`);
    counts.push(await tab.page.evaluate(() => window.framesTaken));
  }
  const worst = Math.max(...counts);
  row("a touch until one's own piece is drawn, with 100 ms of delay", `frame ${worst}`, "frame 1", worst === 1);
}

try {
  const launched = await launch();
  run.after(() => launched.browser.close());
  const open = tabOpener(run, launched);
  console.log("| the page | figure | target | result |\n| --- | --- | --- | --- |");
  const [measures, asked] = [[load, frames, touch], process.argv.slice(2)];
  for (const measure of measures) if (asked.length === 0 || asked.includes(measure.name)) await measure(open);
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
