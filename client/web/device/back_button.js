// The browser's Back closes what is open over the page, which has an entry in the history for as long as it is open.

export class BackButton {
  #hasEntry = false;
  #isRemovingEntry = false;
  #isOpen = false;

  /** @param {() => void} close */
  constructor(close) {
    addEventListener("popstate", () => {
      const wasPressed = this.#hasEntry && !this.#isRemovingEntry;
      this.#hasEntry = this.#isRemovingEntry = false;
      if (wasPressed) close();
      else this.follow(this.#isOpen);
    });
  }

  /** @param {boolean} isOpen whether there is anything to close */
  follow(isOpen) {
    this.#isOpen = isOpen;
    if (this.#isRemovingEntry || isOpen === this.#hasEntry) return;
    if (isOpen) {
      history.pushState(null, "");
      this.#hasEntry = true;
    } else {
      history.back();
      this.#isRemovingEntry = true;
    }
  }
}
