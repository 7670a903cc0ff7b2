/** Tells the game the size of the screen, its safe area, and the system's display settings. */

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @returns {() => void} to be called each frame: the pixel ratio can change with no event at all
 */
export function watchViewport(app, post) {
  // CSS sets this to the safe area, which script has no other way to learn.
  const probe = app.appendChild(document.createElement("div"));
  probe.id = "safe-area";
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
    const { top, right, bottom, left } = getComputedStyle(probe);
    const insets = [top, right, bottom, left].map((side) => parseFloat(side) || 0);
    const viewport = [width, height, ratio, insets, dark.matches, calm.matches];
    if (String(viewport) !== last) post("Viewport", ...viewport);
    last = String(viewport);
  }

  measure();
  new ResizeObserver(measure).observe(probe);
  screen.orientation?.addEventListener("change", measure);
  dark.addEventListener("change", measure);
  calm.addEventListener("change", measure);
  return () => {
    if (ratio !== devicePixelRatio) measure();
  };
}
