// Keeps the screen awake. Plain http has no wake lock, but a browser holds one itself while it shows live video.

/** @type {WakeLockSentinel | null} */
let lock = null;
let isAsking = false;
let isWanted = false;
/** @type {HTMLVideoElement | undefined} */
let video;

/** A still picture of two by two, in a corner. */
function liveVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const made = Object.assign(document.createElement("video"),
    { className: "awake", muted: true, playsInline: true, disablePictureInPicture: true });
  made.setAttribute("aria-hidden", "true");
  made.srcObject = canvas.captureStream();
  // A stream has a frame only when its canvas is drawn on.
  setInterval(() => made.paused || pen?.fillRect(0, 0, 2, 2), 1000);
  return document.body.appendChild(made);
}

/**
 * A browser lets go when the page is hidden, and may refuse until a touch, so call it again after each of those.
 * @param {boolean} wanted
 */
export async function keepAwake(wanted) {
  isWanted = wanted && !document.hidden;
  if (isAsking) return;
  isAsking = true;
  try {
    // eslint-disable-next-line no-restricted-properties -- it is there under TLS, and on the server's own machine
    const { wakeLock } = navigator;
    if (isWanted && wakeLock && (!lock || lock.released)) lock = await wakeLock.request("screen");
    if (isWanted && !wakeLock) await (video ??= liveVideo()).play();
  } catch {
    // The battery is low, or the page has not been touched yet.
  }
  isAsking = false;
  if (isWanted) return;
  video?.pause();
  lock?.release();
}
