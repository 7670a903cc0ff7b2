/** Lays real buttons and text over the picture, for the keyboard and for screen readers. */

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {{name: string, box: Box, label: string, enabled: boolean, card: string,
 *   inPlay: boolean}} Control
 * @typedef {object} Scene
 * @property {Control[]} places
 * @property {Control[]} buttons
 * @property {[text: string, box: Box][]} captions
 * @property {[text: string, box: Box, size: number, colour: string] | null} byline
 * @property {string[]} keys
 * @property {string} pointer
 * @property {boolean} keyboard
 * @property {boolean} resumes
 * @property {string} held
 * @property {[table: string, toolbar: string, byline: string]} names
 * @property {number} score
 * @property {string} status
 * @property {boolean} dark
 * @property {boolean} four_colour
 * @property {boolean} reduced_motion
 * @typedef {ReturnType<typeof createOverlay>} Overlay
 */

/** @param {HTMLElement} app */
export function createOverlay(app) {
  const captions = add(app, "div", { id: "captions" });
  const byline = add(app, "p", { id: "champion", hidden: "" });
  const table = add(app, "div", { id: "table", role: "group" });
  const toolbar = add(app, "div", { id: "toolbar", role: "group" });
  const honour = add(byline, "span", { class: "unseen" });
  const champion = add(byline, "bdi", {});
  const scene = /** @type {Scene} */ ({});
  let focusing = false;

  /** @param {Partial<Scene>} changes */
  function update(changes) {
    Object.assign(scene, changes);
    const hadFocus = [table, toolbar].some((group) => group.contains(document.activeElement));
    if (changes.places) fill(table, "place", scene.places);
    if (changes.buttons) fill(toolbar, "action", scene.buttons);
    if (changes.captions) write(captions, scene.captions);
    byline.hidden = !scene.byline;
    if (changes.byline) {
      const [text, box, size, colour] = changes.byline;
      champion.textContent = text;
      byline.style.cssText = `${position(box)};font-size:${size}px;color:${colour}`;
    }
    if (changes.names) {
      set(table, "aria-label", scene.names[0]);
      set(toolbar, "aria-label", scene.names[1]);
      honour.textContent = `${scene.names[2]} `;
    }
    Object.assign(table.dataset, { score: scene.score, status: scene.status });
    scene.places.forEach(({ name, inPlay }, index) => {
      const button = table.children[index];
      set(button, "tabindex", inPlay || name === scene.pointer ? "0" : "-1");
      set(button, "aria-pressed", name === scene.held ? "true" : "");
    });
    const root = document.documentElement;
    set(root, "data-theme", scene.dark ? "dark" : "light");
    root.toggleAttribute("data-four-colour", scene.four_colour);
    root.toggleAttribute("data-reduced-motion", scene.reduced_motion);
    app.toggleAttribute("data-keyboard", scene.keyboard);
    const lostFocus = hadFocus && !app.contains(document.activeElement);
    const offered = document.hasFocus() && scene.buttons.some(({ name }) => name === scene.pointer);
    const pointed = "pointer" in changes && (hadFocus || offered || scene.keyboard);
    if (lostFocus || pointed || (scene.keyboard && "keyboard" in changes)) focus();
  }

  function focus() {
    const button = [...table.children, ...toolbar.children].find((b) => nameOf(b) === scene.pointer);
    focusing = true;
    if (button instanceof HTMLElement) button.focus({ preventScroll: !scene.keyboard });
    focusing = false;
  }

  return { update, focus, scene, isFocusing: () => focusing };
}

/**
 * The place or action of one of our buttons.
 * @param {EventTarget | null} target
 */
export function nameOf(target) {
  return target instanceof HTMLElement ? (target.dataset.place ?? target.dataset.action) : undefined;
}

/**
 * Updates a group's buttons. Those that stay are never moved, which would cost them the focus.
 * @param {HTMLElement} group
 * @param {"place" | "action"} kind
 * @param {Control[]} controls
 */
function fill(group, kind, controls) {
  const names = new Set(controls.map(({ name }) => name));
  const buttons = new Map([...group.children].map((button) => [nameOf(button) ?? "", button]));
  for (const [name, button] of buttons) if (!names.has(name)) button.remove();
  controls.forEach(({ name, box, label, enabled, card }, index) => {
    const button = buttons.get(name) ?? document.createElement("button");
    if (group.children[index] !== button) group.insertBefore(button, group.children[index] ?? null);
    set(button, `data-${kind}`, name);
    set(button, "data-card", card);
    set(button, "aria-label", label);
    set(button, "aria-disabled", enabled ? "" : "true");
    place(button, box);
  });
}

/**
 * @param {HTMLElement} layer
 * @param {Scene["captions"]} captions
 */
function write(layer, captions) {
  const lines = captions.map(([text, box], index) => {
    const line = document.createElement(index ? "p" : "h1");
    line.textContent = text;
    place(line, box);
    return line;
  });
  layer.replaceChildren(...lines);
}

/** @param {Box} box */
function position([x, y, width, height]) {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

/** @type {(element: Element, box: Box) => void} */
function place(element, box) {
  /** @type {HTMLElement} */ (element).style.cssText = position(box);
}

/**
 * Sets an attribute, or removes it for an empty value. Screen readers repeat needless changes.
 * @type {(element: Element, name: string, value: string) => void}
 */
function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @type {(parent: HTMLElement, tag: string, attributes: Record<string, string>) => HTMLElement} */
function add(parent, tag, attributes) {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
