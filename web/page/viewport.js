/** Tells the game the size of the screen, its safe area, and the system's display settings. */

// Enough pixels for a browser's window on a 4K screen. Each costs about 20 bytes, so a larger
// picture is drawn with this many, and stretched.
const MOST_PIXELS = 7_400_000;

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @returns {() => void} to be called each frame: the pixel ratio can change with no event at all
 */
export function watchViewport(app, post) {
  // CSS sizes these to the safe area's insets, which script has no other way to learn.
  const probes = ["top-left", "bottom-right"].map((corner) => {
    const probe = app.appendChild(document.createElement("div"));
    probe.className = `inset ${corner}`;
    return probe;
  });
  const letter = app.appendChild(document.createElement("div"));
  letter.className = "inset letter"; // CSS sizes this to the player's font size
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let ratio = 0;
  let last = "";

  function measure() {
    if (ratio !== devicePixelRatio) {
      ratio = devicePixelRatio;
      matchMedia(`(resolution: ${ratio}dppx)`).addEventListener("change", measure, { once: true });
    }
    const { width, height } = app.getBoundingClientRect();
    const [near, far] = probes.map((probe) => probe.getBoundingClientRect());
    const insets = [near.height, far.width, far.height, near.width];
    const affordable = Math.min(ratio, Math.sqrt(MOST_PIXELS / (width * height)));
    const textScale = letter.getBoundingClientRect().width / 16;
    const viewport = [width, height, affordable, insets, dark.matches, calm.matches, textScale];
    if (String(viewport) !== last) post("Viewport", ...viewport);
    last = String(viewport);
    markMagnified();
  }

  function markMagnified() {
    // Table.css lets a tiny window scroll.
    const scrolls = getComputedStyle(app).position !== "fixed";
    app.toggleAttribute("data-magnified", isMagnified() || scrolls);
  }

  measure();
  window.visualViewport?.addEventListener("resize", markMagnified);
  const observer = new ResizeObserver(measure);
  for (const element of [app, letter, ...probes]) observer.observe(element);
  dark.addEventListener("change", measure);
  calm.addEventListener("change", measure);
  return () => {
    if (ratio !== devicePixelRatio) measure();
  };
}

/**
 * Asks the game to repaint when the canvas may be blank. A browser empties a canvas when its GPU
 * process restarts, and may do so in the background with no event.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./mailbox.js").Post} post
 */
export function watchCanvas(canvas, post) {
  const blank = () => document.hidden || post("Blank");
  canvas.addEventListener("contextrestored", blank);
  document.addEventListener("visibilitychange", blank);
  addEventListener("pageshow", blank);
}

export const isMagnified = () => (window.visualViewport?.scale ?? 1) > 1.01;

/**
 * Undoes a pinch on a sheet, since the table has to be seen whole. Script cannot set the scale,
 * only limit it for a moment, and only on phones and tablets: elsewhere the player pinches back.
 */
export function unmagnify() {
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="viewport"]'));
  const { content } = meta;
  if (!isMagnified() || content.includes("maximum-scale")) return;
  // Chromium may overrule the limit, for accessibility, but starts afresh from a new initial scale.
  meta.content = content.replace("initial-scale=1", "initial-scale=0.999, maximum-scale=1");
  setTimeout(() => (meta.content = content), 500);
}
