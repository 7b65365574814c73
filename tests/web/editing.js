// The workshop, as a finger or a mouse uses it.

import { eventually } from "./programs.js";

/** @returns the tab, with ways to work in the bay. A place is a row and a column, in cells. */
export async function openWorkshop(open, server, device, path = "workshop/") {
  const tab = await open(server, path, device);
  await tab.reaches("desk");
  const frame = () => tab.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  const pixelOf = (place) => tab.app(({ bay }, [row, col]) => {
    const { x, y } = document.querySelector("canvas").getBoundingClientRect();
    const [across, down] = bay.placeOf({ row: row + 0.4, col: col + 0.4 });
    return [x + across, y + down];
  }, place);

  async function drag(from, ...later) {
    if (device.hasTouch) {
      const finger = await tab.touch(...from);
      for (const pixel of later) await finger.move(...pixel);
      await finger.end();
    } else {
      await tab.page.mouse.move(...from);
      await tab.page.mouse.down();
      for (const pixel of later) await tab.page.mouse.move(...pixel);
      await tab.page.mouse.up();
    }
    await frame();
  }

  return Object.assign(tab, {
    drag,
    stage: () => tab.app(({ editor }) => editor.stage),
    press: (text, selector = "button") => (device.hasTouch ? tab.tap(selector, text) : tab.click(text, selector)),
    /** Takes the tool, and presses at the first place, moves through the others, and lifts. */
    async use(tool, ...places) {
      await drag(await tab.placeOf(`[data-tool=${tool}]`));
      await eventually(() => tab.app((app, key) => app.tool === key, tool));
      await frame();
      await drag(...await Promise.all(places.map(pixelOf)));
    },
    findings: () => eventually(() => tab.app(({ check }) => check.isCurrent && check.findings.map(({ text }) => text))),
  });
}

/** As the browser does on a paste or a drop of this text, or of a file that has these bytes. */
export const hand = (tab, how, content) => tab.page.evaluate(([type, given]) => {
  const data = new DataTransfer();
  if (typeof given === "string") data.setData("text/plain", given);
  else data.items.add(new File([new Uint8Array(given)], "stage.json"));
  const event = new Event(type, { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}, [how, typeof content === "string" ? content : [...content]]);
