/** Pointer and keyboard events. They come from the document, because SDL would swallow too many. */

import { nameOf } from "./mirror.js";

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @param {import("./mirror.js").Mirror} mirror
 * @param {() => boolean} dialogIsOpen
 */
export function listenForInput(app, post, mirror, dialogIsOpen) {
  listenToPointer(app, post, mirror);
  listenToKeys(post, mirror, dialogIsOpen);

  // The focus also moves after a touch, and when a dialog closes. That should show no pointer.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  addEventListener("keydown", () => (byPointer = false), { capture: true });
  app.addEventListener("focusin", ({ target }) => {
    const name = nameOf(target);
    if (name && !byPointer) post("Focus", name);
  });
}

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @param {import("./mirror.js").Mirror} mirror
 */
function listenToPointer(app, post, mirror) {
  /** @type {number | null} */
  let finger = null;
  let releasedAt = -Infinity;

  app.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    if (event.button === 2) post("Press", event.clientX, event.clientY, true);
    if (event.button !== 0) return;
    finger = event.pointerId;
    post("Press", event.clientX, event.clientY);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) post("Drag", event.clientX, event.clientY);
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== finger) return;
    finger = null;
    releasedAt = event.timeStamp;
    // The focus stays with the table, so that Space never repeats the last toolbar button.
    mirror.focus();
    post("Release", event.clientX, event.clientY);
  });
  for (const kind of ["pointercancel", "blur"]) {
    addEventListener(kind, () => {
      if (finger !== null) post("Cancel");
      finger = null;
    });
  }

  // Keys and screen readers click without pressing. After a real press, the click is an echo.
  app.addEventListener("click", (event) => {
    const name = nameOf(event.target);
    const echo = event.detail > 0 && event.timeStamp - releasedAt < 100;
    if (name && !echo) post("Activate", name);
  });

  // In order: no focus or selection; no menu; no iOS magnifier; and no double-tap zoom, nor a
  // late click on a dialog that the tap has opened.
  for (const kind of ["mousedown", "contextmenu", "touchstart", "touchend"]) {
    const prevent = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
    app.addEventListener(kind, prevent, { passive: false });
  }
}

/**
 * @param {import("./mailbox.js").Post} post
 * @param {import("./mirror.js").Mirror} mirror
 * @param {() => boolean} dialogIsOpen
 */
function listenToKeys(post, mirror, dialogIsOpen) {
  addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (dialogIsOpen() || event.defaultPrevented || !mirror.scene.keys.includes(key)) return;
    const focused = nameOf(document.activeElement);
    // A bare letter works only with the focus on the game (WCAG 2.1.4).
    if (key.length === 1 && !focused) return;
    event.preventDefault();
    const presses = key === "space" || key === "enter";
    if (event.repeat && (presses || key === "escape" || key === "alt+s")) return;
    if (presses && focused) post("Focus", focused);
    post("Key", key);
  });
  // Firefox clicks a button when Space comes up, even if its going down was cancelled.
  addEventListener("keyup", (event) => {
    if (event.key === " " && nameOf(event.target)) event.preventDefault();
  });
}

/**
 * As game/events.py spells it.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  let key = event.key === " " ? "space" : event.key.replace("Arrow", "").toLowerCase();
  // Option+S on a Mac types ß, and many layouts have no Latin letters.
  if (/^Key/.test(event.code) && !/^[a-z]$/.test(key)) key = event.code.slice(3).toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const modifiers = [command && "ctrl", event.altKey && "alt", command && event.shiftKey && "shift"];
  return [...modifiers.filter(Boolean), key].join("+");
}
