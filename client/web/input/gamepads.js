// Gamepads, which a page can only poll.

/** @type {Record<number, Action | "start">} By button, in the standard mapping. */
const buttons = {
  0: "cw", 1: "ccw", 2: "drop", 3: "hold", 4: "hold", 5: "drop", 9: "start",
  12: "up", 13: "down", 14: "left", 15: "right",
};
/** @type {[axis: number, sign: number, Action][]} */
const stick = [[0, -1, "left"], [0, 1, "right"], [1, -1, "up"], [1, 1, "down"]];
// Two thresholds, so that a stick near one of them does not chatter.
const pressAt = 0.55;
const releaseAt = 0.35;

/** @param {(pad: number, input: Action | "start", isDown: boolean) => void} take */
export function watchGamepads(take) {
  /** @type {Map<number, Set<Action | "start">>} */
  const held = new Map();
  let isPolling = false;

  /** @param {number} index @param {Gamepad | undefined} pad */
  const read = (index, pad) => {
    const before = held.get(index) ?? new Set();
    const now = new Set(pad?.buttons.flatMap(({ pressed }, button) => (pressed && buttons[button]) || []));
    for (const [axis, sign, action] of stick) {
      if ((pad?.axes[axis] ?? 0) * sign > (before.has(action) ? releaseAt : pressAt)) now.add(action);
    }
    held.set(index, now);
    for (const input of before) if (!now.has(input)) take(index, input, false);
    for (const input of now) if (!before.has(input)) take(index, input, true);
  };

  const poll = () => {
    const pads = [...navigator.getGamepads()].flatMap((pad) => pad ?? []);
    for (const index of new Set([...held.keys(), ...pads.map((pad) => pad.index)])) {
      read(index, pads.find((pad) => pad.index === index));
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => isPolling || poll());
}
