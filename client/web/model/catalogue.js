// The server's catalogue of games, settings, stages, things, demos, awards and callouts. The page has none itself.

const retryMs = 2000;

/** @type {Catalogue} */
export const catalogue = {
  games: [], mix: [], settings: [], stages: [], harbours: [], things: [], demos: [], awards: [], callouts: [],
  crate_shapes: {},
};

/** Tries until it has come. */
export async function loadCatalogue() {
  for (;;) {
    const served = await fetch("catalogue.json").then((answer) => answer.json()).catch(() => null);
    if (served) return Object.assign(catalogue, served);
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

/** @param {string} name */
export const demoNamed = (name) => catalogue.demos.find((demo) => demo.name === name);

/** @param {string} key */
export const gameNamed = (key) => catalogue.games.find((game) => game.key === key);

/** @param {StageItem} item */
export const kindOf = ({ kind = "crate", weight = 1 }) => (weight > 1 ? "safe" : kind);
