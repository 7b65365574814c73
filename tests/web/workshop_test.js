import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { laptop, phone } from "./browser.js";
import { hand, openWorkshop } from "./editing.js";
import { connect, eventually, newFolder, startServer } from "./programs.js";
import { withBrowser } from "./with_browser.js";

const titleOf = ({ state }) => state.rules.stage?.title;

test("a stage is built by touch, outlasts a reload, is tried, and is played once the host accepts it",
  withBrowser(async (t, open) => {
    const data = newFolder();
    const server = await startServer(t, {}, ["--data-dir", data]);
    const host = await open(server, "?name=Ana", laptop);
    await host.reaches("lobby");
    const room = await connect(t, server);
    const guest = await open(server, "?name=Bo", phone);
    await guest.reaches("lobby");
    const shop = await openWorkshop(() => guest.page.goto(`${guest.url}workshop/`).then(() => guest), server, phone);

    await shop.use("crate", [8, 0]);
    assert.match((await shop.findings())[0], /cannot be pushed/);
    await shop.use("move", [8, 0], [8, 3], [8, 6]);
    await shop.use("move", [16, 7], [16, 10], [16, 14]);
    await shop.use("gate", [12, 11], [12, 15], [12, 17]);
    assert.match((await shop.findings()).join(), /no plate or cog/);
    await shop.use("rock", [17, 0], [17, 2], [17, 3]);
    await shop.use("plate", [17, 1]);
    assert.deepEqual(await shop.findings(), []);
    const built = await shop.stage();
    assert.deepEqual(built.crates,
      [{ second: 3, kind: "crate", row: 7, col: 6, dock: { col: 12, width: 5, row: 13 } }]);
    assert.deepEqual(built.things.map(({ row, width, wire }) => [row, width, wire]), [[12, 7, 1], [16, 3, 1]]);

    await shop.press("Undo");
    await shop.press("Undo");
    await eventually(async () => assert.deepEqual((await shop.stage()).rows, ["~".repeat(20)]));
    await shop.press("Redo");
    await shop.press("Redo");
    await eventually(async () => assert.deepEqual(await shop.stage(), built));
    await shop.page.reload();
    await shop.reaches("desk");
    assert.deepEqual(await shop.stage(), built);

    await shop.press("Try it with a bot");
    await shop.reaches("round");
    assert.deepEqual(await shop.app(({ trial }) => trial.match.state.seats.map(({ bot }) => bot)), [false, true]);
    assert.equal(room.state.phase, "lobby");
    await shop.page.goBack();
    await shop.reaches("desk");

    await shop.press("Share");
    await shop.page.fill(".sheet input[type=text]", "<b>../Hatch</b>");
    await shop.findings();
    await shop.press("Play it in the room");
    await host.click("1 stage is offered");
    await host.shows("Offered by Bo");
    assert.notEqual(titleOf(room), "<b>../Hatch</b>");
    await host.click("Accept");
    await guest.shows("<b>../Hatch</b>");
    assert.deepEqual(room.state.seats.map(({ name }) => name), ["Ana", "Bo"]);
    await eventually(() => assert.deepEqual(readdirSync(join(data, "stages")), ["stage.json"]));
  }));

test("every built-in stage opens in the editor and saves back the same", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const [shop, host] = [await openWorkshop(open, server, laptop), await connect(t, server, ["Ana"])];
  for (const { name } of (await (await fetch(`http://127.0.0.1:${server.port}/catalogue.json`)).json()).stages) {
    host.send("configure", { rules: { stage: name } });
    await shop.app((app, id) => app.open({ id }), name);
    await eventually(() => host.state.rules.stage?.name === name);
    // A change and its reverse go through all that the editor does to a stage.
    const reworked = await shop.app(({ editor }) => [1, -1]
      .map((step) => editor.change((stage) => (stage.gravity_ticks += step)) && editor.stage)[1]);
    assert.deepEqual(reworked, { ...host.state.rules.stage, name: "" });
    await shop.app((app, id) => app.open({ id }).then(() => app.share()), name);
    const saving = shop.page.waitForEvent("download");
    await shop.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    await shop.click("Save as a file");
    assert.deepEqual(JSON.parse(readFileSync(await (await saving).path())), host.state.rules.stage);
  }
}));

test("bots try a stage, can be watched, and suggest its stars", withBrowser(async (t, open) => {
  const shop = await openWorkshop(open, await startServer(t), laptop);
  await shop.use("crate", [8, 6]);
  await shop.use("rock", [17, 11], [14, 11]);
  assert.deepEqual((await shop.stage()).crates[0].dock, { col: 12, width: 5 }, "the ship makes way");
  await shop.use("crate", [8, 9]);
  const chip = await shop.placeOf(".track [aria-pressed=true]");
  await shop.drag(chip, [chip[0] + 100, chip[1]]);
  assert((await shop.stage()).crates[1].second > 20);
  await shop.press("Stars");
  await shop.press("Less");
  await shop.press("Let bots try");
  await shop.press("Use these stars: 35/65/90%");
  await eventually(async () => (await shop.stage()).stars[0].percent === 35);
  await shop.press("Watch");
  await shop.reaches("round");
  assert.deepEqual(await shop.app(({ trial }) => trial.match.state.seats.map(({ bot }) => bot)), [true]);
  await shop.page.keyboard.press("Escape");
  await shop.reaches("desk");
}));

test("a link opens on another server, and a spoilt file is refused with its cause", withBrowser(async (t, open) => {
  const [first, second] = [await startServer(t), await startServer(t, {}, ["--password", "gull"])];
  const author = await openWorkshop(open, first, laptop);
  await author.use("safe", [8, 9]);
  await author.press("Share");
  const [link, stage] = [await author.page.inputValue("#link"), await author.stage()];

  const friend = await openWorkshop(open, second, laptop, `workshop/${new URL(link).hash}`);
  await friend.page.fill("[name=password]", "gull");
  await friend.page.keyboard.press("Enter");
  await eventually(async () => assert.deepEqual((await friend.stage()).crates, stage.crates));
  await hand(friend, "paste", `\`\`\`json\n${JSON.stringify(stage)}\n\`\`\``);
  await friend.shows("code fence");
  await hand(friend, "drop", Buffer.from(`\uFEFF${JSON.stringify({ ...stage, title: "波" })}`, "utf16le"));
  await eventually(async () => (await friend.stage()).title === "波");
  await hand(friend, "drop", Buffer.from(JSON.stringify({ ...stage, title: "é" }), "latin1"));
  await friend.shows("Save the file as UTF-8.");

  const [host, room] = [await open(first, "?name=Ana", laptop), await connect(t, first)];
  await host.reaches("lobby");
  await hand(host, "drop", Buffer.from(JSON.stringify({ ...stage, title: "Dropped" }).padEnd(65_000)));
  await eventually(() => titleOf(room) === "Dropped");
  await hand(host, "paste", `Try this: ${link}`);
  await eventually(() => titleOf(room) === stage.title);
}));

test("two tabs of one draft lose nothing of each other's, and the first format opens", withBrowser(async (t, open) => {
  const server = await startServer(t);
  const one = await openWorkshop(open, server, laptop);
  const sample = JSON.parse(readFileSync(new URL("samples/draft-1.json", import.meta.url)));
  await one.page.evaluate((draft) => localStorage.setItem("interlace.draft.a", JSON.stringify(draft)), sample);
  await one.page.reload();
  await one.reaches("desk");
  assert.deepEqual(await one.stage(), sample.stage);
  const other = await openWorkshop(open, server, { ...laptop, beside: one });
  await other.use("glass", [8, 13]);
  await eventually(async () => (await one.stage()).crates.length === 2);
  await one.page.bringToFront();
  await one.use("powder", [8, 17]);
  await eventually(async () => (await other.stage()).crates.length === 3);
}));
