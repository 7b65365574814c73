// Runs while the page's script is still on its way, and sends for the translation that it will want.

import { readSettings, settings } from "./storage/settings.js";
import { translationFor } from "./texts.js";

readSettings();
const href = translationFor(settings.language)?.href;
if (href) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
}
