// The workshop's script: the editor, and as much of the game as trying a stage takes.

import { hasAllDrawings, loadDrawings } from "./draw/drawing_order.js";
import { loadCatalogue } from "./model/catalogue.js";
import { watchBrowser } from "./start.js";
import { migrateStorage } from "./storage/migration.js";
import { settings, watchSettings } from "./storage/settings.js";
import { loadLanguage } from "./texts.js";
import { Workshop } from "./workshop/workshop.js";

/** The tests reach it. @type {Workshop | undefined} */
export let app;

async function start() {
  migrateStorage();
  watchSettings(() => loadLanguage(settings.language).then(() => app?.changed()));
  // The editor is of no use without its drawings, so they are hurried.
  hasAllDrawings();
  await Promise.all([loadLanguage(settings.language), loadCatalogue(), loadDrawings(() => {})]);
  app = new Workshop();
  watchBrowser(app.trial);
  document.getElementById("loading")?.replaceWith(app.root);
  app.changed();
}

start();
