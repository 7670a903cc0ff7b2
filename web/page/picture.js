/** The picture of the table that the loading screen shows on a return visit. */

import { paintWords } from "./words.js";

const PICTURE = "summit:picture";
const PICTURE_SIDE = 900; // pixels
const PICTURE_LIMIT = 80_000; // characters

/**
 * Stores a small picture of the table on leaving, for the next loading screen to show.
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} resumes whether the next visit will open on what the table shows
 */
export function keepPicture(canvas, resumes) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    try {
      localStorage.removeItem(PICTURE);
      const resumePoint = history.state?.resumePoint;
      const url = resumes() && smallJpeg(canvas);
      if (!url || url.length > PICTURE_LIMIT) return;
      const day = new Date().toDateString();
      const picture = { version: 2, width: innerWidth, height: innerHeight, resumePoint, day, url };
      localStorage.setItem(PICTURE, JSON.stringify(picture));
    } catch {
      // Storage is full or denied. The next loading screen will show its usual art.
    }
  });
}

/** @param {HTMLCanvasElement} canvas */
function smallJpeg(canvas) {
  const scale = Math.min(1, PICTURE_SIDE / Math.max(canvas.width, canvas.height));
  const small = document.createElement("canvas");
  small.width = canvas.width * scale;
  small.height = canvas.height * scale;
  const context = small.getContext("2d");
  if (!context || !small.width || !small.height) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(canvas, 0, 0, small.width, small.height);
  context.scale(small.width / innerWidth, small.height / innerHeight);
  paintWords(context);
  const url = small.toDataURL("image/jpeg", 0.6);
  return url.length > PICTURE_LIMIT ? small.toDataURL("image/jpeg", 0.25) : url;
}
