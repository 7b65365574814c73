// Starts the page, and ties it to the browser's events.

import { App } from "./app.js";
import { watchControls } from "./input/controls.js";
import { discover } from "./model/link.js";
import { allowSound } from "./sounds.js";
import { identityBeforeReload, keepIdentity, settings } from "./storage.js";
import { loadLanguage } from "./words.js";

const query = new URLSearchParams(location.search);
export const app = new App(document.body.appendChild(document.createElement("div")), query.has("watch"));
app.root.id = "app";

const name = app.isProjector ? null : query.get("name") ?? identityBeforeReload()?.asked;
if (name === undefined) discover((server) => app.set({ server: { name: server.name, password: server.password } }));
else app.join(name);
const projecting = app.isProjector ? import("./later/projector.js").then(({ project }) => project(app)) : null;
// If the projector's part does not come, the page watches as a guest does.
Promise.allSettled([loadLanguage(settings.language), projecting]).then(() => app.set({ hasWords: true }));

watchControls(app);
for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, () => allowSound(app));
addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && app.set({ hasFingers: true }));
addEventListener("resize", () => app.changed());
for (const type of ["online", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => document.hidden || app.match?.link.doubt());
}
addEventListener("pagehide", () => app.match?.link.isOpen && keepIdentity(app.match.link.identity, "closed"));
