/** localStorage. Each call reaches for it afresh, because merely reading the property can throw. */

const PICTURE = "summit:picture";
const PICTURE_SIDE = 900; // pixels
const PICTURE_LIMIT = 80_000; // characters

export const storage = {
  /** @param {string} key */
  get: (key) => localStorage.getItem(key),
  /** @type {(key: string, text: string) => void} */
  put(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      localStorage.removeItem(PICTURE); // it must never take a game's room
      localStorage.setItem(key, text);
    }
  },
  /** @param {string} key */
  remove: (key) => localStorage.removeItem(key),
};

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
      const url = resumes() && smallJpeg(canvas);
      if (!url || url.length > PICTURE_LIMIT) return;
      const address = location.hash.slice(1);
      const picture = { version: 1, width: innerWidth, height: innerHeight, address, url };
      localStorage.setItem(PICTURE, JSON.stringify(picture));
    } catch {
      // Storage is full or denied, and the game has said so. The loading screen has its own art.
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
  const url = small.toDataURL("image/jpeg", 0.6);
  return url.length > PICTURE_LIMIT ? small.toDataURL("image/jpeg", 0.25) : url;
}
