// The projector's script: the whole page, with the views and the director of the room's screen.

import { App } from "./app.js";
import { Broadcast } from "./projector/broadcast.js";
import { projectorViews } from "./projector/projector.js";
import { start } from "./start.js";

// The tests reach these two.
export { sound } from "./sound/sounds.js";
export const app = new App({ views: projectorViews, broadcast: new Broadcast() });

start(app);
