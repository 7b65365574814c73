// A stage's file or link, on its way from a person to the server, which alone reads it.

import { isField } from "../input/typing.js";
import { Stored } from "../storage/stored.js";
import { tr } from "../texts.js";

export const linkMark = "#stage=";
const mostBytes = 64 * 1024;

/** What the workshop hands to the game in the same tab. */
export const storedOffer = new Stored("sessionStorage", "offer", 1);

/** @param {import("./link.js").Link} link @param {string} type @param {string} whole */
export function sendStage(link, type, whole) {
  // The server says why a text is too long, and needs only a little too much for that.
  const parts = whole.slice(0, mostBytes + 2).replace(/\p{Cs}/gu, "").match(/[^]{1,2500}/gu) ?? [""];
  parts.forEach((text, index) => link.send({ type: index < parts.length - 1 ? "stage_text" : type, text }));
}

/** @typedef {(text: string) => unknown} Taker */

/** @param {File} file @param {Taker} take @param {Taker} refuse */
export function readStageFile(file, take, refuse) {
  if (file.size > mostBytes) return refuse(tr("That file is too large for a stage."));
  const reader = new FileReader();
  reader.onloadend = () => {
    const text = String(reader.result ?? "");
    if (text.includes("\uFFFD")) refuse(tr("Save the file as UTF-8."));
    else if (text.trim()) take(text);
    else refuse(tr("That is no stage's file or link."));
  };
  return reader.readAsText(file);
}

/** Whatever is pasted or dropped on the page. @param {Taker} take @param {Taker} refuse */
export function watchHandedStages(take, refuse) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function hand(event, data) {
    const [file, text = ""] = [data?.files[0], data?.getData("text/plain")];
    if (!file && !text.includes(linkMark) && (isField(event.target) || !text.includes("{"))) return;
    event.preventDefault();
    if (file) readStageFile(file, take, refuse);
    else take(text);
  }
  addEventListener("paste", (event) => hand(event, event.clipboardData));
  addEventListener("drop", (event) => hand(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
