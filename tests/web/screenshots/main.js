// usage: node main.js FOLDER [WORD...]. scripts/screenshots runs it.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { withBrowser } from "../with_browser.js";
import { pageHall, pagePlayer, pageProjector, pageWorkshop } from "./page.js";
import { windowHall, windowMenus, windowPlayer, windowProjector, windowShelf } from "./window.js";

const [out, ...words] = process.argv.slice(2);
const tours = {
  "page-player": pagePlayer,
  "page-projector": pageProjector,
  "page-hall": pageHall,
  "page-workshop": pageWorkshop,
  "window-hall": windowHall,
  "window-menus": windowMenus,
  "window-player": windowPlayer,
  "window-projector": windowProjector,
  "window-shelf": windowShelf,
};
const chosen = Object.entries(tours)
  .flatMap(([name, tour]) => ["en", "zh"].map((language) => ({ name: `${name}-${language}`, tour, language })))
  .filter(({ name }) => words.every((word) => name.split("-").includes(word)));
if (chosen.length === 0) {
  console.error(`No tour has all those words. There are ${Object.keys(tours).join(", ")}, each in en and zh.`);
  process.exit(2);
}

for (const { name, tour, language } of chosen) {
  const walk = async (t, open) => {
    const [folder, sheets] = [join(out, name), new Map()];
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const fileFor = (screen, size = "1280x720") => {
      const files = sheets.get(size) ?? [];
      const file = join(folder, `${String(files.length + 1).padStart(2, "0")}-${screen}-${size}.png`);
      sheets.set(size, [...files, file]);
      return file;
    };
    await tour({ t, open, language, fileFor });
    for (const [size, files] of sheets) {
      const [width, height] = size.split("x").map(Number);
      execFileSync("montage", ["-label", "%t", ...files, "-tile", width < height ? "6x" : "3x",
        "-geometry", `${Math.min(width, 640)}x+4+4`, join(out, `${name}-${size}.png`)]);
    }
    t.diagnostic(`see ${join(out, name)}-*.png`);
  };
  test(name, name.startsWith("page") ? withBrowser(walk) : (t) => walk(t));
}
