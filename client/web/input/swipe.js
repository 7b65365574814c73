// One finger's way over the glass, as actions. All is in CSS pixels and milliseconds.

const stride = 22;
const tapReach = 10;
const tapTime = 300;
/** A flick is judged by the end of the way alone, whatever the finger did before. */
const flickTime = 150;
const flickSpeed = 0.7;
const flickReach = 40;
/** A thumb that goes up or down moves in an arc. To turn aside, it must go so many times further across than along. */
const firmness = 2;

/** @typedef {{ clientX: number, clientY: number, timeStamp: number, type: string }} Spot */

/** @param {Spot} from @param {Spot} to */
function isFlick(from, to) {
  const [fall, time] = [to.clientY - from.clientY, to.timeStamp - from.timeStamp];
  return time <= flickTime && fall > Math.max(flickReach, flickSpeed * time, Math.abs(to.clientX - from.clientX));
}

/** @param {Spot} start @param {number} middle of the screen @param {(action: Action) => void} act */
export function swipe(start, middle, act) {
  let [x, y] = [start.clientX, start.clientY];
  let [isUpright, reach, trail] = [false, 0, [start]];
  return {
    /** @param {Spot} spot */
    move(spot) {
      const { clientX, clientY, timeStamp } = spot;
      reach = Math.max(reach, Math.hypot(clientX - start.clientX, clientY - start.clientY));
      trail = [...trail.filter((each) => timeStamp - each.timeStamp <= flickTime), spot];
      // Each step forgives the drift across it, so that a slanting swipe stays in its column or its row.
      for (;;) {
        const [across, along] = [Math.abs(clientX - x), Math.abs(clientY - y)];
        if (across >= stride && across > along * (isUpright ? firmness : 1)) {
          act(clientX > x ? "right" : "left");
          [x, y, isUpright] = [x + Math.sign(clientX - x) * stride, clientY, false];
        } else if (along >= stride) {
          act(clientY > y ? "down" : "up");
          [x, y, isUpright] = [clientX, y + Math.sign(clientY - y) * stride, true];
        } else {
          return;
        }
      }
    },
    /** @param {Spot} spot */
    end(spot) {
      if (spot.type === "pointercancel") return;
      if (reach < tapReach && spot.timeStamp - start.timeStamp < tapTime) act(spot.clientX < middle ? "ccw" : "cw");
      else if (trail.some((from) => isFlick(from, spot))) act("drop");
    },
  };
}
