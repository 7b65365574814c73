// Whether someone is in the middle of typing. Their keys stay text even if the field goes, as a name's does when a
// round starts.

/** Longer than a search for the next letter, or a countdown. */
const pauseMs = 4000;

/** @param {EventTarget | null} target */
export const isField = (target) => target instanceof Element && target.matches("input:not([type=checkbox]), textarea");

/** @param {KeyboardEvent} event */
export const isText = ({ key }) => [...key].length === 1 || /^(Backspace|Delete|Dead|Process|Unidentified)$/.test(key);

export class Typing {
  #lastAt = -Infinity;
  #timer = 0;

  /** @param {() => void} ended */
  constructor(ended) {
    this.ended = ended;
  }

  get isUnderWay() {
    return performance.now() - this.#lastAt < pauseMs;
  }

  /** Whether the keys that are being typed have no field to go to. */
  get isStranded() {
    return this.isUnderWay && !isField(document.activeElement);
  }

  goOn() {
    this.#lastAt = performance.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), pauseMs);
  }

  end() {
    if (this.#lastAt === -Infinity) return;
    this.#lastAt = -Infinity;
    this.ended();
  }
}
