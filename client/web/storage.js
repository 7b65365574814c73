// What the browser keeps: the settings, and who each tab is. All of it works, for one visit, without storage.

const format = 1;
/** A tab that has not touched its identity for this long is closed or frozen. */
const deadAfterMs = 4000;
const mostIdentities = 8;

/** @param {"localStorage" | "sessionStorage"} store @param {string} key @returns {Record<string, any>} */
function read(store, key) {
  try {
    return { ...JSON.parse(window[store].getItem(`interlace.${key}`) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {"localStorage" | "sessionStorage"} store @param {string} key @param {object} value */
function write(store, key, value) {
  try {
    window[store].setItem(`interlace.${key}`, JSON.stringify({ format, ...value }));
  } catch {
    // Storage is full or forbidden.
  }
}

export const settings = {
  name: "",
  language: "auto",
  volume: 60,
  /** -1 until it is chosen. */
  music_volume: -1,
  vibration: true,
  /** "auto", "buttons", "swipes", "pad" or "none" */
  touch: "auto",
  repeat_delay_ms: 167,
  repeat_interval_ms: 33,
  /** @type {Record<string, string>} The codes that differ from the usual, by "LAYOUT.ACTION". */
  keys: {},
};

for (const [key, value] of Object.entries(read("localStorage", "settings"))) {
  const usual = Reflect.get(settings, key);
  if (value !== null && typeof value === typeof usual) Reflect.set(settings, key, value);
}

/** @param {Partial<typeof settings>} changes Keys from a later version stay as they are. */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  write("localStorage", "settings", { ...read("localStorage", "settings"), ...changes });
}

/** @returns {(Identity & { seen: number })[]} */
function everyTab() {
  const { tabs } = read("localStorage", "tabs");
  return Array.isArray(tabs) ? tabs.filter((tab) => typeof tab?.id === "string") : [];
}

/** @returns {Identity | undefined} who this tab was before a reload, unless it left */
export const identityBeforeReload = () => read("sessionStorage", "tab").identity;

/**
 * This tab's identity under that name, or a closed tab's, so that scanning the code again finds the same seat.
 * @param {string | null} name null to watch
 * @returns {Identity}
 */
export function identityFor(name) {
  // A spectator may have taken a seat since, which a projector must not inherit.
  const closed = name === null ? [] : everyTab().filter((tab) => Date.now() - tab.seen > deadAfterMs);
  const known = [identityBeforeReload(), ...closed].find((tab) => tab?.asked === name);
  const id = known?.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { players: name === null ? [] : [name], ...known, id, asked: name };
}

/** @param {Identity} identity @param {"here" | "closed" | "left"} presence */
export function keepIdentity(identity, presence) {
  write("sessionStorage", "tab", presence === "left" ? {} : { identity });
  const { id, asked, players, resume } = identity;
  const own = { id, asked, players, resume, seen: presence === "here" ? Date.now() : 0 };
  const tabs = [own, ...everyTab().filter((tab) => tab.id !== id)].slice(0, mostIdentities);
  write("localStorage", "tabs", { tabs });
}
