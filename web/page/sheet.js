/** The page's one dialog: it shows the sheets that the game describes, and sends back answers. */

import { isVirtual } from "./input.js";
import { element, patch, styled } from "./sheet-dom.js";
import { DISMISS, render } from "./sheet-render.js";
import { isMagnified, unmagnify } from "./viewport.js";

/** @typedef {import("./sheet-types.js").Sheet} Sheet */

const PRIMARY = ".primary";
/** @param {string} action */
const named = (action) => `[data-answer="${CSS.escape(action)}"]`;
/** Where the focus starts, best first. A control further down might be out of sight. */
const FIRST_FOCUS = [
  "input",
  PRIMARY,
  ".sheet-body > button:first-child, .sheet-body > :first-child:not(table) [data-answer]:enabled",
  ".sheet-body",
];
/** @type {Record<string, number>} how far each key scrolls, in heights of the sheet's body */
const SCROLL_KEYS = { ArrowUp: -0.15, ArrowDown: 0.15, PageUp: -0.85, PageDown: 0.85 };

/**
 * @param {(action: string, fields: Record<string, string>, pressed: boolean) => void} answer
 * `pressed` is true for a finger, the mouse or a key, whose answer may be half of a double tap
 * @returns {{show(sheet: Sheet | null): void, isOpen(): boolean, fields(): Record<string, string>}}
 */
export function createSheets(answer) {
  const dialog = /** @type {HTMLDialogElement} */ (
    element("dialog.sheets", { "aria-labelledby": "sheet-title" })
  );
  document.body.append(dialog);
  /** @type {Sheet | null} */
  let shown = null;
  // The last action sent, remembered because Safari does not focus a pressed button.
  let answered = "";
  /** @type {Map<string, {answered: string, turn: number, scroll: number}>} where each sheet was left, by name */
  const places = new Map();

  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => dialog.querySelector(selector);
  const inputs = () => [...dialog.querySelectorAll("input")];
  const fields = () => Object.fromEntries(inputs().map((input) => [input.name, input.value]));
  /** @type {(action: string, pressed?: boolean) => void} */
  const send = (action, pressed = false) => answer((answered = action), fields(), pressed);
  /** @returns {HTMLElement[]} */
  const controls = () => [...dialog.querySelectorAll("button")].filter((each) => each.dataset.answer);

  /**
   * Sets a least height: a sheet that shrank would move the pressed button from under the finger.
   * @param {number} pixels
   */
  const holdHeight = (pixels) => styled(dialog, "held-height", `${pixels}px`);

  function focusFirst() {
    const first = FIRST_FOCUS.map(find).find(Boolean);
    // On a very short screen the foot scrolls too, and the reader must start at the top.
    first?.focus({ preventScroll: !(first instanceof HTMLInputElement) });
    if (first instanceof HTMLInputElement) first.select();
  }

  /** @type {(sheet: Sheet, before: Sheet | null) => void} */
  function open(sheet, before) {
    const place = sheet.returned && places.get(sheet.name);
    dialog.classList.toggle("over-home", sheet.over_home);
    dialog.replaceChildren(render(sheet));
    holdHeight(0);
    dialog.classList.toggle("entering", !dialog.open);
    if (find("#sheet-summary")) dialog.setAttribute("aria-describedby", "sheet-summary");
    else dialog.removeAttribute("aria-describedby");
    if (!dialog.open) dialog.showModal();
    focusFirst();
    if (place) {
      find(".sheet-body")?.scrollTo(0, place.scroll);
      // If the control that was pressed has been deleted, focus the one now at its index.
      const control = find(named(place.answered)) ?? controls()[place.turn] ?? controls().at(-1);
      control?.focus({ preventScroll: true });
    } else if (before?.layout === "tall" && sheet.layout === "tall") {
      find(`.options ${named(answered)}`)?.focus({ preventScroll: true });
    }
  }

  /** @param {Sheet} sheet */
  function refresh(sheet) {
    const typed = fields();
    const focused = document.activeElement?.getAttribute("data-answer");
    holdHeight(find(".sheet")?.offsetHeight ?? 0);
    patch(/** @type {Element} */ (dialog.firstElementChild), render(sheet));
    // If a block came or went, patched elements have new roles: restore text and focus by name.
    for (const input of inputs()) {
      const text = typed[input.name] ?? input.defaultValue;
      if (input.value !== text) input.value = text;
    }
    if (focused && document.activeElement?.getAttribute("data-answer") !== focused) {
      find(named(focused))?.focus({ preventScroll: true });
    }
    if (!find(":focus:not(:disabled)") && document.hasFocus()) focusFirst();
    find("[aria-invalid]")?.focus();
    find("[aria-invalid] + .error")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Ignore keys that belong to an input method. In Safari only the key code identifies the last.
    if (event.isComposing || event.keyCode === 229) return;
    const target = /** @type {Element} */ (event.target);
    const body = find(".sheet-body");
    const scroll = SCROLL_KEYS[event.key];
    if (event.key === "Escape") {
      event.preventDefault();
      send(find(".sheet-foot [data-answer=back]") ? "back" : DISMISS, true); // as Cancel, if there is one
    } else if (event.key === "Enter" && !target.matches("a, button")) {
      event.preventDefault();
      find(PRIMARY)?.click();
    } else if (scroll && body && !body.contains(target)) {
      event.preventDefault();
      body.scrollBy(0, scroll * body.clientHeight);
    }
  }

  dialog.addEventListener("keydown", onKey);
  // Let Android's Back go to the history. In a frame it cannot, and arrives as a cancel event.
  if (window.top === window) dialog.setAttribute("closedby", "none");
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    send(shown?.back ?? DISMISS);
  });
  // Chromium closes a dialog at the second cancel, even if prevented. Reopen it: the game decides.
  dialog.addEventListener("close", () => {
    if (shown && !dialog.open) {
      dialog.showModal();
      focusFirst();
    }
  });
  watchClicks(dialog, () => shown?.name, send);
  avoidKeyboard(dialog);
  window.addEventListener("resize", () => holdHeight(0));
  // Browsers ring a focus set by script until they have seen a click, even on a phone.
  window.addEventListener("keydown", () => dialog.classList.add("keyed"), { capture: true });

  return {
    show(sheet) {
      const before = shown;
      if (before && before.name !== sheet?.name) {
        const turn = controls().findIndex((each) => each.dataset.answer === answered);
        places.set(before.name, { answered, turn, scroll: find(".sheet-body")?.scrollTop ?? 0 });
      }
      shown = sheet;
      if (!sheet) {
        dialog.close();
        dialog.replaceChildren();
        unmagnify();
      } else if (sheet.name === before?.name) refresh(sheet);
      else open(sheet, before);
    },
    isOpen: () => shown !== null,
    fields,
  };
}

/**
 * Answer the clicks that began on the sheet now showing, and not the end of the tap that opened it.
 * @param {HTMLDialogElement} dialog  it fills the screen, so it is its own backdrop
 * @param {() => string | undefined} sheetName
 * @param {(action: string, pressed: boolean) => void} send
 */
function watchClicks(dialog, sheetName, send) {
  /** @type {{sheet: string | undefined, outside: boolean} | null} */
  let press = null;
  let keyed = false; // a key is down, or has only just come up
  const listen = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      press = isVirtual(event) ? null : { sheet: sheetName(), outside: event.target === dialog };
    },
    listen,
  );
  addEventListener("keydown", () => (keyed = true), listen);
  addEventListener("keyup", () => setTimeout(() => (keyed = false)), listen);
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog) event.preventDefault(); // the focus stays in the sheet
  });
  dialog.addEventListener("click", (event) => {
    const began = event.detail > 0 ? press : null; // the keyboard's clicks have no press
    press = null;
    if (began && began.sheet !== sheetName()) return;
    const target = /** @type {Element} */ (event.target);
    // A hyperlink is the one thing here that the browser follows without asking the game.
    if (event.detail > 1 && target.closest("a")) event.preventDefault();
    const action = target.closest("[data-answer]")?.getAttribute("data-answer");
    if (action) send(action, keyed || began !== null);
    else if (target === dialog && began?.outside) send(DISMISS, true);
  });
}

/**
 * A phone's keyboard covers the page without resizing it, so fit the dialog to what is left.
 * @param {HTMLDialogElement} dialog
 */
function avoidKeyboard(dialog) {
  const view = /** @type {VisualViewport} */ (window.visualViewport);
  function fit() {
    // Pinching shrinks the visual viewport as well, and must be left to magnify the sheet.
    const typing = dialog.querySelector("input") !== null && !isMagnified();
    const covered = window.innerHeight - view.offsetTop - view.height;
    styled(dialog, "covered-above", `${typing ? view.offsetTop : 0}px`);
    styled(dialog, "covered-below", `${typing ? Math.max(0, covered) : 0}px`);
  }
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
