// Where a board stands: its harbour, its frame and its quay, the lines on it, and a stage's rock and water.

import { sectionEdges, widthOf } from "../model/state.js";
import { drawPicture, edition } from "./drawings.js";
import { harbourOf, horizonOf, paintScenery } from "./scenery.js";
import { cached, drawIcon, fill, gradientOf, inset, overlap, palette, rectOf, sheetOf, teams } from "./sprites.js";

/** In cells, as the drawings have them. */
const [quayHeight, kerbHeight] = [0.75, 10 / 32];
/** Over the harbour, whose glow must not outshine the pieces. */
const [shade, shadeOpacity] = ["#141f4a", 0.4];
/** A board with no stage is as good as bays of so many columns. */
const plainBay = { width: 10, rows: [".........."] };

/** Where rows play no part, lines are drawn only between the bays. @param {State} state */
function shownEdges(state) {
  const { stage } = state.rules;
  const isAboutRows = !stage?.rows.join("").includes("~") || stage.stars.at(-1).rows > 0;
  return isAboutRows ? sectionEdges(state) : sectionEdges(state, stage.width);
}

/** @param {Viewport} port @param {number} col @param {number} width @returns {Rect} */
const columnsOf = (port, col, width) => ({ ...rectOf(port, [0, col]), w: width * port.cell, h: port.h });

/**
 * The lowest rows of a bay, and under each column more of what the last row has.
 * @param {{ width: number, rows: string[] }} bay @param {number} cell
 */
function paintBay({ width, rows }, cell) {
  const pen = sheetOf(width * cell, Math.ceil((rows.length + quayHeight) * cell));
  for (let col = 0; col < width; ++col) {
    const areaOf = (/** @type {number} */ row, height = 1) =>
      ({ x: col * cell, y: row * cell, w: cell, h: height * cell });
    rows.forEach((text, row) => {
      if (text[col] === "~") drawPicture(pen, "water", areaOf(row));
      if (text[col] !== "#") return;
      drawPicture(pen, "rock", areaOf(row));
      if (rows[row - 1]?.[col] !== "#") drawPicture(pen, "kerb", areaOf(row, kerbHeight));
    });
    const under = { "~": "water_deep", "#": "footing" }[rows[rows.length - 1]?.[col]] ?? "quay";
    drawPicture(pen, under, areaOf(rows.length, quayHeight));
  }
  return pen.canvas;
}

/** @type {(pen: CanvasRenderingContext2D, port: Viewport, state: State, scale: number) => void} */
function drawLines(pen, port, state, scale) {
  const [{ cell }, line] = [port, Math.ceil(scale / 2)];
  if (cell >= 8 * scale) {
    pen.fillStyle = "#ffffff0c";
    for (let x = rectOf(port, [0, Math.ceil(port.first)]).x; x < port.x + port.w; x += cell) {
      pen.fillRect(x, port.y, line, port.h);
    }
    for (let y = port.y + cell; y < port.y + port.h; y += cell) pen.fillRect(port.x, y, port.w, line);
  }
  shownEdges(state).forEach((col, index, edges) => {
    const section = columnsOf(port, col, (edges[index + 1] ?? col) - col);
    if (index === 0 || !overlap(section, port)) return;
    if (index % 2 === 1 && state.teams.length === 0) fill(pen, section, palette.night, 0.16);
    fill(pen, { ...section, x: section.x - line, w: 2 * line }, palette.dim, 0.4);
  });
}

/**
 * Tinted, and strewn with the team's mark.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, ground: Columns, team: number, scale: number) => void}
 */
function drawTeamGround(pen, port, { col, width }, team, scale) {
  const [area, { color, mark }] = [columnsOf(port, col, width), teams[team]];
  if (!overlap(area, port)) return;
  fill(pen, area, gradientOf(pen, area, `${color}0a`, `${color}33`));
  fill(pen, { ...area, h: Math.ceil(port.cell / 4) }, color);
  const side = Math.min(area.w, Math.max(14 * scale, 2.4 * port.cell));
  const marks = Math.floor(area.h / (2.5 * side)) + 1;
  for (let index = 0; index < marks; ++index) {
    const middle = { x: area.x + area.w / 2, y: area.y + area.h * (index + 0.5) / marks, w: 0, h: 0 };
    drawIcon(pen, mark, inset(middle, -side / 2), `${color}47`);
  }
  for (let y = area.y; col > 0 && y < area.y + area.h; y += port.cell) {
    fill(pen, { x: area.x - scale, y, w: 2 * scale, h: port.cell / 2 }, palette.white, 0.6);
  }
}

/**
 * A post at each end of the board, and a beam across. A side at which the view merely ends stays open.
 * @type {(pen: CanvasRenderingContext2D, port: Viewport, width: number, scale: number) => void}
 */
function drawGantry(pen, port, width, scale) {
  const [whole, w] = [columnsOf(port, 0, width), Math.round(5 * scale)];
  const posts = [whole.x - w, whole.x + whole.w].filter((x) => x >= port.x - w && x <= port.x + port.w);
  const post = cached(`post ${w} ${port.h}`, () => {
    const sheet = sheetOf(w, port.h + 2 * w);
    for (let y = port.h - 2 * w; y > -4 * w; y -= 4 * w) drawPicture(sheet, "post", { x: 0, y, w, h: 4 * w });
    return sheet.canvas;
  });
  for (const x of posts) pen.drawImage(post, x, port.y - w);
  const [left, right] = [Math.min(port.x, ...posts), Math.max(port.x + port.w, ...posts.map((x) => x + w))];
  const beam = { x: left, y: port.y - w, w: right - left, h: w };
  fill(pen, beam, palette.ink);
  fill(pen, inset(beam, 0.3 * w), palette.edge);
}

export class Ground {
  /** @type {Record<string, { key: string, picture: HTMLCanvasElement }>} They are too large to keep at old sizes. */
  #kept = {};

  /** @param {string} name @param {unknown[]} inputs @param {() => HTMLCanvasElement} paint */
  #picture(name, inputs, paint) {
    const key = String([edition, inputs]);
    if (this.#kept[name]?.key !== key) this.#kept[name] = { key, picture: paint() };
    return this.#kept[name].picture;
  }

  /** @param {Viewport} port @param {string} harbour */
  #scenery({ w, h }, harbour) {
    return this.#picture("scenery", [w, h, harbour], () => {
      const [pen, area] = [sheetOf(w, h, false), { x: 0, y: 0, w, h }];
      paintScenery(pen, { harbour, horizon: horizonOf(area) });
      fill(pen, area, shade, shadeOpacity);
      return pen.canvas;
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport[]} ports
   * @param {State} state
   * @param {{ scale: number, isOpen: boolean }} look An open board lets the page's backdrop show through.
   */
  draw(pen, ports, state, { scale, isOpen }) {
    const [{ cell }, bay] = [ports[0], state.rules.stage ?? plainBay];
    const terrain = this.#picture("bay", [cell, bay.width, bay.rows], () => paintBay(bay, cell));
    for (const port of ports) {
      const { x, y, w, h } = port;
      if (isOpen) {
        fill(pen, port, shade, shadeOpacity);
        drawGantry(pen, port, widthOf(state), scale);
      } else {
        const rim = inset(port, -Math.round(2 * scale));
        Object.assign(pen, { strokeStyle: palette.ink, lineWidth: 4 * scale }).strokeRect(rim.x, rim.y, rim.w, rim.h);
        pen.drawImage(this.#scenery(ports[0], harbourOf(state)), 0, 0, w, h, x, y, w, h);
      }
      pen.save();
      pen.beginPath();
      pen.rect(x, y, w, h + (isOpen ? cell : 0));
      pen.clip();
      drawLines(pen, port, state, scale);
      state.teams.forEach(({ ground }, team) => ground.forEach((part) => drawTeamGround(pen, port, part, team, scale)));
      for (let col = Math.floor(port.first / bay.width) * bay.width; col < port.first + w / cell; col += bay.width) {
        const corner = rectOf(port, [state.rows.length - bay.rows.length, col]);
        pen.drawImage(terrain, corner.x, corner.y);
      }
      pen.restore();
    }
  }
}
