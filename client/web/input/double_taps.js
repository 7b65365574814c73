// The second tap of a double tap does nothing: neither to the same button, nor to whatever has taken its place.

const doubleTapMs = 500;
/** A piece's buttons, and those that count or undo, are meant to be tapped quickly. */
const guarded = "button:not([data-action], [data-repeats]), summary, [role=switch], .veil";

export function guardAgainstDoubleTaps() {
  // It lies where the tap was, so it also keeps the finger from a list, a field or a piece's button that appears there.
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  /** @type {Element | null} */
  let pressed = null;
  let timer = 0;
  const lower = () => {
    shield.remove();
    pressed = null;
  };
  for (const type of ["mousedown", "touchstart"]) {
    shield.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(guarded);
    if (!button || (button.matches(".veil") && button !== event.target)) return;
    // Enter in a field clicks its form's button, and may well send one line after another.
    if (event.detail === 0 && button.matches("form :not([type=button], summary)")) return;
    if (button === pressed) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    pressed = button;
    clearTimeout(timer);
    timer = setTimeout(lower, doubleTapMs);
    if (event.clientX === 0 && event.clientY === 0) return;
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    document.body.append(shield);
  }, { capture: true });
}

let lastPress = { code: "", at: -Infinity };

/**
 * The same for Space, Enter and a gamepad's Start, outside play.
 * @param {{ code: string, repeat?: boolean, timeStamp: number }} press
 */
export function isSecondPress({ code, repeat, timeStamp }) {
  const isSecond = repeat || (code === lastPress.code && timeStamp - lastPress.at < doubleTapMs);
  if (!isSecond) lastPress = { code, at: timeStamp };
  return isSecond;
}

/** Any other key shows that the next press is meant. */
export function forgetPress() {
  lastPress = { code: "", at: -Infinity };
}
