// Fingers: on the buttons that carry a data-action, and swipes on whatever carries data-swipes.

import { swipe } from "./swipe.js";

/** @import { Repeater } from "./repeater.js" */

/** A thumb leaves glass later than a finger leaves a key. */
const slowness = 1.8;
/** A thumb may roll between these. It never drops a piece by rolling. */
const rollable = ["left", "right"];

/** @param {unknown} target @returns {HTMLElement | null} */
const buttonAt = (target) => (target instanceof Element ? target.closest("[data-action]") : null);
/** @param {unknown} target */
const isSwiped = (target) =>
  target instanceof Element && !!target.closest("[data-swipes]") && !target.closest("button, .players");
/** @param {HTMLElement} button */
const actionOf = (button) => /** @type {Action} */ (button.dataset.action);

/** @param {PointerEvent} start @param {HTMLElement} first @param {Repeater} repeater */
function holdButton(start, first, repeater) {
  const source = `finger ${start.pointerId}`;
  let button = first;
  const press = () => {
    button.dataset.pressed = "";
    repeater.press(source, 0, actionOf(button), slowness);
  };
  press();
  return {
    /** @param {PointerEvent} event */
    move(event) {
      const next = buttonAt(document.elementFromPoint(event.clientX, event.clientY));
      if (!next || next === button || ![button, next].every((it) => rollable.includes(actionOf(it)))) return;
      delete button.dataset.pressed;
      button = next;
      press();
    },
    end() {
      delete button.dataset.pressed;
      repeater.release(source);
    },
  };
}

/** @param {Repeater} repeater */
export function watchFingers(repeater) {
  /** @type {Map<number, { move(event: PointerEvent): void, end(event: PointerEvent): void }>} */
  const fingers = new Map();
  addEventListener("pointerdown", (event) => {
    const button = buttonAt(event.target);
    if (event.button !== 0) return;
    if (button) {
      fingers.set(event.pointerId, holdButton(event, button, repeater));
    } else if (isSwiped(event.target)) {
      fingers.set(event.pointerId, swipe(event, innerWidth / 2, (action) => repeater.act(0, action)));
    }
  });
  addEventListener("pointermove", (event) => fingers.get(event.pointerId)?.move(event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      fingers.get(event.pointerId)?.end(event);
      fingers.delete(event.pointerId);
    });
  }
  // A screen reader clicks without a pointer.
  addEventListener("click", (event) => {
    const button = buttonAt(event.target);
    if (button && event.detail === 0) repeater.act(0, actionOf(button));
  });
  // Safari zooms, selects and pulls to refresh in spite of the style sheet, unless the touch itself is refused.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    addEventListener(type, (event) => {
      const isControl = event.target instanceof Element && event.target.closest(".pad, :is(.round, .lobby) canvas");
      if ((isControl || isSwiped(event.target)) && event.cancelable) event.preventDefault();
    }, { passive: false });
  }
}
