/** Says things to screen readers. */

const KEPT = 4; // messages, since a move, its result and a banner can all come at once

/** @param {HTMLElement} app */
export function createAnnouncer(app) {
  const log = app.appendChild(document.createElement("div"));
  log.id = "announcements";
  log.className = "unseen";
  log.setAttribute("role", "log");
  log.setAttribute("aria-live", "polite");

  // Each message is a new element, so that the same refusal twice is spoken twice.
  return (/** @type {string} */ text) => {
    log.appendChild(document.createElement("p")).textContent = text;
    while (log.children.length > KEPT) log.firstChild?.remove();
  };
}
