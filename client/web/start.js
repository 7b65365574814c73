// Starts the page, and ties it to the browser's events.

import { loadDrawings } from "./draw/drawing_order.js";
import { watchControls } from "./input/controls.js";
import { loadCatalogue } from "./model/catalogue.js";
import { storedOffer, watchHandedStages } from "./model/stage_text.js";
import { allowSound } from "./sound/sounds.js";
import { migrateStorage } from "./storage/migration.js";
import {
  answersTo, forgetOldPeople, forgetTab, isElsewhere, letGo, newPerson, personNamed, personOfTab, provesGone,
} from "./storage/people.js";
import { settings, watchSettings } from "./storage/settings.js";
import { loadLanguage } from "./texts.js";

/** @import { App } from "./app.js" */

/** A control shows what the server holds. This is long enough for the answer to a change to have come. */
const answerMs = 500;

const query = new URLSearchParams(location.search);

/** @param {App} app @returns {Person | undefined} who joins without being asked */
function firstPerson(app) {
  const [name, own] = [query.get("name"), personOfTab()];
  // A duplicated tab must not throw the first out.
  const resumed = own && !isElsewhere(own) ? own : undefined;
  if (app.isProjector) return resumed?.isProjector ? resumed : { ...newPerson(null), password: own?.password };
  if (own && !own.isProjector && (name === null || answersTo(own, name))) return resumed;
  return name === null ? undefined : personNamed(name);
}

/**
 * The form. A tab that was someone before comes back by itself after all, unless it proves to be a copy.
 * @param {App} app
 */
async function offerPeople(app) {
  const own = personOfTab();
  app.password = own?.password;
  forgetTab();
  if (own && !own.isProjector && await provesGone(own) && !app.match && !app.typing.isUnderWay) app.join(own);
}

/** @param {App} app */
export function watchBrowser(app) {
  watchControls(app);
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => {
      allowSound(app);
      app.keepAwake();
    });
  }
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && app.set({ hasFingers: true }));
  addEventListener("resize", () => app.changed());
  addEventListener("change", () => setTimeout(() => app.changed(), answerMs));
  for (const type of ["online", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => {
      if (!document.hidden) app.match?.link.doubt();
      app.keepAwake();
      app.changed();
    });
  }
  addEventListener("pagehide", () => app.match && letGo(app.match.link.person));
}

/** @param {App} app */
export async function start(app) {
  // Without its style the page is of no use, and the advice to reload stays.
  if (!getComputedStyle(document.documentElement).getPropertyValue("--night")) return;
  migrateStorage();
  forgetOldPeople();
  watchSettings(() => loadLanguage(settings.language).then(() => app.changed()));
  // With the server's answer, or the form would grow under a finger.
  const needs = [loadLanguage(settings.language), loadCatalogue(), app.askAboutServer()];
  const person = firstPerson(app);
  // Or a reload, after leaving, would join again.
  if (query.has("name") && !app.isProjector) history.replaceState(null, "", location.pathname);
  if (person) app.join(person);
  else offerPeople(app);

  watchBrowser(app);
  if (!app.isProjector) {
    app.offer(String(storedOffer.read()?.text ?? ""));
    watchHandedStages((text) => app.offer(text), (why) => app.refuse(why));
  }

  await Promise.all(needs);
  document.getElementById("loading")?.replaceWith(app.root);
  app.drawFrame();
  requestAnimationFrame(() => loadDrawings(() => app.changed()));
}
