// The browser's storage, as JSON objects that each have a format. The page works, for one visit, without it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

const prefix = "interlace.";

/** @template T @param {() => T} use which throws if storage is forbidden or full, or holds what is not JSON */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** One value in storage. If a later version wrote it, it is neither read nor changed. */
export class Stored {
  /** @param {Store} store @param {string} name @param {number} format */
  constructor(store, name, format) {
    this.store = store;
    this.key = prefix + name;
    this.format = format;
  }

  /** @returns {Record<string, any> | undefined} */
  get #value() {
    return attempt(() => JSON.parse(window[this.store].getItem(this.key) ?? "null"));
  }

  get isLater() {
    return this.#value?.format > this.format;
  }

  read() {
    const value = this.#value;
    return value?.format === this.format ? value : undefined;
  }

  /** @param {object} value @returns {boolean} whether it is now stored */
  write(value) {
    const text = JSON.stringify({ ...value, format: this.format });
    return !this.isLater && !!attempt(() => window[this.store].setItem(this.key, text) ?? true);
  }

  remove() {
    if (!this.isLater) attempt(() => window[this.store].removeItem(this.key));
  }
}

/** @param {string} start @returns {string[]} the names in local storage that begin so */
export const namesFrom = (start) => (attempt(() => Object.keys(localStorage)) ?? [])
  .filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
