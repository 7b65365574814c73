// The players' script. The projector has a larger one in its place, which no phone should have to wait for.

import { App } from "./app.js";
import { start } from "./start.js";

// The tests reach these two.
export { sound } from "./sound/sounds.js";
export const app = new App();

if (new URLSearchParams(location.search).has("watch")) {
  const [src, href] = ["projector", "projector-style"]
    .map((rel) => document.querySelector(`link[rel=${rel}]`)?.getAttribute("href"));
  const onload = () => document.body.append(Object.assign(document.createElement("script"), { src }));
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }));
} else {
  // Out of this script's own stack frame, for whose first trace V8 would parse the whole script again.
  queueMicrotask(() => start(app));
}
