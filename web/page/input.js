/** Reports every finger and key to the game, which alone judges what they mean. */

import { nameOf } from "./overlay.js";

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @param {import("./overlay.js").Overlay} overlay
 * @param {() => boolean} dialogIsOpen
 */
export function listenForInput(app, post, overlay, dialogIsOpen) {
  listenToPointers(app, post, overlay);
  listenToKeys(post, overlay, dialogIsOpen);

  // The focus also moves after a touch, when a dialog closes, and when the game moves it. None of
  // those should show the keyboard's pointer.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  addEventListener("keydown", () => (byPointer = false), { capture: true });
  app.addEventListener("focusin", ({ target }) => {
    const name = nameOf(target);
    if (name && !byPointer && !overlay.isFocusing()) post("Focus", name);
  });
}

/**
 * Whether a screen reader sent the event. VoiceOver on iOS sends pointer events with no size and
 * the wrong place (WebKit 222627). The click that follows them is right. But some Android screens
 * give every real finger no size.
 * @param {PointerEvent} event
 */
export const isVirtual = ({ width, height }) =>
  width < 1 && height < 1 && (width > 0 || /iPhone|iPad|Macintosh/.test(navigator.userAgent));

/**
 * When an event happened, by Python's time.monotonic. A busy page may handle it much later.
 * @param {Event} event
 */
const timeOf = (event) => event.timeStamp / 1000;

/**
 * @param {HTMLElement} app
 * @param {import("./mailbox.js").Post} post
 * @param {import("./overlay.js").Overlay} overlay
 */
function listenToPointers(app, post, overlay) {
  /** @type {Map<number, boolean>} each pointer that is down, and whether it is on the table */
  const down = new Map();
  let virtual = false;
  /** @type {string | undefined} */
  let hovered;
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  function press(event) {
    const { pageX, pageY, pointerId, pointerType, button } = event;
    post("Press", pageX, pageY, pointerId, timeOf(event), pointerType !== "mouse", button === 2);
  }

  addEventListener("pointerdown", (event) => {
    virtual = isVirtual(event);
    if (virtual) return;
    if (event.button === 0) down.set(event.pointerId, event.composedPath().includes(app));
    if (event.button === 0 || event.button === 2) press(event);
  });
  addEventListener("pointermove", (event) => {
    if (!down.get(event.pointerId)) return;
    // A second button of the same mouse has no pointerdown of its own.
    if (event.button === 2 && event.buttons & 2) press(event);
    else post("Drag", event.pageX, event.pageY, event.pointerId);
  });
  // A mouse that is only passing is reported as it enters or leaves a button, not at every pixel.
  app.addEventListener("pointerover", ({ pointerType, buttons, target, pointerId }) => {
    if (pointerType !== "mouse" || buttons || nameOf(target) === hovered) return;
    hovered = nameOf(target);
    const { x, y, width, height } = /** @type {Element} */ (target).getBoundingClientRect();
    const middle = [scrollX + x + width / 2, scrollY + y + height / 2];
    post("Drag", ...(hovered ? middle : [-1, -1]), pointerId);
  });
  addEventListener("pointerup", (event) => {
    if (!down.has(event.pointerId)) return;
    // The focus stays with the table, so that Space never repeats the last toolbar button.
    if (down.get(event.pointerId)) overlay.focus();
    down.delete(event.pointerId);
    releasedAt = event.timeStamp;
    post("Release", event.pageX, event.pageY, event.pointerId, timeOf(event));
  });
  addEventListener("pointercancel", ({ pointerId }) => {
    if (down.delete(pointerId)) post("Cancel", pointerId);
  });
  addEventListener("blur", () => {
    if (down.size) post("Cancel");
    down.clear();
  });

  // Keys and screen readers click without pressing. A real press has been reported already.
  app.addEventListener("click", (event) => {
    const name = nameOf(event.target);
    const reported = event.detail > 0 && event.timeStamp - releasedAt < 100;
    if (name && !reported) post("Activate", name);
  });

  // Preventing these stops, in order: focus and selection; the menu; iOS's magnifier; and both
  // double-tap zoom and a late click on a dialog that the tap has opened.
  for (const kind of ["mousedown", "contextmenu", "touchstart", "touchend"]) {
    const prevent = (/** @type {Event} */ event) => {
      const mayPan = event.type === "touchstart" && app.hasAttribute("data-magnified");
      if (event.cancelable && !virtual && !mayPan) event.preventDefault();
    };
    app.addEventListener(kind, prevent, { passive: false });
  }
}

/**
 * @param {import("./mailbox.js").Post} post
 * @param {import("./overlay.js").Overlay} overlay
 * @param {() => boolean} dialogIsOpen
 */
function listenToKeys(post, overlay, dialogIsOpen) {
  /** @param {KeyboardEvent} event */
  function report(event) {
    const key = keyName(event);
    if (!dialogIsOpen()) {
      if (!overlay.scene.keys.includes(key)) return;
      event.preventDefault();
      const focused = nameOf(document.activeElement);
      if (focused && (key === "space" || key === "enter")) post("Focus", focused);
    }
    post("Key", key, timeOf(event), event.repeat);
  }

  // Capture, so that the game hears of a key before the dialog's answer to that key.
  addEventListener("keydown", report, { capture: true });
  // Firefox clicks a button when Space comes up, even if the keydown was cancelled.
  addEventListener("keyup", (event) => {
    if (event.key === " " && nameOf(event.target)) event.preventDefault();
  });
}

/**
 * A key's name as game/ui/events.py spells it, following the player's keyboard layout.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const typed = event.key ?? ""; // autofill sends a keydown with no key
  let key = typed === " " ? "space" : typed.replace("Arrow", "").toLowerCase();
  // Fall back to a Latin letter: many layouts have none, and Option+S on a Mac types ß.
  const otherScript = /^[^\p{Script=Latin}\p{Script=Common}]/u.test(key);
  if (otherScript || (event.altKey && /^[^ -~]/.test(key))) key = latinLetter(event) ?? key;
  const command = event.ctrlKey || event.metaKey;
  const modifiers = [command && "ctrl", event.altKey && "alt", command && event.shiftKey && "shift"];
  return [...modifiers.filter(Boolean), key].join("+");
}

/**
 * The letter that the system itself uses for shortcuts, or else the one on an American keyboard.
 * @param {KeyboardEvent} event
 */
function latinLetter({ keyCode, code }) {
  const letter = /^[A-Z]$/.exec(String.fromCharCode(keyCode))?.[0] ?? /^Key(.)$/.exec(code)?.[1];
  return letter?.toLowerCase();
}
