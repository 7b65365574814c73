// Moves what release 2 stored forward. The old goes only once the new is written, so a kill loses nothing.

import { asPerson, storedPerson, storedTab } from "./people.js";
import { Stored } from "./stored.js";

export function migrateStorage() {
  const list = new Stored("localStorage", "tabs", 1);
  const tabs = list.read()?.tabs;
  const moved = (Array.isArray(tabs) ? tabs : []).filter(asPerson).map(({ id, players, asked, resume, seen }) => {
    const stored = storedPerson(id);
    // A closed tab had no time.
    return !!stored.read() || stored.write({ id, players, asked, resume, seen: seen || Date.now() });
  });
  if (moved.every(Boolean)) list.remove();

  const own = asPerson(new Stored("sessionStorage", "tab", 1).read()?.identity);
  if (own) storedTab.write({ ...own, isProjector: own.asked === null && /[?&]watch\b/.test(location.search) });
}
